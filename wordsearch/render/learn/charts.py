"""The trie as a tree, and a heat map of where a search worked."""

import math
from collections import Counter
from collections.abc import Iterable
from html import escape

from wordsearch.core.grid import Grid
from wordsearch.engine.taught.board import Word
from wordsearch.render.board import centre
from wordsearch.render.html import Html, join, tag
from wordsearch.render.learn.story import Story

_ACROSS, _DOWN = 32, 24  # pixels from node to node
_HEAT_SIDE = 24  # a larger board is shown in square patches


class TrieDrawing:
    """The root is at the left. `nodes` lists the prefixes in the order that they are drawn."""

    def __init__(self, story: Story) -> None:
        words = story.timeline.typed
        self._words_under = Counter(_prefixes(words))
        self.nodes: list[Word] = [(), *sorted(self._words_under)]
        rows: dict[Word, int] = {(): 0}
        parts = ['<g><circle cx="14" cy="14" r="5"/></g>']
        row = 0
        for before, node in zip(self.nodes, self.nodes[1:], strict=False):
            row += before != node[:-1]
            rows[node] = row
            x, y, parent_y = (
                14 + len(node) * _ACROSS,
                14 + row * _DOWN,
                14 + rows[node[:-1]] * _DOWN,
            )
            branch = f"M{x - _ACROSS + 12} {y}"
            if y != parent_y:
                branch = f"M{x - _ACROSS} {parent_y + 12}V{y}"
            ending = ' class="ending"' if node in words else ""
            parts.append(
                f'<g><path d="{branch}H{x - 12}"/><circle cx="{x}" cy="{y}" r="10.5"{ending}/>'
                f'<text x="{x}" y="{y}">{escape(story.letter(node[-1]))}</text></g>'
            )
        self.svg = tag(
            "svg",
            Html("".join(parts)),
            width=28 + max(map(len, words)) * _ACROSS,
            height=28 + row * _DOWN,
            role="img",
            aria_label="The words as a trie",
        )

    def states(self, current: Word, found: list[Word]) -> dict[Word, str]:
        """A branch is pruned once its words are found and the search has left it."""
        spent = Counter(_prefixes(found))
        states = {node: "pruned" for node, n in spent.items() if n == self._words_under[node]}
        return states | dict.fromkeys(_prefixes([current]), "walked") | {current: "current"}


def _prefixes(words: Iterable[Word]) -> Iterable[Word]:
    return (word[:end] for word in words for end in range(1, len(word) + 1))


def patches(grid: Grid, heat: list[int]) -> dict[tuple[int, int], int]:
    side = math.ceil(max(grid.rows, grid.cols) / _HEAT_SIDE)
    totals: Counter[tuple[int, int]] = Counter()
    for row in range(grid.rows):
        for col in range(0, grid.cols, side):
            first = row * grid.cols
            visits = sum(heat[first + col : first + min(col + side, grid.cols)])
            totals[int(centre(grid, first + col)[0]) // side, row // side] += visits
    return totals


def heat_map(totals: dict[tuple[int, int], int], hottest: int, label: str) -> Html:
    """Two maps drawn with the same `hottest` can be compared."""
    width, height = (1 + max(place[axis] for place in totals) for axis in (0, 1))
    parts = []
    for (x, y), visits in totals.items():
        share = 0.6 * visits / (hottest or 1)
        parts.append(f'<rect x="{x}" y="{y}" width="1" height="1" fill-opacity="{share:.2f}"/>')
        if max(width, height) <= 10:
            parts.append(f'<text x="{x + 0.5}" y="{y + 0.5}">{_brief(visits)}</text>')
    return join(
        tag(
            "svg",
            Html("".join(parts)),
            viewBox=f"0 0 {width} {height}",
            role="img",
            aria_label=label,
        )
    )


def _brief(count: int) -> str:
    return (
        str(count)
        if count < 10**4
        else f"{count // 10**3}k"
        if count < 10**7
        else f"{count // 10**6}M"
    )

"""Everything on screen for one step, as a function of that step alone."""

import keyword
import re
from dataclasses import dataclass

from wordsearch.core.grid import Grid
from wordsearch.core.rules import Algorithm
from wordsearch.core.wording import shortened
from wordsearch.engine.taught.board import Word
from wordsearch.engine.trace.moment import Moment, moment_of
from wordsearch.engine.trace.stepping import Kind
from wordsearch.engine.trace.timeline import FAILURES, Step
from wordsearch.render.board import Mark, capsules, centre, colour
from wordsearch.render.html import Html, join, tag
from wordsearch.render.learn.story import Story

_FRAMES_SHOWN = 8
_FINDS_DRAWN = 60
_NUMBERED_CELLS = 150
_CODE_TOKENS = re.compile(rf"(#.*|\b(?:{'|'.join(keyword.kwlist)})\b)")


@dataclass(frozen=True)
class Scene:
    texts: dict[str, str]  # by the id of the element that shows it
    panels: dict[str, Html]
    layers: dict[str, Html]  # of the board
    styles: dict[int, str]
    cell: int | None  # where the search stands
    prefix: Word  # the trie's current node
    leaving: Word  # a node stepped back from, and so not yet pruned
    found: list[Word]


def scene_of(story: Story, step: Step, upcoming: list[Step]) -> Scene:
    timeline, grid = story.timeline, story.grid
    now = moment_of(timeline, step)
    verdicts = [moment_of(timeline, verdict) for verdict in timeline.verdicts(step)]
    finds = [moment for moment in verdicts if moment.path]
    found = list(dict.fromkeys(moment.word for moment in finds))
    styles: dict[int, str] = {}
    leftover: tuple[int, ...] = ()
    if timeline.algorithm is Algorithm.SOLUTION:
        styles = {cell: "struck" for moment in finds for cell in moment.path}
        if now.kind is Kind.DONE:
            leftover = tuple(cell for cell in timeline.board.cells if cell not in styles)
            styles |= dict.fromkeys(leftover, "leftover ringed")

    tries = [moment_of(timeline, following) for following in upcoming]
    # Only the tries that go on from this path belong to this step.
    tries = [m for m in tries if now.path and m.start == now.start and story.verdict(m)]
    if now.kind is Kind.FOUND and not story.is_trie:
        tries = []
    tries = [m for m in tries if m.path[: len(now.path)] == now.path or m.kind is Kind.BACK]
    bends = timeline.algorithm.bends
    shown = [
        Mark(moment.path, colour(index + 1), bends)
        for index, moment in list(enumerate(finds))[-_FINDS_DRAWN:]
        if not (bends and now.path)
    ]
    path_style = "complete" if now.kind in (Kind.FOUND, Kind.STRIKE) else "c0"
    refusals = [now] * (now.kind in FAILURES) + [m for m in tries if m.kind is not Kind.BACK]
    if now.kind in (Kind.BACK, Kind.PRUNE) and now.cell is not None:
        shown.append(Mark((*now.path[-1:], now.cell), "spared"))
    straight_start = None if bends else now.start
    return Scene(
        texts={
            "status": story.status(now),
            "sentence": story.sentence(now, found, leftover),
            "then": f"Next, from cell {now.path[-1]}:" if tries else "",
            "visited": _visited(now, styles, timeline.algorithm),
            "visits": f"{step.visits:,}",
        },
        panels={
            "slots": _slots(story, now),
            "tries": join(tag("li", story.verdict(m), class_=m.kind.name.lower()) for m in tries),
            "stack": _stack(story, now),
            "verdicts": _verdicts(story, now, verdicts),
        },
        layers={
            "words": capsules(grid, shown),
            "probe": capsules(grid, [Mark(now.path, path_style, bends)] if now.path else []),
            "lit": join(_refusal(grid, moment) for moment in refusals),
        },
        styles=styles,
        cell=now.path[-1] if now.path and straight_start is None else now.start,
        prefix=now.word,
        leaving=timeline.board.read((*now.path, now.cell or 0)) if now.kind is Kind.BACK else (),
        found=found,
    )


def code_listing(lines: list[str]) -> Html:
    def coloured(line: str) -> Html:
        parts = enumerate(_CODE_TOKENS.split(line))
        return join(tag("i" if p[:1] == "#" else "b", p) if n % 2 else p for n, p in parts)

    return join(tag("span", coloured(line), "\n", class_=None if line else "gap") for line in lines)


def cell_numbers(grid: Grid) -> Html:
    """Each cell's flat index, in its corner."""
    if len(grid.cells) > _NUMBERED_CELLS:
        return Html()
    size = min(0.24, 0.1 + 0.016 * max(grid.rows, grid.cols))
    corners = ((cell, *centre(grid, cell)) for cell, letter in enumerate(grid.cells) if letter)
    return join(
        tag(
            "text",
            n,
            x=round(x - 0.44, 2),
            y=round(y - 0.45 + size, 2),
            font_size=size,
            class_="index",
        )
        for n, x, y in corners
    )


def _refusal(grid: Grid, now: Moment) -> Html:
    """A cross, or a tick, on the way to the cell that is tried."""
    fits = now.kind not in FAILURES
    before = now.path[:-1] if fits else now.path
    if before and now.direction:
        (x, y), way = centre(grid, before[-1]), now.direction.as_seen(grid.right_to_left)
        reach = 0.62
        x, y = x + reach * way.across, y + reach * way.down
    else:
        x, y = centre(grid, now.cell or 0)
        x, y = x + 0.3, y - 0.3
    return tag(
        "g",
        tag("circle", r=0.13),
        tag(
            "path", d="M-.06 0l.04 .05l.08 -.1" if fits else "M-.055 -.055l.11 .11m0 -.11l-.11 .11"
        ),
        class_="refusal fits" if fits else "refusal",
        transform=f"translate({x:.2f} {y:.2f})",
    )


def _slots(story: Story, now: Moment) -> Html:
    matched = len(now.path)
    wanted = [*now.word, ""] if story.is_trie and now.kind is not Kind.FOUND else now.word
    return join(
        tag(
            "li",
            tag("small", now.path[i] if i < matched else None),
            tag("b", story.grid.cells[now.path[i]] if i < matched else "—"),
            class_="matched" if i < matched else None,
        )
        for i in range(len(wanted))
    )


def _visited(now: Moment, struck: dict[int, str], algorithm: Algorithm) -> str:
    cells = list(now.path)
    if algorithm is Algorithm.SOLUTION:
        cells = sorted(cell for cell, style in struck.items() if style == "struck")
    return "{" + shortened(", ".join(map(str, cells[:99])), 110 if algorithm.bends else 300) + "}"


def _stack(story: Story, now: Moment) -> Html:
    """Innermost call first."""
    algorithm = story.timeline.algorithm
    frames = ["solution(…)" if algorithm is Algorithm.SOLUTION else "find_words(…)"]
    if algorithm in (Algorithm.DFS, Algorithm.SEARCH):
        frames.append(f"{'exists' if algorithm.bends else 'search'}(word={story.name(now.word)})")
    if algorithm.bends and now.start is not None:
        inside = now.kind in (Kind.ENTER, Kind.FOUND)
        for i, cell in enumerate(now.path if inside else (*now.path, now.cell)):
            parent = f"'{shortened(story.letter(''.join(now.word[:i])), 16)}'" if i else "root"
            frames.append(f"dfs(cell={cell}, {parent if story.is_trie else f'i={i}'})")
        if now.kind in (Kind.BACK, Kind.PRUNE):
            frames[-1] = f"↩ dfs(cell={now.cell}) returns"
    if len(frames) > _FRAMES_SHOWN:
        frames[: 1 - _FRAMES_SHOWN] = [f"… {len(frames) - _FRAMES_SHOWN + 1} more"]
    return join(tag("li", frame) for frame in reversed(frames))


def _verdicts(story: Story, now: Moment, verdicts: list[Moment]) -> Html:
    found = {moment.word: bool(moment.path) for moment in verdicts}
    states = {True: ("found", " ✓"), False: ("missing", " ✗"), None: (None, "")}
    items = []
    for word, text in story.timeline.typed.items():
        style, sign = states[found.get(word, False if now.kind is Kind.DONE else None)]
        items.append(tag("li", tag("bdi", shortened(text, 24)), sign, class_=style))
    return join(items)

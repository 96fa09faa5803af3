"""The trie as a tree, with its root at the left."""

from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape

from wordsearch.engine.taught.board import Word
from wordsearch.render.html import Html
from wordsearch.render.learn.scene import Scene
from wordsearch.render.learn.story import Story

_ACROSS, _DOWN, _MARGIN = 30, 24, 14  # pixels
_GAP = 12  # pixels from a node's centre to its lines
_NODES_TO_A_PIECE = 40


class TrieDrawing:
    """A trie may have 2,000 nodes, so it is drawn in pieces, of which a step changes only a few.

    Nodes are numbered in the order in which they are drawn. The circle of node 7 has the id
    "trie-node-7".
    """

    def __init__(self, story: Story) -> None:
        words = story.timeline.as_typed
        prefixes = [(), *sorted(set(_prefixes(words)))]
        self.number_of = {prefix: number for number, prefix in enumerate(prefixes)}
        self._nodes_of = {word: self._nodes_along(word) for word in words}
        self._words_under = Counter(node for nodes in self._nodes_of.values() for node in nodes)
        self._shapes = [f'<circle id="trie-node-0" cx="{_MARGIN}" cy="{_MARGIN}" r="5"/>']
        y_of: dict[Word, int] = {(): _MARGIN}
        y = _MARGIN
        for number, prefix in enumerate(prefixes[1:], 1):
            if prefixes[number - 1] != prefix[:-1]:  # only a first child shares its parent's row
                y += _DOWN
            x, y_of[prefix] = _MARGIN + len(prefix) * _ACROSS, y
            ending = ' class="ending"' if prefix in words else ""
            self._shapes.append(
                f'<path d="{_line_from_parent(x, y, y_of[prefix[:-1]])}"/>'
                f'<circle id="trie-node-{number}" cx="{x}" cy="{y}" r="10.5"{ending}/>'
                f'<text x="{x}" y="{y}">{escape(story.in_board_case(prefix[-1]))}</text>'
            )
        self.width, self.height = 2 * _MARGIN + max(map(len, words)) * _ACROSS, y + _MARGIN
        starts = range(0, len(prefixes), _NODES_TO_A_PIECE)
        self._plain_pieces = [self._piece(start, {}) for start in starts]

    def styles(self, scene: Scene) -> dict[int, str]:
        """Give CSS classes by node. A branch is pruned once its words are found and it is left."""
        found_under = Counter(node for word in scene.found for node in self._nodes_of[word])
        styles = {}
        for node, count in found_under.items():
            if count == self._words_under[node]:
                styles[node] = "pruned"
        styles |= dict.fromkeys(self._nodes_along(scene.prefix), "walked")
        styles[self.number_of[scene.prefix]] = "current"
        if scene.leaving:
            styles.pop(self.number_of[scene.leaving], None)
        return styles

    def pieces(self, scene: Scene) -> list[Html]:
        """Draw the trie as it stands in a scene."""
        styles, pieces = self.styles(scene), list(self._plain_pieces)
        for index in {node // _NODES_TO_A_PIECE for node in styles}:
            pieces[index] = self._piece(index * _NODES_TO_A_PIECE, styles)
        return pieces

    def _piece(self, start: int, styles: dict[int, str]) -> Html:
        shapes = enumerate(self._shapes[start : start + _NODES_TO_A_PIECE], start)
        return Html("".join(f'<g class="{styles.get(n, "")}">{shape}</g>' for n, shape in shapes))

    def _nodes_along(self, word: Word) -> list[int]:
        return [self.number_of[prefix] for prefix in _prefixes([word])]


def _prefixes(words: Iterable[Word]) -> Iterator[Word]:
    return (word[:end] for word in words for end in range(1, len(word) + 1))


def _line_from_parent(x: int, y: int, parent_y: int) -> str:
    if y == parent_y:
        return f"M{x - _ACROSS + _GAP} {y}H{x - _GAP}"
    return f"M{x - _ACROSS} {parent_y + _GAP}V{y}H{x - _GAP}"

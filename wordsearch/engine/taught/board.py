"""What the taught code is given: a board whose cells are counted flat, and a trie."""

from dataclasses import dataclass, field

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import finish
from wordsearch.core.notes import without_note
from wordsearch.core.readings import readings
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.search import locate, paths_of

Word = tuple[str, ...]  # folded letters, one for each cell
Words = list[Word]
Place = tuple[int, Direction]

_DOWN_UP_RIGHT_LEFT = (Direction.TD, Direction.BU, Direction.LR, Direction.RL)


class Board:
    def __init__(self, grid: Grid, rule: Rule) -> None:
        self.grid, self.rule = grid, rule
        self.cells = [cell for cell, letter in enumerate(grid.cells) if letter]
        self.directions = rule.directions
        if rule.bends:
            self.directions = _DOWN_UP_RIGHT_LEFT + rule.directions[4:]
        self._letter = {cell: grid.alphabet.key(cell) for cell in grid.alphabet.code_of}
        self._around: dict[int, list[int | None]] = {}

    def __getitem__(self, cell: int) -> str:
        return self._letter[self.grid.cells[cell]]

    def around(self, cell: int) -> list[int | None]:
        """Give the neighbour in each direction. None is off the board."""
        if cell not in self._around:
            lines = (self.line(cell, direction, 2) for direction in self.directions)
            self._around[cell] = [line[1] if line[1:] else None for line in lines]
        return self._around[cell]

    def line(self, start: int, direction: Direction, length: int) -> Path:
        return self.grid.ray(*self.grid.position(start), direction, length)

    def read(self, cells: Path) -> Word:
        return tuple(self[cell] for cell in cells)

    def places(self, word: Word) -> list[Path]:
        paths = paths_of(self.grid, "".join(word), self.rule)
        return [path for path in paths if self.read(path) == word]

    def spell(self, text: str) -> Words:
        """Split a typed word into letters. Tiles may allow more than one way."""
        alphabet = self.grid.alphabet
        key = alphabet.key(without_note(text))
        if len(readings(text, alphabet)) > 1 and (
            found := finish(locate(self.grid, [text], self.rule))
        ):
            key = self.grid.key_along(found[text][0])
        letter_of = {code: self._letter[cell] for cell, code in alphabet.code_of.items()}
        ways = [way for way in alphabet.spellings(key) if letter_of.keys() >= set(way)]
        return [tuple(letter_of[code] for code in way) for way in ways] or [
            tuple(letter for letter, _ in alphabet.split(key))
        ]


@dataclass
class Trie:
    """A node, with all that lies under it."""

    children: dict[str, "Trie"] = field(default_factory=dict)
    word: Word | None = None


def build_trie(words: Words) -> Trie:
    root = Trie()
    for word in words:
        node = root
        for letter in word:
            node = node.children.setdefault(letter, Trie())
        node.word = word
    return root

"""What a lesson calls the cells, letters, words and directions of one run."""

from collections.abc import Iterable

from wordsearch.core.letters import upper
from wordsearch.core.rules import Algorithm, Direction
from wordsearch.core.wording import shortened
from wordsearch.engine.taught.board import Word
from wordsearch.engine.trace.moment import Moment
from wordsearch.engine.trace.timeline import Timeline
from wordsearch.render.learn.cell_names import cell_name
from wordsearch.render.places import direction_name


class Story:
    """A timeline, ready to be told. Letters and words are quoted as Python would show them."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.grid = timeline, timeline.board.grid
        self.is_trie = timeline.algorithm is Algorithm.TRIE
        self.bends = timeline.algorithm.bends
        self._has_capitals = "".join(self.grid.alphabet.code_of).isupper()

    def in_board_case(self, letters: Iterable[str]) -> str:
        """Write folded letters as capitals, if the board's are."""
        text = "".join(letters)
        return upper(text, self.grid.alphabet.turkish) if self._has_capitals else text

    def name(self, word: Word) -> str:
        """Quote a word as the user typed it."""
        return f"'{shortened(self.timeline.as_typed.get(word) or self.in_board_case(word), 24)}'"

    def cell(self, cell: int) -> str:
        return cell_name(self.grid, cell)

    def letter(self, cell: int) -> str:
        return f"'{self.grid.cells[cell]}'"

    def direction(self, direction: Direction | None) -> str:
        return direction_name(direction.as_seen(self.grid.right_to_left)) if direction else ""

    def needed(self, now: Moment) -> str:
        """Quote the word's next letter."""
        return f"'{self.in_board_case(now.word[len(now.path) :][:1])}'"

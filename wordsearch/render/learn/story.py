"""A step in words."""

from collections.abc import Iterable
from typing import NamedTuple

from wordsearch.core.grid import Path
from wordsearch.core.letters import upper
from wordsearch.core.rules import Algorithm, Direction
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed, shortened
from wordsearch.engine.taught.board import Word
from wordsearch.engine.trace.moment import Moment
from wordsearch.engine.trace.stepping import Kind
from wordsearch.engine.trace.timeline import Timeline
from wordsearch.render.learn.cell_names import cell_name, cell_names, row_and_column
from wordsearch.render.places import direction_name

_CELLS_TOLD = 9  # of a word that is found


class _Tried(NamedTuple):
    """All that a sentence may say about the cell that is tried."""

    cell: str
    place: str
    letter: str
    direction: str
    word: str
    prefix: str
    needed: str
    matched: int
    path: str


class Story:
    """Tells the steps of one timeline. Letters and words are quoted as Python would show them."""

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

    def status(self, now: Moment) -> str:
        """Name the search that is going on."""
        if now.kind is Kind.DONE:
            return gettext("done")
        word = self.name(now.word)
        if now.start is None:
            return gettext("{word} is not on the board", word=word)
        place = row_and_column(self.grid, now.start)
        if self.is_trie:
            return gettext("dfs the trie from {place}", place=place)
        if self.bends:
            return gettext("dfs {word} from {place}", word=word, place=place)
        if now.kind is Kind.STRIKE:
            return gettext("strike {word} from {place}", word=word, place=place)
        return gettext("search {word} from {place}", word=word, place=place)

    def narration(self, now: Moment, found: Iterable[Word], leftover: Path) -> str:
        """Say what happens in a step, and why."""
        if now.kind is Kind.MISSING:
            return self._giving_up(now)
        if now.kind is Kind.DONE:
            return self._ending(found, leftover)
        if now.cell is None:
            return self._leaving_the_board(now)
        if not self.bends:
            return self._reading_straight(now)
        if now.kind is Kind.BACK:
            return self._stepping_back(now, self.cell(now.cell))
        if now.kind is Kind.PRUNE:
            return gettext(
                "Every word under this {letter} is found, so its branch is cut from the trie.",
                letter=self.letter(now.cell),
            )
        sentences = [self._going_on(now) if now.direction else self._starting(now)]
        if now.kind is Kind.ENTER:
            sentences.append(gettext("The search marks it visited."))
            if len(now.path) < len(now.word):
                sentences.append(gettext("It now needs {needed}.", needed=self._needed(now)))
        return " ".join(sentences)

    def try_in_brief(self, now: Moment) -> str:
        """Give a few words on a try that goes on from a path, or none if the step is no try."""
        if now.kind is Kind.BACK:
            return gettext("no neighbour is left to try: step back")
        if now.direction is None or now.kind in (Kind.PRUNE, Kind.STRIKE):
            return ""
        direction = self.direction(now.direction)
        if now.cell is None:
            return gettext("{direction}: off the board", direction=direction)
        if not self.bends:
            text = shortened(self.grid.text(self._line(now)), 20)
            if now.kind is Kind.WRONG:
                return gettext("{direction}: reads {text}, wrong", direction=direction, text=text)
            return gettext("{direction}: reads {text}, the word", direction=direction, text=text)
        cell, letter = self.cell(now.cell), self.letter(now.cell)
        if now.kind is Kind.USED:
            return gettext(
                "{direction}: cell {cell} is {letter}, already used",
                direction=direction,
                cell=cell,
                letter=letter,
            )
        if now.kind is Kind.WRONG:
            return gettext(
                "{direction}: cell {cell} is {letter}, wrong letter",
                direction=direction,
                cell=cell,
                letter=letter,
            )
        return gettext(
            "{direction}: cell {cell} is {letter}, fits",
            direction=direction,
            cell=cell,
            letter=letter,
        )

    def _giving_up(self, now: Moment) -> str:
        word = self.name(now.word)
        if self.bends:
            return gettext("Every start has been tried: {word} is not on the board.", word=word)
        return gettext(
            "Every start has been tried: {word} is not on the board in a straight line.", word=word
        )

    def _ending(self, found: Iterable[Word], leftover: Path) -> str:
        if self.is_trie:
            if names := [self.name(word) for word in found]:
                return gettext("The search is over, having found {words}.", words=listed(names))
            return gettext("The search is over, having found nothing.")
        if text := shortened(self.grid.text(leftover), 120).upper():
            return gettext("The letters never struck read {text}.", text=text)
        return gettext("No letter is left.")

    def _leaving_the_board(self, now: Moment) -> str:
        direction = self.direction(now.direction)
        if self.bends:
            return gettext(
                "Going {direction} from cell {cell} leaves the board, "
                "so this call returns at once.",
                direction=direction,
                cell=self.cell(now.path[-1]),
            )
        return ngettext(
            "Reading {direction} there is room for {count:,} cell, but {word} needs {length}.",
            "Reading {direction} there is room for {count:,} cells, but {word} needs {length}.",
            len(self._line(now)),
            direction=direction,
            word=self.name(now.word),
            length=len(now.word),
        )

    def _starting(self, now: Moment) -> str:
        tried = self._tried(now)
        if now.kind is Kind.WRONG and self.is_trie:
            return gettext(
                "The start, cell {cell}, holds {letter}, and no word still wanted begins {prefix}.",
                cell=tried.cell,
                letter=tried.letter,
                prefix=tried.prefix,
            )
        if now.kind is Kind.WRONG:
            return gettext(
                "The start, cell {cell}, holds {letter}, not {needed}: the wrong letter.",
                cell=tried.cell,
                letter=tried.letter,
                needed=tried.needed,
            )
        if now.kind is Kind.FOUND:
            return gettext(
                "The start, cell {cell}, holds {letter}, which completes {word}.",
                cell=tried.cell,
                letter=tried.letter,
                word=tried.word,
            )
        if self.is_trie:
            return gettext(
                "The start, cell {cell}, holds {letter}, a branch of the trie.",
                cell=tried.cell,
                letter=tried.letter,
            )
        return gettext(
            "The start, cell {cell}, holds {letter}, letter 1 of the word.",
            cell=tried.cell,
            letter=tried.letter,
        )

    def _going_on(self, now: Moment) -> str:
        tried = self._tried(now)
        if now.kind is Kind.USED:
            return gettext(
                "Going {direction}, cell {cell} is already on the path, "
                "and no cell may be used twice.",
                direction=tried.direction,
                cell=tried.cell,
            )
        if now.kind is Kind.WRONG and self.is_trie:
            return gettext(
                "Going {direction}, cell {cell} holds {letter}, "
                "and no word still wanted begins {prefix}.",
                direction=tried.direction,
                cell=tried.cell,
                letter=tried.letter,
                prefix=tried.prefix,
            )
        if now.kind is Kind.WRONG:
            return gettext(
                "Going {direction}, cell {cell} holds {letter}, not {needed}: the wrong letter.",
                direction=tried.direction,
                cell=tried.cell,
                letter=tried.letter,
                needed=tried.needed,
            )
        if now.kind is Kind.FOUND:
            return gettext(
                "Going {direction}, cell {cell} holds {letter}, "
                "which completes {word}: cells {path}.",
                direction=tried.direction,
                cell=tried.cell,
                letter=tried.letter,
                word=tried.word,
                path=tried.path,
            )
        if self.is_trie:
            return gettext(
                "Going {direction}, cell {cell} holds {letter}, a branch of the trie.",
                direction=tried.direction,
                cell=tried.cell,
                letter=tried.letter,
            )
        return gettext(
            "Going {direction}, cell {cell} holds {letter}, letter {matched} of the word.",
            direction=tried.direction,
            cell=tried.cell,
            letter=tried.letter,
            matched=tried.matched,
        )

    def _stepping_back(self, now: Moment, cell: str) -> str:
        if self.is_trie:
            reason = gettext("No neighbour of cell {cell} is left that fits the trie.", cell=cell)
        else:
            reason = gettext("A dead end: nothing leads on from cell {cell}.", cell=cell)
        if now.path:
            action = gettext(
                "The search unmarks it and steps back to cell {cell}.", cell=self.cell(now.path[-1])
            )
        else:
            action = gettext("The search unmarks it and leaves this start.")
        return f"{reason} {action}"

    def _reading_straight(self, now: Moment) -> str:
        tried = self._tried(now)
        if now.kind is Kind.STRIKE and now.direction:
            return gettext(
                "{word} runs {direction} from {place}. Its cells are struck.",
                word=tried.word,
                direction=tried.direction,
                place=tried.place,
            )
        if now.kind is Kind.STRIKE:
            return gettext(
                "{word} is at {place}. Its cells are struck.", word=tried.word, place=tried.place
            )
        if now.kind is Kind.FOUND:
            return gettext(
                "Reading {direction} spells {word}, so search returns this start and direction.",
                direction=tried.direction,
                word=tried.word,
            )
        if now.kind is Kind.ENTER:
            return gettext(
                "The start, cell {cell}, holds {letter}, the first letter. Now try each direction.",
                cell=tried.cell,
                letter=tried.letter,
            )
        if now.direction:
            return gettext(
                "Reading {direction}, cell {cell} holds {letter}, not {needed}.",
                direction=tried.direction,
                cell=tried.cell,
                letter=tried.letter,
                needed=tried.needed,
            )
        return gettext(
            "The start, cell {cell}, holds {letter}, not {needed}.",
            cell=tried.cell,
            letter=tried.letter,
            needed=tried.needed,
        )

    def _tried(self, now: Moment) -> _Tried:
        assert now.cell is not None
        return _Tried(
            cell=self.cell(now.cell),
            place=row_and_column(self.grid, now.cell),
            letter=self.letter(now.cell),
            direction=self.direction(now.direction),
            word=self.name(now.word),
            prefix=f"'{self.in_board_case(now.word)}{self.grid.cells[now.cell]}'",
            needed=self._needed(now),
            matched=len(now.path),
            path=cell_names(self.grid, now.path, _CELLS_TOLD),
        )

    def _needed(self, now: Moment) -> str:
        return f"'{self.in_board_case(now.word[len(now.path) :][:1])}'"

    def _line(self, now: Moment) -> Path:
        """Give the cells that a straight try reads."""
        assert now.start is not None and now.direction
        return self.timeline.board.line(now.start, now.direction, len(now.word))

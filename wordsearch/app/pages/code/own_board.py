"""The Grid and Words boxes, read as the arguments that a judge would give."""

from dataclasses import dataclass

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.letters import composed
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Algorithm
from wordsearch.reader.boxes import read_grid
from wordsearch.reader.lists import read_words
from wordsearch.render.student import refusals
from wordsearch.student.case import Case, Problem
from wordsearch.student.limits import MAX_BOARD_SIDE, MAX_WORDS

RULE = Algorithm.DFS.rule(False)  # words bend, and take no diagonal steps


@dataclass(frozen=True)
class Boxes:
    """The part of a draft that decides what the code is given."""

    grid: str
    words: str
    keeps_capitals: bool


@dataclass(frozen=True)
class OwnBoard:
    """What the boxes hold, or why it cannot be given to the code."""

    boxes: Boxes
    typed: Case | None = None
    refusal: str = ""

    def case_for(self, problem: Problem) -> Case | None:
        """Give the very board and words that a solution to this problem gets."""
        if not self.typed:
            return None
        rows, words = self.typed.rows, self.typed.for_problem(problem).words
        if self.is_lowered_for(problem):
            return Case(tuple(map(_lowered, rows)), tuple(map(_lowered, words)))
        return Case(rows, words)

    def is_lowered_for(self, problem: Problem) -> bool:
        """Say whether capitals are given in lower case.

        Problem 212 has no capitals. Problem 79 tells "A" from "a", so there they are lowered only
        if the grid is all in one case and the word is not in that case.
        """
        if not self.typed or self.boxes.keeps_capitals:
            return False
        letters = self.typed.letters
        everything = letters + "".join(self.typed.for_problem(problem).words)
        if problem is Problem.MANY_WORDS:
            return everything != _lowered(everything)
        return _is_in_one_case(letters) and not _is_in_one_case(everything)


def read_own_board(boxes: Boxes) -> Job[OwnBoard]:
    try:
        grid = yield from read_grid(boxes.grid)
        rows = _plain_rows(grid)
        listed = yield from read_words(boxes.words, within=Puzzle(grid, rule=RULE))
        if not listed.words:
            raise refusals.NoWords
        if len(listed.words) > MAX_WORDS:
            raise refusals.TooManyWords(len(listed.words))
    except InputError as refusal:
        return OwnBoard(boxes, refusal=str(refusal))
    return OwnBoard(boxes, Case(rows, tuple(map(composed, listed.words))))


def _plain_rows(grid: Grid) -> tuple[str, ...]:
    if not grid.cells:
        raise refusals.NoGrid
    if max(grid.rows, grid.cols) > MAX_BOARD_SIDE:
        raise refusals.BoardTooLarge(grid.rows, grid.cols)
    for cell, text in enumerate(grid.cells):
        if len(composed(text)) != 1:
            raise refusals.NotOneCharacter(*grid.position(cell), text)
    return tuple("".join(map(composed, row)) for row in grid.to_rows())


def _lowered(text: str) -> str:
    """Lower each letter that stays one character, as "İ" would not."""
    return "".join(one.lower() if len(one.lower()) == 1 else one for one in text)


def _is_in_one_case(text: str) -> bool:
    return text in (text.lower(), text.upper())

"""Why a guess at the next step is not what the search does."""

from enum import Enum, auto

from wordsearch.core.rules import Direction
from wordsearch.engine.trace.questions import Guess, NoCell, Question, Topic


class Miss(Enum):
    NO_LETTER = auto()  # a hole in the board
    STANDS_THERE = auto()
    NOT_A_NEIGHBOUR = auto()
    ON_THE_PATH = auto()
    WRONG_LETTER = auto()
    NO_ROOM = auto()  # a straight word would run off the board
    MISREADS = auto()  # a straight line spells something else
    ALREADY_TRIED = auto()
    TRIED_LATER = auto()
    NOT_STUCK = auto()  # the guess gives up, but the search has something left to try
    NOT_OFF_THE_BOARD = auto()


STRAY_TAPS = (Miss.NO_LETTER, Miss.STANDS_THERE)  # they predict nothing, so cost no point


def miss_of(question: Question, guess: Guess) -> Miss | None:
    """Give the plainest reason why a guess is wrong, or None if it is right."""
    if guess == question.answer or (question.answer is NoCell.STUCK and guess == question.way_back):
        return None
    if isinstance(guess, NoCell):
        return Miss.NOT_OFF_THE_BOARD if guess is NoCell.OFF_BOARD else Miss.NOT_STUCK
    board = question.board
    if not board.grid.cells[guess]:
        return Miss.NO_LETTER
    if question.topic is Topic.START:
        return _unfit(question, guess) or _out_of_turn(question, guess)
    if guess == question.path[-1]:
        return Miss.STANDS_THERE
    direction = direction_to(question, guess)
    turn = board.directions.index(direction) if direction else None
    if question.topic is Topic.TRY and turn is not None:
        return _out_of_turn(question, turn)
    if guess == question.way_back:
        return Miss.NOT_STUCK
    if guess in question.path and question.topic is Topic.MOVE:
        return Miss.ON_THE_PATH
    if direction is None or turn is None:
        return Miss.NOT_A_NEIGHBOUR
    if question.topic is Topic.DIRECTION:
        return _unfit_line(question, direction) or _out_of_turn(question, turn)
    return _unfit(question, guess) or _out_of_turn(question, turn)


def direction_to(question: Question, cell: int) -> Direction | None:
    """Give the way from the end of the path to a cell, if that is one step under the rule."""
    if not question.path:
        return None
    board = question.board
    return dict(zip(board.around(question.path[-1]), board.directions, strict=True)).get(cell)


def _unfit(question: Question, cell: int) -> Miss | None:
    return None if question.board[cell] in question.wanted else Miss.WRONG_LETTER


def _unfit_line(question: Question, direction: Direction) -> Miss | None:
    line = question.board.line(question.path[0], direction, len(question.word))
    if len(line) < len(question.word):
        return Miss.NO_ROOM
    return None if question.board.read(line) == question.word else Miss.MISREADS


def _out_of_turn(question: Question, turn: int) -> Miss:
    return Miss.ALREADY_TRIED if turn < question.first_untried else Miss.TRIED_LATER

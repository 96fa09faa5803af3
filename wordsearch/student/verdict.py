"""What a check of a student's code has found."""

from dataclasses import dataclass
from enum import StrEnum, auto

from wordsearch.core.grid import Path
from wordsearch.student.case import Case, Entry
from wordsearch.student.recording import Recording
from wordsearch.student.trouble import Trouble


class Mistake(StrEnum):
    """What is wrong with the answer for one board. Each says only what has been shown."""

    NO_ANSWER = auto()  # the recording's outcome is a `Trouble`
    WRONG_TYPE = auto()  # such as None
    CELL_USED_TWICE = auto()  # a word is claimed that needs a cell twice
    WRAPS_ROUND = auto()  # one that needs a step off an edge, onto the opposite one
    DIAGONAL_STEP = auto()
    NOT_ON_BOARD = auto()  # any other word that is claimed and is not there
    NOT_IN_LIST = auto()
    REPORTED_TWICE = auto()
    MARK_LEFT = auto()  # a word is missed, and one of its cells was left marked
    PREFIX_MISSED = auto()  # one is missed that is found alone, and that begins `other_word`
    EXTENSION_MISSED = auto()  # the same, but `other_word` begins it
    MISSED = auto()  # any other word that is there and is not claimed


@dataclass(frozen=True)
class Failure:
    """The smallest board found on which the code goes wrong."""

    mistake: Mistake
    recording: Recording  # it holds the board, the answer and the right answer
    step: int  # where to begin watching
    word: str = ""  # the one that is wrongly claimed or missed
    other_word: str = ""
    path: Path = ()  # of a missed word, or the illegal one that spells a claimed word


@dataclass(frozen=True)
class Verdict:
    entry: Entry
    boards_tried: int
    largest_side: int  # of those boards
    failure: Failure | None


@dataclass(frozen=True)
class Work:
    """Cell visits on one board where the work explodes. A visit is one look at a cell's letter."""

    case: Case
    word_by_word: int
    with_trie: int
    visits: int | None  # the student's; None if the code searches a copy of the board
    steps: int
    trouble: Trouble | None  # if it did not finish, the two counts are how far it got

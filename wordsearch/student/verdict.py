"""What a check of a student's code has found."""

from dataclasses import dataclass
from enum import StrEnum, auto

from wordsearch.core.grid import Path
from wordsearch.student.case import Case, EntryPoint, Reply
from wordsearch.student.recording import Recording
from wordsearch.student.trouble import Trouble


class Mistake(StrEnum):
    """What is wrong with the answer for one board. Each says only what has been shown."""

    NO_ANSWER = auto()  # the outcome is a `Trouble`
    WRONG_TYPE = auto()  # such as None
    CELL_USED_TWICE = auto()  # a word is claimed that needs a cell twice
    WRAPS_ROUND = auto()  # one that needs a step off an edge, onto the opposite one
    DIAGONAL_STEP = auto()
    NOT_ON_BOARD = auto()  # any other word that is claimed and is not there
    NOT_IN_LIST = auto()
    REPORTED_TWICE = auto()
    MARK_LEFT = auto()  # a word is missed, and one of its cells was left marked
    ROWS_SHARED = auto()  # one is missed that is found once a matrix's rows are separate lists
    RESULT_CACHED = auto()  # one is missed that is found once `functools` remembers nothing
    PREFIX_MISSED = auto()  # one is missed that is found alone, and that begins `other_word`
    EXTENSION_MISSED = auto()  # the same, but `other_word` begins it
    LOST_TO_ANOTHER = auto()  # one is missed that is found alone, but not beside `other_word`
    DIRECTION_MISSED = auto()  # words are missed that go as `path` does, and not the opposite way
    MISSED = auto()  # any other word that is there and is not claimed
    STATE_KEPT = auto()  # the answer is right on a first call, and wrong after those for `earlier`
    NOT_REPEATED = auto()  # the answer was wrong, and the recorded run gave another


class Moment(StrEnum):
    """What happens at the step where the player opens."""

    RAISES = auto()
    ANSWERS = auto()  # with the wrong type
    REUSES_CELL = auto()
    CROSSES_EDGE = auto()
    GOES_DIAGONALLY = auto()
    FINDS_AGAIN = auto()
    LEAVES_MARK = auto()
    MARKS_CELL = auto()  # the one that is later in the missed word's way
    SHARES_ROWS = auto()
    COMPLETES_WORD = auto()  # one that is wrongly claimed
    LISTS_WORD = auto()
    RETURNS_TRUE = auto()  # and so does each call that returns after it
    SPELLS_MISSED_WORD = auto()
    LEAVES_PATH = auto()  # of the missed word, and is never again so far along it
    # These three are only places to begin, as the step to blame could not be told.
    LAST_GIVES_UP = auto()
    START = auto()
    END = auto()


@dataclass(frozen=True)
class Failure:
    """The smallest board found on which the code goes wrong."""

    mistake: Mistake
    outcome: Reply | Trouble  # the recording's too, unless the mistake is `NOT_REPEATED`
    recording: Recording  # it holds the board and the right answer
    step: int  # where to begin watching; 1 if the recording has no steps
    moment: Moment
    word: str = ""  # the one that is wrongly claimed or missed
    other_word: str = ""
    path: Path = ()  # of a missed word, or the illegal one that spells a claimed word
    marked_cell: int | None = None  # for `MARK_LEFT`, if it was seen to be in the way
    earlier: tuple[Case, ...] = ()  # for `STATE_KEPT`; nearly always just one

    def __post_init__(self) -> None:
        cells = range(len(self.recording.case.letters))
        if not all(cell in cells for cell in (*self.path, self.marked_cell or 0)):
            raise ValueError("A cell of this failure is not on its board.")
        if not 1 <= self.step <= max(self.recording.step_count, 1):
            raise ValueError("This failure's step is not in its recording.")


@dataclass(frozen=True)
class Verdict:
    entry: EntryPoint
    boards_tried: int
    largest_side: int  # of those boards
    failure: Failure | None
    is_cut_short: bool = False  # the code is so slow that some boards were left out

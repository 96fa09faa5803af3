"""What the user has given Make, as it was typed, with the grid that came of it."""

from dataclasses import asdict, dataclass, fields, replace
from enum import Enum, StrEnum, auto
from typing import Self

from wordsearch.app.keeping.draft import Draft, Summary
from wordsearch.app.keeping.store import Value
from wordsearch.content import Starter
from wordsearch.core.answers import known_answers
from wordsearch.core.languages import known_language
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Overlap
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.shapes import SHAPES
from wordsearch.formats.stored import read_stored_puzzle, write_puzzle
from wordsearch.reader.account import NO_CHOICES, Choices
from wordsearch.reader.opened import OpenedPuzzle

OWN_SHAPE = "own"
Request = tuple[tuple[str, object], ...]  # the name and the value of every control

_RENAMED_SINCE_FORMS = {"filler": "allow_filler", "lower": "lower_case", "plain": "remove_accents"}

_STARTER_LISTS = ("words", "spare_words", "messages")


class Sizing(StrEnum):
    AUTO = "auto"
    SMALLEST = "smallest"
    FIXED = "fixed"  # the draft's rows and columns


class NewGrid(Enum):
    """Why the grid on show is not the one that the user may expect."""

    NO_ROOM = auto()  # a change did not fit in the base
    NEVER_KEPT = auto()  # the draft had lost its grid
    NOT_USABLE = auto()  # the grid of a link or a file holds none of its words, or too many


@dataclass(frozen=True)
class Remarks:
    """What the user is told about a grid that has just been made or opened."""

    repeats: tuple[str, ...] = ()
    too_short: tuple[str, ...] = ()
    guessed_language: str = ""  # the name of the one whose spelling the grid follows
    inside_others: tuple[str, ...] = ()  # words that would spoil the message if ringed there
    file: OpenedPuzzle | None = None  # a whole puzzle's file, of which the box has only the words
    left_out: tuple[str, ...] = ()  # words that were not in the grid that they came with
    new_grid: NewGrid | None = None
    is_now_classic: bool = False  # it came as an every-cell puzzle, but its grid is none
    has_lost_message: bool = False  # it came with one that its grid does not hold


@dataclass(frozen=True)
class BoardSettings:
    """The controls that each kind of puzzle keeps for itself, since no one size suits both."""

    size: Sizing
    rows: str
    cols: str
    shape: str
    painted: str
    pick: str


@dataclass(frozen=True)
class MakeForm(Draft):
    """The controls of the Make page. Numbers are kept as typed."""

    words: str = ""
    choices: Choices = NO_CHOICES
    size: Sizing = Sizing.AUTO
    rows: str = "15"
    cols: str = "15"
    shape: str = ""  # none, one of SHAPES, or OWN_SHAPE
    painted: str = ""  # rows of 1 and 0, between slashes
    message: str = ""
    allow_filler: bool = False
    rule: Rule = Rule.EIGHT
    directions: str = " ".join(way.name for way in Direction)
    overlap: Overlap = Overlap.SOME
    decoys: bool = False
    lower_case: bool = False
    remove_accents: bool = False
    remove_articles: bool = False
    pick: str = ""
    seed: str = "1"
    every_cell: bool = False
    # These two are for an every-cell puzzle, which has no use for `rule` or the level.
    diagonal_steps: bool = True
    spanning: bool = False
    language: str = ""  # a code of `core.languages`, or "" if none is chosen

    @property
    def request(self) -> Request:
        return tuple((control.name, getattr(self, control.name)) for control in fields(MakeForm))

    @property
    def allows_hand_edits(self) -> bool:
        """Tell whether there are spare cells, to which words can move and in which to type."""
        return not self.every_cell

    @property
    def board(self) -> BoardSettings:
        return BoardSettings(self.size, self.rows, self.cols, self.shape, self.painted, self.pick)

    @property
    def ways(self) -> tuple[Direction, ...]:
        return tuple(Direction[name] for name in self.directions.split())


@dataclass(frozen=True)
class MakeDraft(MakeForm):
    page = "make"

    puzzle: Puzzle | None = None  # the last that was made, opened or edited
    made_for: Request = ()  # the controls as they stood then
    # The last puzzle that was kept or edited. Its words stay in place when the list changes.
    base: Puzzle | None = None
    is_unchecked: bool = False  # the puzzle is from a link or a file, and is still to be adopted
    lost_its_grid: bool = False  # a release that kept only the seed stored this draft
    remarks: Remarks = Remarks()  # not stored
    other_board: BoardSettings | None = None  # as the kind that is not chosen was left
    starter: Starter | None = None  # the theme that was last chosen, so that it need not be fetched
    starter_words: str = ""  # what a starter last put in the box

    @property
    def made(self) -> Puzzle | None:
        """Give the puzzle, unless the controls have changed since."""
        return self.puzzle if self.made_for == self.request and not self.is_unchecked else None

    @property
    def has_same_list(self) -> bool:
        """Tell whether the puzzle was made from the words and the choices as they now stand."""
        return ("words", self.words) in self.made_for and ("choices", self.choices) in self.made_for

    @property
    def substance(self) -> tuple[str, ...]:
        return (self.words,)

    def summary(self) -> Summary:
        if not self.puzzle:
            return Summary(self.words, None)
        return Summary(self.words, self.puzzle.grid, self.puzzle.title if self.made else "")

    def to_stored(self) -> Value:
        is_current = self.made_for == self.request
        puzzle = self.puzzle if is_current else self.base or self.puzzle
        stored: Value = {
            "puzzle": write_puzzle(puzzle) if puzzle else None,
            "is_current": is_current,
        }
        if self.other_board:
            stored["other_board"] = asdict(self.other_board)
        if self.starter:
            stored["starter"] = _write_starter(self.starter)
        return super().to_stored() | stored

    @classmethod
    def from_stored(cls, value: Value) -> Self:
        draft = super().from_stored(value)
        draft = replace(draft, language=known_language(draft.language))
        if draft.shape not in ("", OWN_SHAPE, *SHAPES):
            raise ValueError("The shape is not known.")
        if not set(draft.directions.split()) <= set(Direction.__members__):
            raise ValueError("A direction is not known.")
        if other_board := value.get("other_board"):
            draft = replace(draft, other_board=cls.from_stored(other_board).board)
        if starter := value.get("starter"):
            draft = replace(draft, starter=_read_starter(starter))
        if not value.get("puzzle"):
            return draft
        puzzle = read_stored_puzzle(value["puzzle"])
        if not _has_its_answers(puzzle):  # it is then taken in as a file would be
            draft = replace(draft, is_unchecked=True)
        made_for = draft.request if value.get("is_current") else ()
        return replace(draft, puzzle=puzzle, made_for=made_for, base=puzzle)

    @classmethod
    def from_form(cls, form: Value) -> Self:
        value = {_RENAMED_SINCE_FORMS.get(name, name): setting for name, setting in form.items()}
        ways = [way.name for way in Direction if form.get(f"way-{way.name}", True)]
        draft = cls.from_stored(value | {"directions": " ".join(ways)})
        return replace(draft, lost_its_grid=not draft.is_empty)


def blank_draft(every_cell: bool) -> MakeDraft:
    return MakeDraft(every_cell=True, rows="8", cols="6") if every_cell else MakeDraft()


def _write_starter(starter: Starter) -> Value:
    lists = {name: list(getattr(starter, name)) for name in _STARTER_LISTS}
    return {"name": starter.name, "spanning": starter.spanning, **lists}


def _read_starter(value: Value) -> Starter:
    words, spare_words, messages = (tuple(map(str, value[name])) for name in _STARTER_LISTS)
    return Starter(str(value["name"]), str(value["spanning"]), words, spare_words, messages)


def _has_its_answers(puzzle: Puzzle) -> bool:
    is_spelt = known_answers(puzzle) == puzzle.answers and all(puzzle.answers)
    return bool(puzzle.recipe and puzzle.answers) and is_spelt

"""The Solve page's state: its draft, what has been worked out from it, and what is pointed at."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from wordsearch.app.editing import Editing
from wordsearch.app.events import File
from wordsearch.app.pages.solve.draft import Dealt, SolveDraft, Source
from wordsearch.app.parts.board import NO_GRID
from wordsearch.app.parts.controls import whole_number
from wordsearch.core.grid import Grid, Path
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.advice import Advice
from wordsearch.engine.solution import Solution
from wordsearch.reader.account import NO_CHOICES, Choices
from wordsearch.reader.opened import OpenedPuzzle, WordList
from wordsearch.render.html import Html
from wordsearch.render.probes import Probe

if TYPE_CHECKING:
    from wordsearch.app.pages.solve.photo.shot import Cropping

WORDS_A_PAGE = 60  # added to the list at a time


@dataclass(frozen=True)
class OwnDictionary:
    """The user's dictionary file. Its text is too large for the store, and is kept apart."""

    name: str
    chosen: float  # Unix time, which tells it from another of the same name


@dataclass(frozen=True)
class Question:
    """All that a solution depends on."""

    grid: str
    words: str
    choices: Choices
    rule: Rule
    source: Source
    min_length: int
    dictionary: OwnDictionary | None
    spared: frozenset[Path]
    original: Puzzle | None


@dataclass(frozen=True, eq=False)
class Outcome:
    """What came of a question: a solution, or the reason why there is none."""

    question: Question
    solution: Solution | None = None
    word_count: int = 0  # in the list or the dictionary
    word_list: WordList | None = None  # the Words box, as it was read
    error: str = ""
    is_stopped: bool = False

    @property
    def is_discovery(self) -> bool:
        """Say whether the words came from a dictionary."""
        return self.question.source is not Source.LIST


@dataclass(frozen=True, eq=False)
class DealtReading:
    """What the reader made of the text that was dealt out."""

    dealt: Dealt
    opened: OpenedPuzzle


@dataclass(frozen=True, eq=False)
class Display:
    """A solution made ready to show, with as much of it hidden as hint mode asks."""

    solution: Solution
    is_discovery: bool
    hint_mode: bool
    revealed: frozenset[str]
    words: list[str]  # in the order of the list on show
    tally: str
    marks: tuple[Html, ...] = ()  # in batches
    is_crowded: bool = False  # whether some places are not drawn
    words_at: Mapping[int, list[int]] = field(default_factory=dict)  # by cell
    cell_styles: Mapping[int, str] = field(default_factory=dict)
    shows_message: bool = False

    def hides(self, word: str) -> bool:
        return self.hint_mode and word not in self.revealed


@dataclass(frozen=True)
class Spotlight:
    """What the pointer or the focus is on."""

    words: tuple[int, ...] = ()
    suspect: int | None = None  # one of the first word's
    path: Path = ()


@dataclass(frozen=True)
class Tools:
    """The two tools under the board. Numbers are kept as typed."""

    open: Literal["", "search", "read"] = ""
    word: str = ""
    row: str = "1"
    column: str = "1"
    length: str = "4"
    direction: Direction = Direction.LR
    # The last search that ended: its grid, word and rule, and what it found or why it did not.
    searched: tuple[Grid, str, Rule] | None = None
    found: Probe | str = ""


@dataclass(frozen=True)
class SolveState(Editing[SolveDraft]):
    dictionary: OwnDictionary | None = None
    dictionary_file: File | None = None  # one that is still to be read
    grid: Grid = NO_GRID  # the last that could be read
    unsorted_words: str = ""  # the Words box after a paste, until we know if it is a whole puzzle
    dealt_reading: DealtReading | None = None
    outcome: Outcome | None = None
    display: Display | None = None
    advised: Solution | None = None  # the solution that the advice is about
    advice: Mapping[str, Advice] = field(default_factory=dict)
    drawn: int = 0  # how many batches of the display's marks are on the board
    listed: int = WORDS_A_PAGE
    chosen: str = ""  # a word that stays lit while the pointer is elsewhere
    spotlight: Spotlight = field(default_factory=Spotlight)
    cursor: int = 0
    tools: Tools = field(default_factory=Tools)
    cropping: "Cropping | None" = None

    @property
    def question(self) -> Question:
        draft = self.draft
        is_list = draft.source is Source.LIST
        return Question(
            grid=draft.grid,
            words=draft.words if is_list else "",
            choices=draft.words_choices if is_list else NO_CHOICES,
            rule=draft.rule,
            source=draft.source,
            min_length=0 if is_list else whole_number(draft.min_length, 3),
            dictionary=self.dictionary if draft.source is Source.OWN else None,
            spared=draft.spared,
            original=draft.original,
        )

    @property
    def listed_title(self) -> str:
        """Give the title that the Words box holds, which stands in for an empty Title box."""
        return self.outcome.word_list.title if self.outcome and self.outcome.word_list else ""

    @property
    def are_words_unsorted(self) -> bool:
        return bool(self.unsorted_words) and self.unsorted_words == self.draft.words

    @property
    def is_solving(self) -> bool:
        return self.outcome is None or self.outcome.question != self.question


def with_grid(state: SolveState, grid: Grid) -> SolveState:
    """Put a grid on the board at once, without the marks of the one before."""
    if grid == state.grid:
        return state
    is_resized = (grid.rows, grid.cols) != (state.grid.rows, state.grid.cols)
    cursor = 0 if is_resized else state.cursor
    return replace(state, grid=grid, display=None, spotlight=Spotlight(), cursor=cursor)

"""The Solve page's state: its draft, what has been worked out from it, and what is pointed at."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from wordsearch.app.editing import Editing
from wordsearch.app.events import File
from wordsearch.app.pages.solve.dealt import Dealt
from wordsearch.app.pages.solve.display import Display
from wordsearch.app.pages.solve.draft import SolveDraft, WhichDictionary
from wordsearch.app.pages.solve.questions import (
    DictionaryInUse,
    Finds,
    LookUp,
    Outcome,
    OwnDictionary,
    Question,
)
from wordsearch.app.parts.board import NO_GRID
from wordsearch.app.parts.controls import whole_number
from wordsearch.core.grid import Grid, Path
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.advice import Advice
from wordsearch.engine.finds import USUAL_MIN_LENGTH, Group
from wordsearch.engine.solution import Solution
from wordsearch.reader.opened import OpenedPuzzle, WordList
from wordsearch.render.probes import Probe

if TYPE_CHECKING:
    from wordsearch.app.pages.solve.photo.shot import Cropping
    from wordsearch.reader.list_edits import TypedList

WORDS_A_PAGE = 60  # added to the list at a time


@dataclass(frozen=True, eq=False)
class DealtReading:
    """What the reader made of the text that was dealt out."""

    dealt: Dealt
    opened: OpenedPuzzle


@dataclass(frozen=True)
class Spotlight:
    """What the pointer or the focus is on."""

    words: tuple[int, ...] = ()
    suspect: int | None = None  # one of the first word's
    path: Path = ()
    find: str = ""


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
    ticked_list: "TypedList | None" = None  # the Words box as the last tick left it
    finds: Finds | None = None
    finds_listed: Mapping[Group, int] = field(default_factory=dict)  # where the user has chosen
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
    def dictionary_in_use(self) -> DictionaryInUse:
        which = self.draft.dictionary
        return DictionaryInUse(which, self.dictionary if which is WhichDictionary.OWN else None)

    @property
    def question(self) -> Question:
        draft = self.draft
        return Question(
            grid=draft.grid,
            words=draft.words,
            choices=draft.words_choices,
            rule=draft.rule,
            spared=draft.spared,
            original=draft.original,
            cover_from=self.dictionary_in_use if draft.guesses_cover else None,
            rejected=draft.rejected if draft.guesses_cover else (),
            language=draft.language,
        )

    @property
    def look_up(self) -> LookUp | None:
        """Give what the dictionary is to be asked, once the Grid box has been read."""
        draft, outcome = self.draft, self.outcome
        is_read = outcome and outcome.word_list and outcome.question.grid == draft.grid
        if not (draft.lists_finds and is_read):
            return None
        min_length = whole_number(draft.min_length, USUAL_MIN_LENGTH)
        return LookUp(self.grid, draft.rule, self.dictionary_in_use, min_length)

    @property
    def finds_on_show(self) -> Finds | None:
        """Give the last finds while they are of the board on show, even if others are coming."""
        finds = self.finds
        is_of_board = finds and finds.solution and finds.look_up.grid == self.grid
        is_board_stale = self.outcome and self.outcome.error
        return finds if self.draft.lists_finds and is_of_board and not is_board_stale else None

    @property
    def word_list(self) -> WordList | None:
        """Give the Words box as it was last read, which after a tick is at once."""
        if self.ticked_list and self.ticked_list.text == self.draft.words and self.is_solving:
            return self.ticked_list.contents
        return self.outcome.word_list if self.outcome else None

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

    @property
    def is_looking_up(self) -> bool:
        look_up = self.look_up
        return look_up is not None and (self.finds is None or self.finds.look_up != look_up)


def with_grid(state: SolveState, grid: Grid) -> SolveState:
    """Put a grid on the board at once, without the marks of the one before."""
    if grid == state.grid:
        return state
    is_resized = (grid.rows, grid.cols) != (state.grid.rows, state.grid.cols)
    cursor = 0 if is_resized else state.cursor
    return replace(state, grid=grid, display=None, spotlight=Spotlight(), cursor=cursor)

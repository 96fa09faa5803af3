"""The Make page's state: its draft, why that gave no puzzle, and what the user has hold of."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wordsearch.app.box_reading import BoxRead
from wordsearch.app.editing import Editing
from wordsearch.app.history import Version
from wordsearch.app.pages.make.draft import MakeDraft, Request
from wordsearch.app.pages.make.picture_dialog import PictureDialog
from wordsearch.app.parts.theme_dialog import ThemeDialog
from wordsearch.core.grid import Path
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import Recipe, Remedy
from wordsearch.reader.opened import WordList

if TYPE_CHECKING:
    from wordsearch.app.pages.make.gauge import Gauge, Loss


@dataclass(frozen=True)
class Failure:
    """Why a request gave no puzzle."""

    request: Request
    reason: str
    remedies: tuple[Remedy, ...] = ()
    is_stopped: bool = False  # by the user
    is_calm: bool = False  # the letters fit no board, which is usual while a list is typed


@dataclass(frozen=True)
class Stroke:
    """A drag that is painting the shape. It joins the draft as one step when it ends."""

    inside: tuple[bool, ...]
    paints_inside: bool


@dataclass(frozen=True)
class Grip:
    """A drag that has hold of a word."""

    path: Path  # where the word's ghost lay as the drag began
    cell: int  # the one that was pressed
    turns: bool  # whether it swings the word round its first letter
    was_held: bool  # whether the word was held already
    has_moved: bool = False


@dataclass(frozen=True)
class HandEdit:
    """An edit that is under way: a word that is held, or a cell of filler that is chosen."""

    word: int | None = None
    ghost: Path = ()  # where the word would land
    grip: Grip | None = None
    cell: int | None = None
    letter: str = ""  # typed for that cell
    is_due: bool = False  # the user has let go or typed, so the edit is to be checked and made
    stays_held: bool = False  # whether the word is still held once it has moved
    refusal: str = ""
    refused_cells: Path = ()


NO_EDIT = HandEdit()


@dataclass(frozen=True)
class MakeState(Editing[MakeDraft]):
    last_read: BoxRead[WordList] | None = None  # stays on show while newer text is read
    last_failure: Failure | None = None
    shows_answers: bool = False
    stroke: Stroke | None = None
    canvas_cursor: int = 0
    wants_to_edit: bool = False
    cursor: int = 0
    last_edit: HandEdit = NO_EDIT
    edited_version: Version[MakeDraft] | None = None  # the step on which that edit was begun
    theme_dialog: ThemeDialog = field(default_factory=ThemeDialog)
    picture_dialog: PictureDialog = field(default_factory=PictureDialog)

    @property
    def read(self) -> BoxRead[WordList] | None:
        """Give what the Words box holds, once its present text has been read."""
        read, draft = self.last_read, self.draft
        return read if read and read.is_of(draft.words, draft.choices) else None

    @property
    def listed(self) -> WordList | None:
        """Give the list whose account is on show."""
        return self.last_read.contents if self.last_read and not self.draft.is_empty else None

    @property
    def kept_recipe(self) -> Recipe | None:
        """Give the puzzle's recipe, if an earlier reader found other words in this same text."""
        draft, listed = self.draft, self.read.contents if self.read else None
        recipe = draft.puzzle.recipe if draft.puzzle else None
        if not (recipe and self.read and draft.has_same_list) or draft.is_unchecked:
            return None
        words = set(recipe.words)
        is_same = listed and set(listed.words) <= words <= {*listed.words, *listed.repeats}
        return None if is_same else recipe

    @property
    def to_hide(self) -> WordList | None:
        """Give the words that the puzzle is made from, as they were last read."""
        kept = self.kept_recipe
        return WordList(kept.words, kept.clues) if kept else self.listed

    @property
    def gauge(self) -> "Gauge | None":
        """Count the letters of an every-cell list."""
        if not self.draft.every_cell or self.draft.is_unchecked or not (listed := self.to_hide):
            return None
        from wordsearch.app.pages.make.gauge import gauge_of  # a classic puzzle does without

        return gauge_of(self.draft, listed)

    @property
    def loss(self) -> "Loss | None":
        """Say which words the every-cell puzzle on show goes without."""
        if not (self.shown and self.shown.every_cell):
            return None
        from wordsearch.app.pages.make.gauge import loss_of  # a classic puzzle does without

        return loss_of(self.shown)

    @property
    def awaits_letters(self) -> bool:
        """Tell whether letters must be added or removed before there can be a puzzle."""
        return bool(self.gauge and not self.gauge.fits and not self.draft.made)

    @property
    def shown(self) -> Puzzle | None:
        """Give the puzzle to draw. A classic one stays until the next is made.

        An every-cell one goes as soon as its words do, or it would seem that the letters fit.
        """
        draft, puzzle = self.draft, self.draft.puzzle
        if not puzzle or draft.is_empty or draft.is_unchecked:
            return None
        if draft.made or not (draft.every_cell or puzzle.every_cell):
            return puzzle
        if puzzle.every_cell != draft.every_cell or self.awaits_letters or self.failure:
            return None
        return puzzle if self.to_hide and self.to_hide.words == recipe_of(puzzle).words else None

    @property
    def failure(self) -> Failure | None:
        failure = self.last_failure
        is_current = failure and failure.request == self.draft.request and not self.draft.made
        return failure if is_current else None

    @property
    def is_making(self) -> bool:
        draft = self.draft
        return draft.is_unchecked or not (draft.is_empty or draft.made or self.failure)

    @property
    def is_editing(self) -> bool:
        return self.wants_to_edit and self.draft.allows_hand_edits

    @property
    def edit(self) -> HandEdit:
        """Give the edit under way. Any other step, such as Undo, ends it."""
        return self.last_edit if self.edited_version is self.history.present else NO_EDIT

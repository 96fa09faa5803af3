"""What Print shows."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from wordsearch.app.box_reading import BoxRead
from wordsearch.app.editing import Editing
from wordsearch.app.effects import Output
from wordsearch.app.events import File
from wordsearch.app.history import History
from wordsearch.app.pages.print.draft import ClassSet, PrintDraft
from wordsearch.app.pages.print.kept_grids import KeptGrid
from wordsearch.app.pages.print.orders import (
    Batch,
    BookRequest,
    OwnFont,
    PageRoom,
    PrintOrder,
    PrintRequest,
    Proof,
)
from wordsearch.app.pages.print.settings import PrintSettings
from wordsearch.app.parts.controls import whole_number
from wordsearch.app.parts.theme_dialog import ThemeDialog
from wordsearch.catalogue import Theme
from wordsearch.paper.page_setup import TYPE_SIZES, FrontMatter, KeyStyle, PageSetup
from wordsearch.reader.opened import Book


class Printout(StrEnum):
    SHEET = "sheet"
    SET = "set"
    BOOK = "book"


@dataclass(frozen=True)
class PrintState(Editing[PrintDraft]):
    """The draft is the book. A class set has nothing to undo, and so stands beside it."""

    printout: Printout = Printout.BOOK
    settings: PrintSettings = field(default_factory=PrintSettings)  # the user's
    class_set: ClassSet | None = None  # its puzzle is also the worksheet's
    set_id: str = ""  # in My puzzles
    link_address: str = ""
    site: str = ""
    last_read: BoxRead[Book] | None = None  # stays on show while newer text is read
    batch: Batch | None = None
    preview: Proof | None = None
    # Grids whose lists have left the book, and may be back, as when one is cut and pasted.
    spare_grids: tuple[KeptGrid, ...] = ()
    heard: PrintDraft | None = None  # the book as another tab last wrote it
    this_year: int = 0
    wanted: Output | None = None  # it is made as soon as the preview is finished
    failed: tuple[Output, str] | None = None  # the last download, and why it could not be made
    font_file: File | None = None  # while it is being read
    own_font: OwnFont | None = None
    dropped_labels: dict[str, str] = field(default_factory=dict)  # until they are brought back
    is_enlarged: bool = False  # on a phone, whether the preview shows one page at a time
    theme_dialog: ThemeDialog = field(default_factory=ThemeDialog)
    themes_to_add: tuple[Theme, ...] = ()  # while it is checked that the lists can take them
    theme_note: str = ""  # what the user must know of the last that were added

    @property
    def is_book(self) -> bool:
        return self.printout is Printout.BOOK

    @property
    def settings_in_use(self) -> PrintSettings:
        return self.settings.with_book(self.draft.settings if self.is_book else None)

    @property
    def has_levels(self) -> bool:
        return bool(self.printout is Printout.SET and self.class_set and self.class_set.has_levels)

    @property
    def is_locked(self) -> bool:
        """Tell whether the puzzle came with its answers hidden, and so has no key."""
        return bool(self.class_set and not self.class_set.puzzle.solvable)

    @property
    def language(self) -> str:
        """Give the language of the puzzle or the book on show."""
        if self.class_set and not self.is_book:
            return self.class_set.puzzle.language
        return self.draft.language

    @property
    def missing_characters(self) -> str:
        return self.preview.layout.missing if self.preview and self.preview.layout else ""

    @property
    def request(self) -> PrintRequest:
        if self.class_set and not self.is_book:
            return self.class_set if self.printout is Printout.SET else self.class_set.puzzle
        draft = self.draft
        return BookRequest(
            draft.plan, draft.grids, draft.has_current_grids, self.room, draft.needs_fitting
        )

    @property
    def room(self) -> PageRoom | None:
        if not self.is_book or whole_number(self.draft.side, 0):
            return None
        has_qr = bool(self.settings_in_use.qr_base(self.site))
        setup = replace(self.setup, keys=0, key_style=KeyStyle.SHADED)  # keys have their own pages
        return PageRoom(setup, has_qr, self.own_font)

    @property
    def read(self) -> BoxRead[Book] | None:
        """Give what the Lists box holds, once its present text has been read."""
        read, draft = self.last_read, self.draft
        return read if read and read.is_of(draft.lists, draft.choices) else None

    @property
    def book(self) -> Book | None:
        """Give the book whose account is on show."""
        return self.last_read.contents if self.last_read and not self.draft.is_empty else None

    @property
    def is_as_kept(self) -> bool:
        """Tell whether the book is shown from its grids, as its text is now read otherwise."""
        return bool(self.batch and self.batch.is_as_kept and self.batch.request == self.request)

    @property
    def history_for_editing_lists(self) -> History[PrintDraft]:
        """One key could change every grid of a book that is as kept, so it then edits a copy."""
        return self.history.hand_out() if self.is_as_kept else self.history

    @property
    def read_title(self) -> str:
        return self.book.title if self.book and not self.is_as_kept else ""

    @property
    def setup(self) -> PageSetup:
        setup = self.settings_in_use.page_setup(self.is_book)
        points = whole_number(self.draft.type_size, 0)
        return replace(setup, type_size=points) if self.is_book and points in TYPE_SIZES else setup

    @property
    def front(self) -> FrontMatter:
        draft = self.draft
        return FrontMatter(
            title=draft.title.strip() or self.read_title,
            subtitle=draft.subtitle.strip(),
            author=draft.author.strip(),
            year=whole_number(draft.year, self.this_year),
            copyright=draft.copyright.strip(),
            instructions=draft.instructions.strip(),
            contents=draft.contents,
            language=draft.language,
        )

    @property
    def order(self) -> PrintOrder:
        qr_base = self.settings_in_use.qr_base(self.site)
        return PrintOrder(
            self.request,
            self.setup,
            self.front if self.is_book else None,
            qr_base=qr_base,
            qr_hints=bool(qr_base) and self.settings_in_use.qr_hints,
            own_font=self.own_font,
        )

    @property
    def finished(self) -> Proof | None:
        """Give the preview, if it is of what is now asked for and no more of it is to come."""
        preview = self.preview
        if preview and not preview.is_partial and preview.order == self.order:
            return preview
        return None

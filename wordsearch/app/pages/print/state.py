"""What Print shows. Puzzles are made for a request, and then laid out to an order."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from wordsearch.app.box_reading import BoxRead
from wordsearch.app.editing import Editing
from wordsearch.app.effects import Output
from wordsearch.app.events import File
from wordsearch.app.markup import Node
from wordsearch.app.pages.print.draft import BookPlan, ClassSet, PrintDraft
from wordsearch.app.pages.print.kept_grids import KeptGrid
from wordsearch.app.pages.print.settings import PrintSettings
from wordsearch.app.parts.controls import whole_number
from wordsearch.core.answers import Handout
from wordsearch.core.puzzle import Puzzle
from wordsearch.paper.drawing import Pages
from wordsearch.paper.page_setup import TYPE_SIZES, FrontMatter, KeyStyle, PageSetup
from wordsearch.reader.opened import Book

MAKING_SHARE = 0.6  # of the progress bar; laying out takes the rest


class Printout(StrEnum):
    SHEET = "sheet"
    SET = "set"
    BOOK = "book"


@dataclass(frozen=True)
class PageRoom:
    """All that decides how large a grid a book's page has room for, but for its list."""

    setup: PageSetup
    has_qr: bool
    own_font: "OwnFont | None"


@dataclass(frozen=True)
class Refit:
    """A wish for grids that suit the pages. It lapses if the draft changes first."""

    draft: PrintDraft
    is_a_step: bool  # of Undo. If not, it completes the last step, such as a new type size


@dataclass(frozen=True)
class BookRequest:
    plan: BookPlan
    grids: tuple[KeptGrid, ...]
    has_current_grids: bool  # whether they were made for this very plan
    room: PageRoom | None  # none if the user has typed a size
    may_refit: bool  # whether grids that do not suit that room are to be replaced


# A puzzle by itself is a worksheet.
PrintRequest = Puzzle | ClassSet | BookRequest


@dataclass(frozen=True, eq=False)
class Batch:
    """The puzzles for a request, with a note on anything that was left out."""

    request: PrintRequest
    puzzles: list[Puzzle]
    notes: list[str]
    is_as_kept: bool = False  # a book's text is now read otherwise, so these came from its grids
    refitted: int = 0  # how many of a book's grids have just been replaced, to suit their pages
    too_large: int = 0  # how many would be replaced if the user asked


@dataclass(frozen=True, eq=False)
class OwnFont:
    """A font file of the user's, for characters that none of ours has."""

    name: str
    data: bytes


@dataclass(frozen=True)
class PrintOrder:
    """All that decides what the pages show."""

    request: PrintRequest
    setup: PageSetup
    front: FrontMatter | None  # of a book
    qr_base: str
    qr_hints: bool
    own_font: OwnFont | None

    @property
    def font_data(self) -> bytes | None:
        return self.own_font.data if self.own_font else None


@dataclass(frozen=True, eq=False)
class Layout:
    """An order's pages, from which both the preview and every download are made."""

    handouts: list[Handout]
    pages: Pages
    text: str  # by which its fonts were chosen
    missing: str  # names the characters that none of them has, with the remedy
    lacks_a_font: bool  # one could not be fetched, so its widths were guessed


@dataclass(frozen=True)
class Proof:
    """The pages of an order, as the preview shows them."""

    order: PrintOrder
    layout: Layout | None = None
    pages: tuple[Node, ...] = ()
    is_partial: bool = False  # more pages are on their way
    changed: tuple[int, ...] = ()  # the pages that differ from those of the last proof
    notes: tuple[str, ...] = ()
    error: str = ""
    is_stopped: bool = False


@dataclass(frozen=True)
class PrintState(Editing[PrintDraft]):
    """The draft is the book. A class set has nothing to undo, and so stands beside it."""

    printout: Printout = Printout.BOOK
    settings: PrintSettings = field(default_factory=PrintSettings)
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
    refit: Refit | None = None
    is_enlarged: bool = False  # on a phone, whether the preview shows one page at a time

    @property
    def is_book(self) -> bool:
        return self.printout is Printout.BOOK

    @property
    def has_levels(self) -> bool:
        return bool(self.printout is Printout.SET and self.class_set and self.class_set.has_levels)

    @property
    def is_locked(self) -> bool:
        """Tell whether the puzzle was shared with Solve switched off, and so has no key."""
        return bool(self.class_set and not self.class_set.puzzle.solvable)

    @property
    def missing_characters(self) -> str:
        return self.preview.layout.missing if self.preview and self.preview.layout else ""

    @property
    def request(self) -> PrintRequest:
        if self.class_set and not self.is_book:
            return self.class_set if self.printout is Printout.SET else self.class_set.puzzle
        draft = self.draft
        may_refit = bool(self.refit and self.refit.draft is draft)
        return BookRequest(draft.plan, draft.grids, draft.has_current_grids, self.room, may_refit)

    @property
    def room(self) -> PageRoom | None:
        if not self.is_book or whole_number(self.draft.side, 0):
            return None
        has_qr = bool(self.settings.qr_base(self.site))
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
        return bool(self.batch and self.batch.is_as_kept and self.batch.request == self.request)

    @property
    def read_title(self) -> str:
        return self.book.title if self.book and not self.is_as_kept else ""

    @property
    def setup(self) -> PageSetup:
        setup = self.settings.page_setup(self.is_book)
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
        )

    @property
    def order(self) -> PrintOrder:
        qr_base = self.settings.qr_base(self.site)
        return PrintOrder(
            self.request,
            self.setup,
            self.front if self.is_book else None,
            qr_base=qr_base,
            qr_hints=bool(qr_base) and self.settings.qr_hints,
            own_font=self.own_font,
        )

    @property
    def finished(self) -> Proof | None:
        """Give the preview, if it is of what is now asked for and no more of it is to come."""
        preview = self.preview
        if preview and not preview.is_partial and preview.order == self.order:
            return preview
        return None

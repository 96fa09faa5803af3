"""The steps to a preview: a request gives a batch of puzzles, which an order lays out."""

from dataclasses import dataclass

from wordsearch.app.markup import Node
from wordsearch.app.pages.print.draft import BookPlan, ClassSet
from wordsearch.app.pages.print.kept_grids import KeptGrid
from wordsearch.core.answers import Handout
from wordsearch.core.puzzle import Puzzle
from wordsearch.paper.drawing import Pages
from wordsearch.paper.page_setup import FrontMatter, PageSetup

MAKING_SHARE = 0.6  # of the progress bar; laying out takes the rest


@dataclass(frozen=True, eq=False)
class OwnFont:
    """A font file of the user's, for characters that none of ours has."""

    name: str
    data: bytes


@dataclass(frozen=True)
class PageRoom:
    """All that decides how large a grid a book's page has room for, but for its list."""

    setup: PageSetup
    has_qr: bool
    own_font: OwnFont | None


@dataclass(frozen=True)
class BookRequest:
    plan: BookPlan
    grids: tuple[KeptGrid, ...]
    has_current_grids: bool  # whether they were made for this very plan
    room: PageRoom | None  # none if the user has typed a size
    needs_fitting: bool  # whether grids that do not suit that room are to be replaced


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
    relevelled: frozenset[str] = frozenset()  # headings that a rising level has just moved
    can_be_fitted: bool = False  # whether grids are too large, and smaller ones can be made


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
class LaidOutOrder:
    """An order's pages, from which both the preview and every download are made."""

    handouts: list[Handout]
    pages: Pages
    text: str  # by which its fonts were chosen
    missing: str  # names the characters that none of them has, with the remedy
    lacks_a_font: bool  # one could not be fetched, so its widths were guessed
    lacks_wording: bool  # the puzzle's language could not be fetched, so the interface's stands in


@dataclass(frozen=True)
class Proof:
    """The pages of an order, as the preview shows them."""

    order: PrintOrder
    layout: LaidOutOrder | None = None
    pages: tuple[Node, ...] = ()
    is_partial: bool = False  # more pages are on their way
    changed: tuple[int, ...] = ()  # the pages that differ from those of the last proof
    notes: tuple[str, ...] = ()
    error: str = ""
    is_stopped: bool = False

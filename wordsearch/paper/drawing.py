"""What a laid-out page is made of. The writers of SVG and PDF know nothing else.

Lengths are in millimetres from the page's top left corner, and type sizes are in points. A colour
is written `#rrggbb` and is never transparent, since printers refuse transparency.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

Point = tuple[float, float]

INCH = 25.4
POINT = INCH / 72
BLACK = "#000000"
WHITE = "#ffffff"


class Typeface(StrEnum):
    SANS = "sans"
    SANS_BOLD = "sans-bold"
    SERIF_BOLD = "serif-bold"
    EARLY = "early"  # for early readers: its a and g are as children write them
    EARLY_BOLD = "early-bold"

    @property
    def is_bold(self) -> bool:
        return self.endswith("-bold")


class Align(StrEnum):
    """Which part of a line lies at its `x`, whichever way its script runs."""

    LEFT = "left"
    CENTRE = "centre"
    RIGHT = "right"

    @property
    def share_left_of_x(self) -> float:
        return {Align.LEFT: 0, Align.CENTRE: 0.5, Align.RIGHT: 1}[self]


class Purpose(StrEnum):
    """What a text is, for screen readers and for reading a page back."""

    TITLE = "title"
    ENTRY = "entry"  # a word or a clue of the list
    OTHER = "other"


@dataclass(frozen=True)
class Text:
    """A paragraph that has been broken into lines. `y` is the baseline of the first."""

    x: float
    y: float
    lines: tuple[str, ...]
    typeface: Typeface
    points: float
    leading: float = 0  # from one baseline to the next
    align: Align = Align.LEFT
    right_to_left: bool = False  # the paragraph's direction; its lines are in typing order
    colour: str = BLACK
    purpose: Purpose = Purpose.OTHER


@dataclass(frozen=True)
class Letters:
    """A grid's letters, each centred on its column. An empty cell is ""."""

    rows: tuple[tuple[str, ...], ...]
    xs: tuple[float, ...]  # each column's middle, in reading order
    ys: tuple[float, ...]  # each row's baseline
    typeface: Typeface
    points: float
    narrowed: dict[str, float]  # the smaller size of each letter that is too wide for its cell
    colour: str = BLACK


@dataclass(frozen=True)
class Stroke:
    """Lines through points, with round ends and corners. A line of one point is a dot."""

    lines: tuple[tuple[Point, ...], ...]
    width: float
    colour: str = BLACK


@dataclass(frozen=True)
class Polygon:
    corners: tuple[Point, ...]
    fill: str = BLACK


@dataclass(frozen=True)
class Rectangle:
    x: float
    y: float
    width: float
    height: float
    radius: float = 0  # of its corners
    fill: str | None = None
    edge: str | None = None
    edge_width: float = 0


@dataclass(frozen=True)
class QrCode:
    """A code's dark modules, from its top left corner. The quiet zone is left around it."""

    x: float
    y: float
    module: float
    runs: tuple[tuple[int, int, int], ...]  # row, first column and length


Mark = Text | Letters | Stroke | Polygon | Rectangle | QrCode


@dataclass(frozen=True)
class Languages:
    """What a page is written in, as codes for `lang`. Both are "" if it is English by default."""

    words: str = ""  # the puzzle's own language, if it has one
    labels: str = ""


@dataclass(frozen=True)
class Drawing:
    """A page or a figure. Its marks are in reading order, and later ones cover earlier ones."""

    width: float
    height: float
    marks: tuple[Mark, ...]
    name: str = ""  # such as "No. 3 · Pets", for a screen reader
    languages: Languages = Languages()

    def texts(self) -> Iterator[str]:
        """Yield each line of text, and each row of letters."""
        for mark in self.marks:
            if isinstance(mark, Text):
                yield from mark.lines
            elif isinstance(mark, Letters):
                yield from map("".join, mark.rows)


@dataclass(frozen=True)
class Pages:
    """A worksheet, a class set or a book, laid out."""

    title: str
    drawings: tuple[Drawing, ...]
    author: str = ""
    notes: tuple[str, ...] = ()  # what is not as it was asked for, each with its fix
    kdp_problems: tuple[str, ...] = ()  # why Amazon KDP would refuse a book, with the fixes
    languages: Languages = Languages()
    right_to_left: bool = False  # whether the pages are turned as Arabic ones are

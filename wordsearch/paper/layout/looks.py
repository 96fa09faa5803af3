"""What each style means: its typefaces, inks and type sizes."""

from dataclasses import dataclass, replace
from functools import cached_property

from wordsearch.paper.drawing import BLACK, Typeface
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.layout.pens import Pen, starts_on_the_right
from wordsearch.paper.page_setup import LARGE_PRINT_POINTS, PageSetup, Style


@dataclass(frozen=True)
class Inks:
    accent: str = BLACK  # frames, tick boxes and arrows
    tint: str = "#e6e6e6"  # behind text; a paler grey than 10% does not print
    highlight: str = "#bfbfbf"  # in ornaments
    faint: str = "#a6a6a6"  # grid lines


# Each is dark enough, or pale enough, to come well through a black-and-white copier.
_CRAYONS = Inks(accent="#0b6b78", tint="#fff3c9", highlight="#ffc53d", faint="#8fc3c9")


@dataclass(frozen=True)
class Look:
    """All that decides how pages look, whatever is on them."""

    setup: PageSetup
    fonts: Fonts
    inks: Inks
    text_typeface: Typeface
    bold_typeface: Typeface
    title_typeface: Typeface
    letter_typeface: Typeface
    body_points: int  # labels and instructions
    list_points: tuple[int, ...]  # to try, in this order
    least_letter_points: int = 0  # for a grid
    says_task: bool = False  # whether each sheet tells a child what to do

    def for_language(self, language: str) -> "Look":
        return replace(self, setup=self.setup.for_language(language))

    @cached_property
    def right_to_left(self) -> bool:
        """Tell whether the pages are worded in a language that runs from the right."""
        return starts_on_the_right(self.setup.usual_labels["title"])

    def text(self, points: float | None = None) -> Pen:
        return Pen(self.fonts, self.text_typeface, points or self.body_points)

    def bold(self, points: float | None = None) -> Pen:
        return Pen(self.fonts, self.bold_typeface, points or self.body_points)

    def title(self, points: float) -> Pen:
        return Pen(self.fonts, self.title_typeface, points)


def typefaces_of(setup: PageSetup) -> tuple[Typeface, Typeface, Typeface]:
    """Return the typefaces of text, of bold text and of titles. Pages use no others."""
    if setup.has_early_typeface:
        return Typeface.EARLY, Typeface.EARLY_BOLD, Typeface.EARLY_BOLD
    title = Typeface.SERIF_BOLD if setup.style is Style.NEWSPAPER else Typeface.SANS_BOLD
    return Typeface.SANS, Typeface.SANS_BOLD, title


def loose_look(setup: PageSetup, fonts: Fonts) -> Look:
    """Return the look of worksheets, on which each list is as large as its page allows."""
    text, bold, title = typefaces_of(setup)
    look = Look(
        setup,
        fonts,
        Inks(),
        text_typeface=text,
        bold_typeface=bold,
        title_typeface=title,
        letter_typeface=text,
        body_points=11,
        list_points=(14, 13, 12, 11, 10, 9, 8, 7),
    )
    match setup.style:
        case Style.CLASSROOM:
            larger = (18, 16, *look.list_points)
            return replace(look, inks=_CRAYONS, body_points=13, list_points=larger, says_task=True)
        case Style.LARGE_PRINT:
            return replace(
                look,
                letter_typeface=bold,
                body_points=LARGE_PRINT_POINTS,
                list_points=(LARGE_PRINT_POINTS, 16, *look.list_points),
                least_letter_points=LARGE_PRINT_POINTS,
            )
    return look


def bound_look(setup: PageSetup, fonts: Fonts) -> Look:
    """Return the look of a book: black ink, since colour costs far more, and one type size."""
    points = setup.book_points
    return replace(
        loose_look(replace(setup, name_line=False), fonts),
        inks=Inks(),
        says_task=False,  # a page of the book does
        body_points=points,
        list_points=tuple(range(points, 6, -1)),
        least_letter_points=points,
    )

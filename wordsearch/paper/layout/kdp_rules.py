"""Amazon KDP's rules for a paperback without bleed, checked against the marks on its pages."""

from collections.abc import Iterator, Sequence

from wordsearch.core.jobs import Job
from wordsearch.core.sentences import ngettext, written_number
from wordsearch.core.wording import listed
from wordsearch.paper.drawing import INCH, Drawing, Letters, Text
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.layout.extents import extent_of
from wordsearch.paper.page_setup import PAPERS

SMALLEST_TYPE = 7  # points
_FEWEST_PAGES = 24
_OUTER_MARGIN = 0.25 * INCH
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}  # inches, up to so many pages
_MOST_PAGES = {PAPERS["8.5x11"]: 590}  # at other sizes, as many as there is a gutter for


def kdp_problems(
    pages: Sequence[Drawing], fonts: Fonts, right_to_left: bool = False
) -> Job[list[str]]:
    """Return one sentence for each rule that the book breaks, with its fix."""
    inches = next((wide for most, wide in _GUTTERS.items() if len(pages) <= most), _GUTTERS[828])
    too_small, outside = [], []
    for index, page in enumerate(pages):
        yield index / len(pages)
        if _smallest_type(page) < SMALLEST_TYPE:
            too_small.append(str(index + 1))
        is_right_hand = (index % 2 == 0) != right_to_left
        if not _keeps_margins(page, inches * INCH, is_right_hand=is_right_hand, fonts=fonts):
            outside.append(str(index + 1))
    problems = list(_page_count_problems(pages))
    if too_small:
        problem = ngettext(
            "KDP needs type of at least {least} pt, and page {pages} has smaller. "
            "Use fewer keys to a page, smaller grids or a larger trim size.",
            "KDP needs type of at least {least} pt, and pages {pages} have smaller. "
            "Use fewer keys to a page, smaller grids or a larger trim size.",
            len(too_small),
            least=SMALLEST_TYPE,
            pages=listed(too_small),
        )
        problems.append(problem)
    if outside:
        problem = ngettext(
            "KDP needs margins of 0.25 in and a gutter of {gutter} in, and page {pages} runs into "
            "them. Use shorter text, smaller type or a larger trim size.",
            "KDP needs margins of 0.25 in and a gutter of {gutter} in, and pages {pages} run into "
            "them. Use shorter text, smaller type or a larger trim size.",
            len(outside),
            gutter=written_number(inches),
            pages=listed(outside),
        )
        problems.append(problem)
    return problems


def _page_count_problems(pages: Sequence[Drawing]) -> Iterator[str]:
    most = _MOST_PAGES.get((pages[0].width, pages[0].height), max(_GUTTERS))
    if len(pages) < _FEWEST_PAGES:
        yield ngettext(
            "KDP needs at least {least} pages, and this book has {count}. "
            "Add puzzles, or put fewer keys on a page.",
            "KDP needs at least {least} pages, and this book has {count}. "
            "Add puzzles, or put fewer keys on a page.",
            len(pages),
            least=_FEWEST_PAGES,
        )
    if len(pages) > most:
        yield ngettext(
            "KDP takes at most {most} pages of this size, and this book has {count}. "
            "Put more keys on a page, or make it two books.",
            "KDP takes at most {most} pages of this size, and this book has {count}. "
            "Put more keys on a page, or make it two books.",
            len(pages),
            most=most,
        )


def _smallest_type(page: Drawing) -> float:
    sizes = [float(SMALLEST_TYPE)]
    for mark in page.marks:
        if isinstance(mark, Text):
            sizes.append(mark.points)
        elif isinstance(mark, Letters):
            sizes += mark.points, *mark.narrowed.values()
    return min(sizes)


def _keeps_margins(page: Drawing, gutter: float, *, is_right_hand: bool, fonts: Fonts) -> bool:
    if not page.marks:
        return True
    extent = extent_of(page.marks, fonts)
    left, right = extent.left, page.width - extent.right
    inner, outer = (left, right) if is_right_hand else (right, left)
    return inner >= gutter and min(outer, extent.top, page.height - extent.bottom) >= _OUTER_MARGIN

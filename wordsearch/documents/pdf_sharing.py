"""Which of a page's phrases belong to which of its grids."""

import math
from collections.abc import Iterator, Sequence

from wordsearch.documents.pdf_grids import PrintedGrid
from wordsearch.documents.pdf_spans import Span

Stretch = tuple[float, float]  # from left to right, or from top to bottom


def shared_out(
    grids: Sequence[PrintedGrid], phrases: list[Span]
) -> Iterator[tuple[PrintedGrid, list[Span]]]:
    """Yield each grid with its phrases, in reading order, by cutting the page between grids."""
    if len(grids) == 1:
        yield grids[0], phrases
        return
    if between := _gaps([(grid.top, grid.bottom) for grid in grids]):
        cut = _cut_across(between[0], grids, phrases)
        first = [grid for grid in grids if grid.top < between[0][0]]
        first_phrases = {phrase for phrase in phrases if phrase.baseline < cut}
    elif between := _gaps([(grid.left, grid.right) for grid in grids]):
        cut = _cut_down(between[0], grids, phrases)
        first = [grid for grid in grids if grid.left < between[0][0]]
        first_phrases = {phrase for phrase in phrases if phrase.left < cut}
    else:
        first, first_phrases = [grids[0]], set(phrases)
    rest = [grid for grid in grids if grid not in first]
    yield from shared_out(first, [phrase for phrase in phrases if phrase in first_phrases])
    yield from shared_out(rest, [phrase for phrase in phrases if phrase not in first_phrases])


def _cut_across(between: Stretch, grids: Sequence[PrintedGrid], phrases: list[Span]) -> float:
    """Choose the height at which the text of the upper grids ends and that of the lower begins."""
    gaps = _gaps_within(between, [(p.baseline - 0.7 * p.size, p.baseline) for p in phrases])
    top, bottom = min(grid.top for grid in grids), max(grid.bottom for grid in grids)
    has_text_above = any(phrase.baseline < top for phrase in phrases)
    but_page_numbers = [phrase for phrase in phrases if not phrase.text.isdigit()]
    has_text_below = any(phrase.baseline > bottom + phrase.size for phrase in but_page_numbers)
    # What stands above the first grid and below the last shows how every puzzle is set out.
    if not has_text_above:
        gaps = gaps[-1:]
    if has_text_below and len(gaps) > 1:
        gaps = gaps[1:]
    if len(gaps) > 1:
        gaps = gaps[:-1]  # the last is under the next heading
    return sum(max(gaps, key=_length)) / 2


def _cut_down(between: Stretch, grids: Sequence[PrintedGrid], phrases: list[Span]) -> float:
    """Choose the place at which the text of the left grids ends and that of the right begins."""
    top, bottom = min(grid.top for grid in grids), max(grid.bottom for grid in grids)
    beside = [phrase for phrase in phrases if top < phrase.baseline < bottom]
    # A title across the whole page must not hide the gaps.
    narrow = [p for p in phrases if p.left > between[0] or p.right < between[1]]
    gaps = _gaps_within(between, [(phrase.left, phrase.right) for phrase in narrow])
    if any(phrase.left > max(grid.right for grid in grids) for phrase in beside):
        gaps = gaps[-1:]
    elif any(phrase.right < min(grid.left for grid in grids) for phrase in beside):
        gaps = gaps[:1]
    return sum(max(gaps, key=_length)) / 2


def _gaps(stretches: list[Stretch]) -> list[Stretch]:
    """List the gaps that the stretches leave between them, in order."""
    gaps = []
    stretches = sorted(stretches)
    reached = stretches[0][1]
    for start, end in stretches:
        if start > reached:
            gaps.append((reached, start))
        reached = max(reached, end)
    return gaps


def _gaps_within(whole: Stretch, stretches: list[Stretch]) -> list[Stretch]:
    """List the free parts of `whole`, or return it all if none is free."""
    start, end = whole
    return _gaps([(-math.inf, start), (end, math.inf), *stretches]) or [whole]


def _length(stretch: Stretch) -> float:
    return stretch[1] - stretch[0]

"""How well a layout explains a text: even rows, in which the other lines' words can be found."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from wordsearch.core.jobs import Job, stage
from wordsearch.core.rules import Rule
from wordsearch.core.wildcards import QUESTION_MARKS
from wordsearch.engine.search import locate
from wordsearch.reader.grid_layouts.joined_rows import is_all_unknown, look_of
from wordsearch.reader.grid_layouts.layout import GridLayout
from wordsearch.reader.grid_layouts.rows import gap_between
from wordsearch.reader.grid_layouts.stated_size import StatedSize
from wordsearch.reader.line_kinds import Kind, Line, bare
from wordsearch.reader.telltales import LEAD
from wordsearch.reader.weighing import share, weight_of

# A joined row is worth 1.
_SEPARATED_ROW = 3  # it can hardly be anything else
_FOUND_WORD = 1.5  # a word as long as a row is still a word
_ODD_ROW = -2.6  # it outweighs the row, a square and a clean edge together
_LINES_TRIED = 30  # above the grid, and again below
_LARGEST_SEARCHED = 3_000  # cells
_WORD = re.compile(r'[^\s,;|:"().]{2,40}')
_VOWELS = "aeiouyàáâãäåæèéêëěìíîïıòóôõöøœùúûüůýąęаеёиоуыэюяіїєαεηιουωάέήίόύώ"
_UNKNOWN = "".join(sorted(QUESTION_MARKS))  # each may stand for a vowel
_CONSONANT = f"[^{_VOWELS}{_UNKNOWN}]"
_UNSPEAKABLE = re.compile(
    rf"(?i){_CONSONANT}{{5}}|^{_CONSONANT}+$|^{_CONSONANT}{{4}}|q[^u{_UNKNOWN}]"
)


def score_of(
    layout: GridLayout, lines: Sequence[Line], size: StatedSize | None, rule: Rule
) -> Job[float]:
    above = [line for line in lines if line.at < layout.rows[0].line.at][-_LINES_TRIED:]
    below = [line for line in lines if line.at > layout.rows[-1].line.at][:_LINES_TRIED]
    found = yield from _count_found(layout, [*above, *below], rule)
    rows = _worth_of_joined_rows(layout) if layout.is_joined else _worth_of_separated_rows(layout)
    return (
        rows
        + _worth_of_edges(layout, above, below)
        + _worth_of_size(layout, size, above)
        + _FOUND_WORD * found
    )


def looks_random(layout: GridLayout) -> bool:
    """Tell whether many rows are no words, for they could not be spoken."""
    return share(_UNSPEAKABLE.search("".join(row)) for row in layout.cells[:50]) > 0.2


def _worth_of_separated_rows(layout: GridLayout) -> float:
    if layout.width == 1:
        return 0.5 * layout.height
    if layout.height == 1:
        return min(layout.width / 3, 2)
    if layout.is_poured:
        return _SEPARATED_ROW * len(layout.rows) - 1.5
    return _SEPARATED_ROW * len(layout.rows) - 2 * layout.ragged_rows - 1.2 * layout.breaks


def _worth_of_joined_rows(layout: GridLayout) -> float:
    if layout.is_poured:
        return layout.height + 1
    misses = [abs(len(row) - layout.width) for row in layout.cells]
    even, near = misses.count(0), misses.count(1)
    far = len(misses) - even - near
    usual_height = layout.width / 2 if layout.is_like_a_sorted_list else 2 * layout.width
    tail = max(layout.height - usual_height, 0)
    worth = even - 0.1 * near - 0.5 * far - tail + _ODD_ROW * _count_odd(layout)
    are_in_groups = not any(row.aside for row in layout.rows) and looks_random(layout)
    if share(row.is_cramped for row in layout.rows) > 0.5 and not are_in_groups:  # but phrases
        worth /= 2
    return worth - 2 * layout.breaks


def _count_odd(layout: GridLayout) -> int:
    """Count the joined rows that are unlike the rest, and so may be titles or words."""
    rows = [row for row in layout.rows if row.line.kind is not Kind.DRAWN]
    looks = [look_of(row) for row in rows if not is_all_unknown(row)] or [look_of(rows[0])]
    usual, count = Counter(looks).most_common(1)[0]
    unlike = len(looks) - count if count >= max(2, 0.7 * len(looks)) else 0
    cramped = 0 if usual.is_cramped else sum(look.is_cramped for look in looks)
    # Words beside a grid start at its top, and may go on below it.
    asides = [bool(row.aside) for row in rows]
    late_asides = 0 if any(asides[: len(rows) // 2 + 1]) else sum(asides)
    are_words_on_the_right = asides[0] and rows[0].line.text.rstrip().endswith(rows[0].aside)
    ends_under_them = are_words_on_the_right and rows[-1].line.text[: layout.width].isspace()
    return max(unlike, cramped, late_asides) + ends_under_them


def _worth_of_edges(layout: GridLayout, above: Sequence[Line], below: Sequence[Line]) -> float:
    gap = gap_between(layout.rows)
    starts_cleanly = not above or layout.rows[0].line.gap > gap or above[-1].kind is not Kind.TEXT
    ends_cleanly = not below or below[0].gap > gap or below[0].kind is not Kind.TEXT
    label = bare(above[-1].text) if above and above[-1].kind is Kind.LABEL else ""
    is_called_words = layout.is_joined and LEAD.match(label.rstrip(":") + ":")
    return weight_of((0.3, starts_cleanly), (0.3, ends_cleanly), (-3, is_called_words))


def _worth_of_size(layout: GridLayout, size: StatedSize | None, above: Sequence[Line]) -> float:
    oblong = abs(math.log2(layout.height / layout.width))
    is_square = layout.height == layout.width > 2 and not (layout.ragged_rows and layout.breaks)
    worth = weight_of((1, is_square), (-0.6 * oblong, layout.is_poured))
    if size and size.fits(layout.height, layout.width) and not layout.ragged_rows:
        follows_it = not above or above[-1].at < size.lines[0].at
        worth += 20 + weight_of((1, layout.height == size.rows), (2, follows_it))
    return worth


def _count_found(layout: GridLayout, around: Sequence[Line], rule: Rule) -> Job[int]:
    """Count the words around and beside a layout's rows that lie in it."""
    if layout.height * layout.width > _LARGEST_SEARCHED:
        # A large one is taken to hold more than a small one is likely to.
        return 0 if layout.is_like_a_sorted_list else 8 * _LINES_TRIED
    texts = [line.text for line in around if line.kind is not Kind.PROSE]
    texts += [row.aside for row in layout.rows]
    shortest = 2 if layout.width < 4 else 3
    words = {word for text in texts for word in _WORD.findall(text[:300])[:20]}
    tried = [word for word in words if sum(map(str.isalnum, word)) >= shortest]
    return len((yield from stage(locate(layout.evened(), tried, rule), 0, 0)))

"""How well a layout explains a text: even rows, in which the other lines can be found."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from wordsearch.core.jobs import Job, stage
from wordsearch.core.rules import Rule
from wordsearch.engine.search import locate
from wordsearch.reader.grid_layout import GridLayout
from wordsearch.reader.grid_proposals import look_of, usual_gap
from wordsearch.reader.kinds import Kind, Line, bare
from wordsearch.reader.stated_size import StatedSize
from wordsearch.reader.vocabulary import LEAD

_FOUND_WORD = 1.5  # more than a row, since a word as long as a row is still a word
_LINES_TRIED = 30  # above the grid, and again below
_LARGEST_SEARCHED = 3_000  # cells; a larger block is no list of words
_WORD = re.compile(r'[^\s,;|:"().]{2,40}')
_VOWELS = "aeiouyàáâãäåæèéêëěìíîïıòóôõöøœùúûüůýąęаеёиоуыэюяіїєαεηιουωάέήίόύώ"
_UNSPEAKABLE = re.compile(rf"(?i)[^{_VOWELS}]{{5}}|^[^{_VOWELS}]+$|^[^{_VOWELS}]{{4}}|q[^u]")


def score_of(
    layout: GridLayout, lines: Sequence[Line], size: StatedSize | None, rule: Rule
) -> Job[float]:
    """Score a layout. A row of joined letters is worth about 1."""
    score = _worth_of_joined_rows(layout) if layout.is_joined else _worth_of_separated_rows(layout)
    gap = usual_gap(layout.rows)
    if not layout.is_poured:
        used = {row.line.at for row in layout.rows}
        score -= (2 if layout.is_joined else 1.2) * sum(
            row.line.gap > gap and row.line.at - 1 not in used for row in layout.rows[1:]
        )
    above = [line for line in lines if line.at < layout.rows[0].line.at]
    below = [line for line in lines if line.at > layout.rows[-1].line.at]
    score += 0.3 * (not above or layout.rows[0].line.gap > gap or above[-1].kind is not Kind.TEXT)
    score += 0.3 * (not below or below[0].gap > gap or below[0].kind is not Kind.TEXT)
    if layout.is_joined and above and LEAD.match(bare(above[-1].text).rstrip(":") + ":"):
        score -= 3 * (above[-1].kind is Kind.LABEL)
    if layout.height == layout.width > 2:
        score += 1
    if layout.is_poured:
        score -= 0.6 * abs(math.log2(layout.height / layout.width))
    if size and size.fits(layout.height, layout.width) and not layout.ragged_rows:
        follows = not above or above[-1].at < size.lines[0].at
        score += 20 + (layout.height == size.rows) + 2 * follows
    if layout.height * layout.width > _LARGEST_SEARCHED:
        return score + _FOUND_WORD * 8 * _LINES_TRIED

    texts = [
        line.text
        for line in above[-_LINES_TRIED:] + below[:_LINES_TRIED]
        if line.kind is not Kind.PROSE
    ]
    texts += [row.aside for row in layout.rows]
    shortest = 2 if layout.width < 4 else 3
    words = {
        word
        for text in texts
        for word in _WORD.findall(text[:300])[:20]
        if sum(map(str.isalnum, word)) >= shortest
    }
    found = yield from stage(locate(layout.evened(), list(words), rule), 0, 0)
    return score + _FOUND_WORD * len(found)


def _worth_of_separated_rows(layout: GridLayout) -> float:
    if layout.width == 1:
        return 0.5 * layout.height
    if layout.height == 1:
        return min(layout.width / 3, 2)
    if layout.is_poured:
        return 3 * len(layout.rows) - 1.5
    return 3 * len(layout.rows) - 2 * layout.ragged_rows


def _worth_of_joined_rows(layout: GridLayout) -> float:
    if layout.is_poured:
        return layout.height + 1
    looks = [
        look_of(row)._replace(has_aside=False)
        for row in layout.rows
        if row.line.kind is not Kind.DRAWN
    ]
    usual, count = Counter(looks).most_common(1)[0]
    odd = len(looks) - count if count >= max(2, 0.7 * len(looks)) else 0
    odd = max(odd, sum(look.is_cramped > usual.is_cramped for look in looks))
    if not any(row.aside for row in layout.rows[: layout.height // 2 + 1]):  # they start at the top
        odd = max(odd, sum(bool(row.aside) for row in layout.rows))
    first, last = layout.rows[0], layout.rows[-1]
    has_words_after = first.aside and first.line.text.rstrip().endswith(first.aside)
    if has_words_after and last.line.text[: layout.width].isspace():
        odd += 1  # the words beside the grid go on below it
    misses = [abs(len(row) - layout.width) for row in layout.cells]
    worth = sum(1 if not miss else 0.4 if miss <= 1 else -0.5 for miss in misses)
    tail = max(layout.height - 2 * layout.width, 0)
    return (worth - 2.6 * odd - 0.9 * tail) * (0.5 if usual.is_cramped else 1)


def looks_random(layout: GridLayout) -> bool:
    """Tell whether many rows are no words, for they could not be spoken."""
    rows = ["".join(row) for row in layout.cells[:50]]
    return 5 * sum(bool(_UNSPEAKABLE.search(row)) for row in rows) > len(rows)

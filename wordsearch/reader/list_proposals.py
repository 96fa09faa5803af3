"""The few layouts that could explain the first lines of a word list."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from wordsearch.reader.account import Role
from wordsearch.reader.kinds import Kind, Line, bare, case_of, is_quoted, is_sentence
from wordsearch.reader.list_layout import Habits, ListLayout
from wordsearch.reader.pieces import (
    SIGN_OF_HTML,
    are_marks,
    has_doubtful_marks,
    is_marked,
    unmarked,
)
from wordsearch.reader.separators import CLUE_MARK, DELIMITERS, separators
from wordsearch.reader.vocabulary import role_named
from wordsearch.reader.wordliness import wordliness

_EXPORTED_COLUMN = re.compile(r"#(\w+) column:(\d\d?)")
_TYPED_COMMA = re.compile(r"[^,;:|\t]*, ")
_MOST_WORD_COLUMNS = 3  # tried as the one that holds the words


def habits_of(sample: Sequence[Line]) -> Habits:
    lines = [line for line in sample if line.kind is Kind.TEXT]
    texts = [line.text for line in lines]
    doubtful_marks = has_doubtful_marks(texts)
    first = next((line for line in sample if line.kind is not Kind.DRAWN), None)
    gaps = sorted(line.gap for line in lines[1:])
    cases = Counter(case_of(unmarked(text, doubtful_marks)) for text in reversed(texts))
    return Habits(
        gap=gaps[(len(gaps) - 1) // 3] if len(gaps) > 1 else 0,
        case=max(cases, key=cases.__getitem__, default="a"),
        are_marked=sum(is_marked(text, doubtful_marks) for text in texts) > 0.6 * len(texts),
        doubtful_marks=doubtful_marks,
        are_sentences=sum(is_sentence(bare(text)) for text in texts) > 0.6 * len(texts) > 1,
        are_numbers=sum(line.kind is Kind.NUMBER for line in sample) > len(texts),
        have_html=any(SIGN_OF_HTML.search(line.text) for line in sample),
        have_headings=bool(first and first.kind is Kind.HEADING),
        clues_below=_alternate(texts),
    )


def _alternate(texts: Sequence[str]) -> bool:
    """Tell whether a word and a longer text take turns."""
    pairs = list(zip(texts[::2], texts[1::2], strict=False))
    return len(pairs) > 2 and all(
        wordliness(word := unmarked(first).strip()) > 0.7
        and not (is_quoted(second) or is_marked(second))
        and second.strip().count(" ") > max(word.count(" "), 1)
        for first, second in pairs
    )


def cuttings(sample: Sequence[Line], habits: Habits) -> Iterator[ListLayout]:
    """Yield a layout for each separator, in which every column holds words."""
    texts = [line.text for line in sample if line.kind is Kind.TEXT]
    if not habits.are_sentences:  # the commas of an instruction make no columns
        texts = [
            text for text in texts if not (is_sentence(text.strip()) and _TYPED_COMMA.match(text))
        ] or texts
    settings = [line.text for line in sample if line.kind is Kind.EXPORT_SETTING]
    for separator in separators(texts, settings):
        names = [""] * separator.width
        for name, number in _EXPORTED_COLUMN.findall("\n".join(settings)):
            names[int(number) - 1 : int(number)] = [name]
        yield ListLayout(habits, separator, (Role.WORD,) * separator.width, tuple(names))


def columns_of(sample: Sequence[Line], layout: ListLayout) -> list[list[str]]:
    """Return the filled cells of each column, below the head."""
    columns: list[list[str]] = [[] for _ in layout.columns]
    for line in sample:
        if line.kind is Kind.TEXT and layout.fixed.get(line.at, Role.WORD) is Role.WORD:
            for cells in layout.rows(line.text):
                for column, cell in zip(columns, cells, strict=False):
                    if cell:
                        column.append(cell)
    return columns


def with_column_roles(sample: Sequence[Line], layout: ListLayout) -> Iterator[ListLayout]:
    """Yield the layout with all columns as words, and with each likely word and clue column."""
    columns = columns_of(sample, layout)
    # An empty column, or one of numbers or bullets, only says how the table is set.
    filled = [at for at, cells in enumerate(columns) if not are_marks(cells)]
    filled = filled or [at for at, cells in enumerate(columns) if cells]

    def with_roles(roles: dict[int, Role]) -> ListLayout:
        unused = dict.fromkeys(filled, Role.PASSED_OVER) | roles
        return replace(
            layout, columns=tuple(unused.get(at, Role.SETTING) for at in range(len(columns)))
        )

    lettered = [at for at in filled if any(map(str.isalpha, "".join(columns[at])))] or filled
    yield with_roles(dict.fromkeys(lettered, Role.WORD)) if filled else layout
    numbered = [
        at
        for at in filled
        if all(map(is_marked, columns[at])) or (at and columns[at - 1] and at - 1 not in filled)
    ]
    # Only a table keeps the first column's numbers in its cells.
    lost_numbers = layout.habits.are_marked and layout.separator.mark not in DELIMITERS
    if len(filled) < 2 or len(numbered) + lost_numbers > 1:
        return

    named = dict(enumerate(map(role_named, layout.names)))
    height = max(map(len, columns))

    def promise(at: int) -> float:
        cells = columns[at]
        found = sum(cell in layout.habits.found for cell in cells)
        looks = fmean(map(wordliness, cells)) * len(set(cells)) / height
        return looks + found / height + (named.get(at) is Role.WORD) - at / 100

    for word_at in sorted(filled, key=promise, reverse=True)[:_MOST_WORD_COLUMNS]:
        if word_at or layout.separator.mark != CLUE_MARK:  # what follows a colon is never unused
            yield with_roles({word_at: Role.WORD})
        others = [at for at in filled if at != word_at]
        usable = [at for at in others if 2 * len(set(columns[at])) >= height] or others
        named_clues = [at for at in others if named.get(at) is Role.CLUE]
        beside = min(usable, key=lambda at: (at < word_at, abs(at - word_at)))
        wordiest = min(usable, key=lambda at: fmean(map(wordliness, columns[at])))
        for clue_at in named_clues[:1] or dict.fromkeys([beside, wordiest]):
            yield with_roles({word_at: Role.WORD, clue_at: Role.CLUE})

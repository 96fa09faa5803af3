"""The few layouts that could explain the first lines of a word list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordsearch.reader.account import Role
from wordsearch.reader.line_kinds import Kind, Line, is_sentence
from wordsearch.reader.list_layouts.habits import habits_of
from wordsearch.reader.list_layouts.layout import Context, ListLayout
from wordsearch.reader.list_layouts.separators import BEFORE_CLUE, separators
from wordsearch.reader.list_layouts.wordliness import wordliness
from wordsearch.reader.markers import are_markers, has_marker
from wordsearch.reader.telltales import role_named
from wordsearch.reader.weighing import mean
from wordsearch.reader.word_forms import are_endings

_ANKI_COLUMN = re.compile(r"#(\w+) column:([1-9]\d?)")
_TYPED_COMMA = re.compile(r"[^,;:|\t]*, ")
_MOST_WORD_COLUMNS = 3  # tried as the one that holds the words

Columns = Sequence[Sequence[str]]


def with_each_separator(sample: Sequence[Line], context: Context) -> Iterator[ListLayout]:
    """Yield a layout for each separator, in which every column holds words."""
    habits = habits_of(sample)
    texts = [line.text for line in sample if line.kind is Kind.TEXT]
    if not habits.sentences:
        texts = [text for text in texts if not _has_commas_of_prose(text)] or texts
    settings = [line.text for line in sample if line.kind is Kind.EXPORT_SETTING]
    named = {int(number) - 1: name for name, number in _ANKI_COLUMN.findall("\n".join(settings))}
    for separator in separators(texts, settings):
        names = tuple(named.get(at, "") for at in range(separator.width))
        yield ListLayout(habits, context, separator, (Role.WORD,) * separator.width, names)


def _has_commas_of_prose(text: str) -> bool:
    return is_sentence(text.strip()) and _TYPED_COMMA.match(text) is not None


def with_column_roles(sample: Sequence[Line], layout: ListLayout) -> Iterator[ListLayout]:
    """Yield the layout with all columns as words, and with each likely word and clue column."""
    columns = layout.cells_by_column(sample)
    filled = [at for at, cells in enumerate(columns) if not are_markers(cells)]
    endings = tuple(at for at in filled if at - 1 in filled and _holds_endings(columns, at, layout))
    filled = [at for at in filled if at not in endings]
    if layout.separator.between == BEFORE_CLUE and 0 in filled and columns[1]:
        filled = [0, 1]  # "seven: 7" has a clue, and no marker
    filled = filled or [at for at, cells in enumerate(columns) if cells]
    if not filled:
        yield layout
        return

    def with_roles(used: dict[int, Role]) -> ListLayout:
        # An empty column, or one of markers or endings, only says how the table is set.
        roles = dict.fromkeys(range(len(columns)), Role.SETTING)
        roles |= dict.fromkeys(filled, Role.PASSED_OVER) | used
        return replace(layout, columns=tuple(roles.values()), ending_columns=endings)

    lettered = [at for at in filled if any(map(str.isalpha, "".join(columns[at])))]
    yield with_roles(dict.fromkeys(lettered or filled, Role.WORD))
    if len(filled) < 2 or _count_numbered(columns, filled, layout) > 1:
        return
    likeliest = sorted(filled, key=lambda at: -_promise_as_words(columns, at, layout))
    for word_at in likeliest[:_MOST_WORD_COLUMNS]:
        if word_at or layout.separator.between != BEFORE_CLUE:  # what follows a colon is used
            yield with_roles({word_at: Role.WORD})
        others = [at for at in filled if at != word_at]
        for clue_at in _likely_clue_columns(columns, others, word_at, layout):
            yield with_roles({word_at: Role.WORD, clue_at: Role.CLUE})


def _holds_endings(columns: Columns, at: int, layout: ListLayout) -> bool:
    return are_endings(columns[at]) and role_named(layout.names[at]) is not Role.CLUE


def _count_numbered(columns: Columns, filled: Sequence[int], layout: ListLayout) -> int:
    """Count the columns with markers, in their cells or in the column before."""
    count = sum(
        all(map(has_marker, columns[at])) or bool(at and columns[at - 1] and at - 1 not in filled)
        for at in filled
    )
    first_lost_them = layout.habits.markers and not layout.separator.is_delimiter
    return count + first_lost_them


def _promise_as_words(columns: Columns, at: int, layout: ListLayout) -> float:
    cells, height = columns[at], max(map(len, columns))
    looks = mean(map(wordliness, cells)) * len(set(cells)) / height
    found = sum(cell in layout.context.found for cell in cells) / height
    return looks + found + (role_named(layout.names[at]) is Role.WORD) - at / 100


def _likely_clue_columns(
    columns: Columns, others: Sequence[int], word_at: int, layout: ListLayout
) -> list[int]:
    """Return the one that is named so, or else the one beside the words and the wordiest."""
    if named := [at for at in others if role_named(layout.names[at]) is Role.CLUE]:
        return named[:1]
    height = max(map(len, columns))
    varied = [at for at in others if 2 * len(set(columns[at])) >= height] or others
    beside = min(varied, key=lambda at: (at < word_at, abs(at - word_at)))
    wordiest = min(varied, key=lambda at: mean(map(wordliness, columns[at])))
    return list(dict.fromkeys([beside, wordiest]))

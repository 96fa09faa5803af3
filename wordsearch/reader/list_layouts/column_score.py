"""What the roles of a table's columns add to the worth of each of its lines."""

import re
from collections.abc import Sequence

from wordsearch.core.picture_clues import picture_clue
from wordsearch.reader.account import Role
from wordsearch.reader.line_kinds import Kind, Line, is_quoted
from wordsearch.reader.list_layouts.layout import ListLayout
from wordsearch.reader.list_layouts.pieces import one_word
from wordsearch.reader.list_layouts.separators import (
    PUNCTUATION,
    WIDE_GAP,
    WORD_THEN_CLUE,
    Separator,
)
from wordsearch.reader.list_layouts.wordliness import wordliness
from wordsearch.reader.telltales import LANGUAGE, SMALL_WORD, role_named
from wordsearch.reader.weighing import mean, share, weight_of

_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")
_FOR_HAVING_COLUMNS = 0.001  # of two equal layouts, the one with columns gives the user more say


def worth_of_columns(sample: Sequence[Line], layout: ListLayout) -> float:
    if len(layout.columns) == 1:
        return 0
    columns = layout.cells_by_column(sample)
    worth = _FOR_HAVING_COLUMNS + _worth_of_names(layout) - _cost_of_unused(columns, layout)
    if layout.has_clues:
        return worth + _worth_of_clue_column(sample, columns, layout)
    suits_words = layout.separator.is_delimiter or layout.separator.between == WIDE_GAP
    are_translations = not suits_words or any(map(LANGUAGE.fullmatch, layout.names))
    return worth + weight_of((-0.3, are_translations and layout.columns.count(Role.WORD) > 1))


def _worth_of_names(layout: ListLayout) -> float:
    """Reward a column that is used as its name says."""
    named = list(map(role_named, layout.names))
    worth = 0.0
    for role, named_role in zip(layout.columns, named, strict=True):
        if role in (Role.WORD, Role.CLUE) and named_role:
            worth += 0.5 if named_role is role else -0.3
        elif role is Role.WORD and Role.WORD in named:
            worth -= 0.3
    return worth


def _cost_of_unused(columns: Sequence[Sequence[str]], layout: ListLayout) -> float:
    """Charge for unused columns like words. Tags would repeat, and notes be few or long."""
    unused = [
        cells
        for cells, role, name in zip(columns, layout.columns, layout.names, strict=True)
        if role is Role.PASSED_OVER and not role_named(name)
    ]
    height = max(map(len, columns))
    could_be_words = any(
        3 * len(cells) >= height
        and len(set(cells)) > 0.8 * len(cells)
        and share(cell.count(" ") < 3 and not _DATE.fullmatch(cell) for cell in cells) > 0.5
        for cells in unused
    )
    clues = columns[layout.columns.index(Role.CLUE)] if layout.has_clues else []
    so_could_the_clues = could_be_words and mean(map(wordliness, clues)) > 0.7
    found = sum(share(one_word(cell) in layout.context.found for cell in cells) for cells in unused)
    return found + weight_of((0.2, could_be_words), (0.15, so_could_the_clues))


def _worth_of_clue_column(
    sample: Sequence[Line], columns: Sequence[Sequence[str]], layout: ListLayout
) -> float:
    clue_at, separator = layout.columns.index(Role.CLUE), layout.separator
    comes_first = Role.WORD in layout.columns[clue_at:]
    holds_codes = len(columns) > 2 and all(len(cell) < 3 for cell in columns[clue_at])
    follows_quoted_word = any(is_quoted(line.text) and line.text[-1] != '"' for line in sample)
    # In "Hund: 🐕 dog", the emoji is a picture, and no bullet before the word to hide.
    has_pictures = len(columns) == 2 and share(map(picture_clue, columns[clue_at])) > 0.5
    return weight_of(
        (2, has_pictures and not comes_first),
        (2, follows_quoted_word and separator == WORD_THEN_CLUE and not comes_first),
        (0.1, separator.between_rows),
        (-0.18, comes_first),
        (-0.4, holds_codes or all(map(_DATE.fullmatch, columns[clue_at]))),
        (-0.6 * _share_running_over(sample, separator), not separator.between_rows),
    )


def _share_running_over(sample: Sequence[Line], separator: Separator) -> float:
    """Return the share of lines with too many cells that are more words, and not a clue's end."""
    if separator.between not in PUNCTUATION:
        return 0
    width, one_wider = separator.width, Separator(separator.between, separator.width + 1)
    rows = [one_wider.cells(line.text) for line in sample if line.kind is Kind.TEXT]
    return share(
        any(row[width:])
        and " " not in row[width - 1]
        and not SMALL_WORD.fullmatch(row[width].partition(" ")[0])
        for row in rows
    )

"""The lines at the top of a list that are no entries: a title, and a header that names columns."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordsearch.reader.account import Role
from wordsearch.reader.line_kinds import Case, Kind, Line, bare, case_of, is_quoted, is_sentence
from wordsearch.reader.list_layouts.layout import ListLayout
from wordsearch.reader.list_layouts.separators import BEFORE_CLUE
from wordsearch.reader.markers import has_marker, is_marker
from wordsearch.reader.telltales import (
    FORM_FIELD,
    LANGUAGE,
    LEAD,
    LONE_HEADER,
    TITLE_WORD,
    is_column_name,
    role_named,
)
from wordsearch.reader.weighing import nearly_all, share, weight_of

_MOST_LINES = 4
_ENOUGH = 0.7  # evidence that a line is no entry
_CLEAR = 1  # above a header with so much, lines need none of their own
_CLOSE = 0.12  # evidence this near to enough leaves a doubt
_RULED_OUT = -1
_BETWEEN_CELLS = re.compile(r"[\t|]|[,;]\S|  |: | [-–—=] ")


class ListHead(NamedTuple):
    roles: dict[int, Role]  # by the line's index
    names: tuple[str, ...]  # of the columns, if there is a header
    doubt: tuple[Line, Role] | None  # a line, and the other role that it may have


def head_of(sample: Sequence[Line], layout: ListLayout) -> ListHead:
    """Take the longest run of top lines that ends in one unlike those below it."""
    lines = [line for line in sample if line.kind is Kind.TEXT and line.at not in layout.fixed]
    lines[:9] = [line for line in lines[:9] if not _is_instruction(line)]
    if (first_word := layout.habits.clues_below_from) is not None:
        above = [line for line in lines if line.at < first_word]
        return ListHead(*_roles_and_names(above, layout), None)
    evidence = [_evidence(lines, at, sample, layout) for at in range(min(len(lines), _MOST_LINES))]
    length = 0
    for at, weight in enumerate(evidence):
        is_clear = weight >= _CLEAR and _could_be_header(lines[at], layout)
        needed_above = -0.3 if is_clear else 0.25
        if weight >= _ENOUGH and all(earlier >= needed_above for earlier in evidence[length:at]):
            length = at + 1

    doubt = None
    if length and evidence[length - 1] < _ENOUGH + _CLOSE:
        doubt = lines[length - 1], Role.WORD
    elif lines and not length and evidence[0] > _ENOUGH - _CLOSE:
        doubt = lines[0], Role.PASSED_OVER if _could_be_header(lines[0], layout) else Role.TITLE
    return ListHead(*_roles_and_names(lines[:length], layout), doubt)


def _roles_and_names(
    head: Sequence[Line], layout: ListLayout
) -> tuple[dict[int, Role], tuple[str, ...]]:
    """Take the first line that is no header as the title, and the best known header's names."""
    roles: dict[int, Role] = {}
    names: tuple[str, ...] = ()
    for line in head:
        cells = layout.cells(line)
        if _could_be_header(line, layout) and (line is head[-1] or all(cells)):
            # A header that only its looks gave away might be an entry, so it is named.
            is_known = len(cells) == 1 or any(map(is_column_name, cells))
            roles[line.at] = Role.SETTING if is_known else Role.PASSED_OVER
            names = max(tuple(cells), names, key=lambda some: sum(map(is_column_name, some)))
        else:
            has_title = layout.context.has_title or Role.TITLE in roles.values()
            is_to_fill_in = FORM_FIELD.fullmatch(bare(line.text))
            roles[line.at] = Role.PASSED_OVER if has_title or is_to_fill_in else Role.TITLE
    return roles, names


def _evidence(lines: Sequence[Line], at: int, sample: Sequence[Line], layout: ListLayout) -> float:
    """Weigh the signs that one of the first lines is no entry."""
    line, body = lines[at], lines[at + 1 :]
    habits, context = layout.habits, layout.context
    is_under_label = sample[0].kind is Kind.LABEL and is_quoted(line.text)
    if is_under_label or _is_surely_an_entry(line, body, layout):
        return _RULED_OUT
    parts = [part for word, _ in layout.entries(line.text) for part in word.split()]
    is_mostly_found = share(part in context.found for part in parts) > 0.5
    grid_at = context.grid_at or 0
    is_above_grid = line.at < grid_at and (not body or body[-1].at >= grid_at)
    if not body:  # a grid without words may still have a title
        return 0.9 if is_above_grid and at < 2 and not is_mostly_found else 0

    below = sample[sample.index(line) + 1]
    is_set_off = _sets_off_a_title(below, layout)
    stands_apart = is_set_off or below.gap > habits.gap
    only_others_have_markers = nearly_all(has_marker(b.text, habits.bare_markers) for b in body)
    others_are_found = context.grid_at is not None and len(context.found) > len(body) / 2
    evidence = weight_of(
        (0.5 if at else 0.72, stands_apart),
        (0.3, is_set_off),
        (0.7, is_above_grid),
        (0.85, only_others_have_markers),
        (0.25, others_are_found),
        (-1.5, is_mostly_found),
    )
    cells, rows = layout.cells(line), list(map(layout.cells, body))
    if sum(map(bool, cells)) > 1 and _could_be_header(line, layout):
        return evidence + _evidence_of_header(cells, rows)
    return evidence + _evidence_of_title(line, rows, layout)


def _evidence_of_title(line: Line, rows: list[list[str]], layout: ListLayout) -> float:
    text, grid_at = bare(line.text), layout.context.grid_at
    words = [next(filter(None, row), "").strip() for row in rows]
    is_lone_header = _could_be_header(line, layout)
    speaks_of_a_list = TITLE_WORD.search(text) and not nearly_all(map(TITLE_WORD.search, words))
    case = case_of(text)
    has_other_case = case is not Case.SMALL and nearly_all(case_of(w) is not case for w in words)
    is_the_only_phrase = " " in text and nearly_all(" " not in w or "," in w for w in words)
    others_hold_more = nearly_all(sum(map(bool, row)) > 1 or "," in row[0] for row in rows)
    holds_several_words = sum(map(text.count, ",;\t")) > 1
    has_clue = layout.separator.between == BEFORE_CLUE and len(layout.cells(line)) > 1
    has_clue_too = has_clue and any(len(row) > 1 for row in rows)
    return weight_of(
        (0.75, is_lone_header),
        (0.6, speaks_of_a_list),
        (0.35, others_hold_more and ":" not in text),
        (0.25, has_other_case),
        (0.25, is_the_only_phrase),
        (0.15, is_the_only_phrase and has_other_case and text.istitle()),
        (-0.25, layout.context.has_title),
        (-0.5, grid_at is not None and line.at >= grid_at and not is_lone_header),
        (-0.3, text.islower() and not is_lone_header),
        (-0.6, holds_several_words),
        (-0.6, has_clue_too),
    )


def _evidence_of_header(cells: list[str], rows: list[list[str]]) -> float:
    names = list(filter(None, cells))
    columns = [
        (name, [row[at] for row in rows if at < len(row) and row[at]])
        for at, name in enumerate(cells)
        if name
    ]

    def some_column_differs(holds: Callable[[str], bool]) -> bool:
        """Tell whether something holds for a column's cells, but not for its name."""
        return any(nearly_all(map(holds, column)) and not holds(name) for name, column in columns)

    known, roles = share(map(is_column_name, names)), set(map(role_named, names))
    heads_tags = any(name not in tags and 2 * len(set(tags)) <= len(tags) for name, tags in columns)
    return weight_of(
        (0.9 * known**2, known),
        (0.3, Role.WORD in roles),
        (0.5, {Role.WORD, Role.CLUE} <= roles),
        (0.5, sum(bool(LANGUAGE.fullmatch(name)) for name in names) > 1),
        (0.7, some_column_differs(is_marker)),
        (0.4, rows[1:] and some_column_differs(lambda cell: any(map(str.isdigit, cell)))),
        (0.25, some_column_differs(lambda cell: case_of(cell) is Case.SMALL)),
        (0.25, some_column_differs(lambda cell: cell.count(" ") > 1)),
        (0.3, heads_tags),
        (-0.3, not known),
        (-1, not known and share(sum(map(bool, row)) > 1 for row in rows) < 0.5),
        (-1, any(name.count(" ") > 2 or is_marker(name) for name in names)),
    )


def _is_surely_an_entry(line: Line, body: Sequence[Line], layout: ListLayout) -> bool:
    if has_marker(line.text, layout.habits.bare_markers) or LEAD.match(line.text):
        return True
    heads_a_paragraph = body and not body[0].gap and body[0].at == line.at + 1
    if layout.habits.subheadings and heads_a_paragraph:  # it is passed over with the others
        return True
    if is_quoted(line.text):
        # Quotes keep a word whole, unless a spreadsheet put them there.
        all_are_quoted = nearly_all(other.text.startswith('"') for other in body)
        is_from_a_sheet = "," in line.text or all_are_quoted or layout.context.grid_at is not None
        if '": ' in line.text or not is_from_a_sheet:
            return True
    is_found = not layout.context.found.isdisjoint([bare(line.text), *layout.cells(line)])
    is_named = (
        _could_be_header(line, layout)
        and share(map(is_column_name, filter(None, layout.cells(line)))) > 0.3
    )
    return is_found and not (is_named or TITLE_WORD.search(line.text))


def _sets_off_a_title(below: Line, layout: ListLayout) -> bool:
    """Tell whether a line is one that follows a title: an underline, an instruction, a label."""
    if below.kind is Kind.LABEL:
        return ":" in below.text or case_of(below.text) is not layout.habits.case
    return below.kind in (Kind.DRAWN, Kind.PROSE) or _is_instruction(below)


def _is_instruction(line: Line) -> bool:
    """Tell whether a line is too much of a sentence for a title."""
    text = bare(line.text)
    is_long = text.endswith(".") or text.count(" ") > 5
    return is_sentence(text) and is_long and not _BETWEEN_CELLS.search(text)


def _could_be_header(line: Line, layout: ListLayout) -> bool:
    names = [cell.strip(' \t,;"') for cell in layout.cells(line) if cell]
    if len(names) == 1:
        return LONE_HEADER.fullmatch(names[0]) is not None
    return layout.separator.between != BEFORE_CLUE or all(map(is_column_name, names))

"""The lines at the top of a list that are no entries: a title, and the names of columns."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from wordsearch.reader.account import Role
from wordsearch.reader.kinds import Kind, Line, bare, case_of, is_quoted, is_sentence
from wordsearch.reader.list_layout import ListLayout
from wordsearch.reader.pieces import is_marked, is_only_a_mark
from wordsearch.reader.separators import CLUE_MARK
from wordsearch.reader.vocabulary import (
    LEAD,
    ONE_COLUMN_NAME,
    TITLE_WORD,
    is_column_name,
    role_named,
)

T = TypeVar("T")

_MOST_LINES = 4
_ENOUGH = 0.7  # evidence that makes a line part of the head
_DOUBT = 0.12  # evidence this near to enough leaves a doubt


class Head(NamedTuple):
    roles: dict[int, Role]  # by the line's index
    names: tuple[str, ...] = ()
    doubt: tuple[Line, Role] | None = None  # a line, and the other role that it may have


def head_of(sample: Sequence[Line], layout: ListLayout, grid_at: int, has_title: bool) -> Head:
    """Take the longest run of top lines that ends in one unlike those below it.

    `grid_at` is the index of a grid's first row, if the text has one. Where the list `has_title`
    already, a line needs more evidence.
    """
    has_title = has_title or any(line.kind is Kind.TITLE for line in sample[:1])
    texts = [line for line in sample if line.kind is Kind.TEXT and line.at not in layout.fixed]
    texts = [line for line in texts[:9] if not _is_instruction(line, layout)] + texts[9:]
    weighed = [
        (_evidence(texts, count, sample, layout, grid_at, has_title), line)
        for count, line in enumerate(texts[:_MOST_LINES], 1)
    ]
    count = 0
    for number, (evidence, _) in enumerate(weighed, 1):
        above = weighed[count : number - 1]
        needed = 0.25 if evidence < 1 else -0.3  # clear column names speak for the lines above
        if evidence >= _ENOUGH and all(earlier >= needed for earlier, _ in above):
            count = number

    roles: dict[int, Role] = {}
    names: tuple[str, ...] = ()
    for line in texts[:count]:
        cells = next(layout.rows(line.text))
        if _is_header(cells, layout) and (line is texts[count - 1] or all(cells)):
            roles[line.at] = Role.SETTING
            if sum(map(is_column_name, cells)) >= sum(map(is_column_name, names)):
                names = tuple(cells)
        else:
            roles[line.at] = Role.PASSED_OVER if has_title else Role.TITLE
            has_title = True

    doubt = None
    if count and weighed[count - 1][0] < _ENOUGH + _DOUBT:
        doubt = texts[count - 1], Role.WORD
    elif weighed and not count and weighed[0][0] > _ENOUGH - _DOUBT:
        is_header = _is_header(next(layout.rows(texts[0].text)), layout)
        doubt = texts[0], Role.PASSED_OVER if is_header else Role.TITLE
    return Head(roles, names, doubt)


def _is_instruction(line: Line, layout: ListLayout) -> bool:
    """Tell whether a line is a whole sentence, which is too long for a title."""
    text = bare(line.text)
    is_whole = not any(word and clue for word, clue in layout.entries(line.text))
    return is_sentence(text) and (text.endswith(".") or text.count(" ") > 5) and is_whole


def _is_header(cells: list[str], layout: ListLayout) -> bool:
    filled = [cell.strip(' \t,;"') for cell in cells if cell]
    if len(filled) == 1:
        return bool(ONE_COLUMN_NAME.fullmatch(filled[0]) and is_column_name(filled[0]))
    return layout.separator.mark != CLUE_MARK or all(map(is_column_name, filled))


def _evidence(
    texts: Sequence[Line],
    count: int,
    sample: Sequence[Line],
    layout: ListLayout,
    grid_at: int,
    has_title: bool,
) -> float:
    """Weigh the signs that the last of the first `count` lines is no entry."""
    habits, line, body = layout.habits, texts[count - 1], texts[count:]
    cells = next(layout.rows(line.text))
    is_header = _is_header(cells, layout)
    if is_marked(line.text, habits.doubtful_marks) or LEAD.match(line.text):
        return -1
    # A spreadsheet quotes a title for its commas, or because it quotes every cell.
    needs_quotes = (
        "," in line.text
        or habits.are_in_puzzle
        or _most(body, lambda other: other.text.startswith('"'))
    )
    if is_quoted(line.text) and not (needs_quotes and '": ' not in line.text):
        return -1
    if not habits.found.isdisjoint([bare(line.text), *cells]) and not is_header:
        return -1
    is_above_grid = line.at < grid_at and (not body or body[-1].at >= grid_at)
    if not body:  # a grid without words may still have a title
        return 0.9 if is_above_grid and count < 3 and not _has_found_word(line, layout) else 0

    rows = [next(layout.rows(other.text)) for other in body]
    below = sample[sample.index(line) + 1]
    is_label = below.kind is Kind.LABEL and (
        ":" in below.text or case_of(below.text) != habits.case
    )
    is_set_off = (
        is_label or below.kind in (Kind.DRAWN, Kind.PROSE) or _is_instruction(below, layout)
    )
    signs = [
        (0.72 if count == 1 else 0.5, is_set_off or below.gap > habits.gap),
        (0.3, is_set_off),
        (0.5, is_above_grid),
        (0.85, _most(body, lambda other: is_marked(other.text, habits.doubtful_marks))),
        (0.25, len(habits.found) > len(body) / 2),
        (-1, _has_found_word(line, layout)),
    ]
    if sum(map(bool, cells)) > 1 and is_header:
        signs += _signs_of_a_header(cells, rows)
    else:
        signs += [*_signs_of_a_title(bare(line.text), rows, layout), (-0.25, has_title)]
    return sum(weight for weight, is_there in signs if is_there)


def _signs_of_a_title(
    text: str, rows: list[list[str]], layout: ListLayout
) -> list[tuple[float, bool]]:
    firsts = [next(filter(None, row), "").strip() for row in rows]
    return [
        (0.6, bool(TITLE_WORD.search(text)) and not _most(firsts, TITLE_WORD.search)),
        (0.75, _is_header([text], layout)),
        (
            0.25,
            case_of(text) != "a" and _most(firsts, lambda first: case_of(first) != case_of(text)),
        ),
        (0.25, " " in text and _most(firsts, lambda first: " " not in first or "," in first)),
        (
            0.35,
            ":" not in text and _most(rows, lambda row: sum(map(bool, row)) > 1 or "," in row[0]),
        ),
        (-0.3, text.islower() and not _is_header([text], layout)),
        (-0.6, sum(map(text.count, ",;\t")) > 1),
        (-0.6, len(layout.separator.cells(text)) > 1 and layout.separator.mark == CLUE_MARK),
    ]


def _signs_of_a_header(cells: list[str], rows: list[list[str]]) -> list[tuple[float, bool]]:
    named = [
        (name, [row[at] for row in rows if at < len(row) and row[at]])
        for at, name in enumerate(cells)
        if name
    ]
    known = sum(is_column_name(name) for name, _ in named) / len(named)

    def any_column(is_unlike: Callable[[str, str], object]) -> bool:
        return any(_most(column, lambda cell: is_unlike(name, cell)) for name, column in named)  # noqa: B023

    return [
        (0.9 * known**2, True),
        (0.25, any_column(lambda name, cell: case_of(name) != "a" and case_of(cell) == "a")),
        (0.25, any_column(lambda name, cell: " " not in name and cell.count(" ") > 1)),
        (0.7, any_column(lambda name, cell: is_only_a_mark(cell) and not is_only_a_mark(name))),
        (0.5, {Role.WORD, Role.CLUE} <= {role_named(name) for name in cells}),
        (0.3, Role.WORD in map(role_named, cells)),
        (
            0.4,
            len(rows) > 1
            and any_column(lambda name, cell: _has_digit(cell) and not _has_digit(name)),
        ),
        (
            0.3,
            any(
                name not in column and 2 * len(set(column)) <= len(column) for name, column in named
            ),
        ),
        (-0.3, not known),
        (-1, any(name.count(" ") > 2 or is_only_a_mark(name) for name, _ in named)),
    ]


def _has_found_word(line: Line, layout: ListLayout) -> bool:
    """Tell whether over half of a line's words lie in the grid."""
    words = [part for word, _ in layout.entries(line.text) for part in word.split()]
    return 2 * sum(word in layout.habits.found for word in words) > len(words)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _most(items: Sequence[T], holds: Callable[[T], object]) -> bool:
    return bool(items) and sum(bool(holds(item)) for item in items) >= 0.8 * len(items)

"""The ways in which a table might hold a book's lists."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from wordsearch.formats.fields import quoted_field
from wordsearch.reader.account import Choices, Column, ListsRun, Role
from wordsearch.reader.book_layouts import BookLayout, Section
from wordsearch.reader.kinds import Kind, Line, title_of
from wordsearch.reader.pieces import are_marks, one_word
from wordsearch.reader.separators import DELIMITERS, Separator
from wordsearch.reader.vocabulary import TITLE_WORD, role_named

Table = dict[int, list[str]]  # each line's cells, by its index
_ANY_WIDTH = 10_000


def in_a_table(
    lines: Sequence[Line], chosen: Mapping[int, Role], choices: Choices
) -> Iterator[BookLayout]:
    """Propose a row for each word, a row for each list, and a column for each list."""
    others = (Kind.DRAWN, Kind.EXPORT_SETTING, Kind.PROSE)
    roles = {line.at: Role.PASSED_OVER for line in lines if line.kind in others}
    roles = {at: role for at, role in (roles | dict(chosen)).items() if role is Role.PASSED_OVER}
    lines = [line for line in lines if line.at not in roles]
    mark = max(DELIMITERS, key=lambda mark: sum(mark in line.text for line in lines[:50]))
    table = {line.at: Separator(mark, _ANY_WIDTH).cells(line.text) for line in lines}
    title = ""
    if len(lines) > 2 and sum(map(bool, table[lines[0].at])) == 1:
        title, roles[lines[0].at] = title_of(lines[0].text), Role.TITLE
        del table[lines[0].at]
    rows = list(table.values())[:50]
    if not rows or len(rows[0]) < 2 or sum(len(row) > 1 for row in rows) < 0.6 * len(rows):
        return
    widths = list(map(len, table.values()))
    if max(widths) * len(widths) > 20 * sum(widths):
        return  # one long line among many short ones
    is_typed = mark == "," and ", " in lines[-1].text
    layouts = [_by_word(table, choices)]
    if mark == "\t" or 2 * sum(": " in row[0] for row in rows) <= len(rows):  # not "Pets: cat, dog"
        layouts += [_across(table, choices), _down(table, choices)]
    for layout in layouts:
        if layout and choices.lists_run in (None, layout.lists_run):
            layout.roles = dict.fromkeys(table, Role.WORD) | layout.roles | roles
            layout.title = title
            if layout.lists_run is (ListsRun.ACROSS if is_typed else ListsRun.DOWN):
                layout.certainty += 0.2 if is_typed else 0.05
            yield layout


def _by_word(table: Table, choices: Choices) -> BookLayout | None:
    """Read rows of a title, a word and perhaps its clue. An empty title is the one above."""
    header, rows = _without_header(table)
    columns = _columns_of(rows)
    roles = [role_named(name) or Role.PASSED_OVER for name in header]
    if Role.WORD not in roles or Role.TITLE not in roles:
        filled = [at for at, cells in enumerate(columns) if not are_marks(cells)]
        usual = dict(zip(filled, (Role.TITLE, Role.WORD, Role.CLUE), strict=False))
        roles = [usual.get(at, Role.PASSED_OVER) for at in range(len(columns))]
    roles = _padded(choices.columns or roles, len(columns))
    if Role.TITLE not in roles or roles.count(Role.WORD) != 1:
        return None
    roles = [role if roles.index(role) == at else Role.PASSED_OVER for at, role in enumerate(roles)]
    sections: dict[str, Section] = {}
    title = ""
    for row in rows:
        cell_of = dict(zip(roles, row, strict=False))
        title = cell_of.get(Role.TITLE) or title
        word, clue = one_word(cell_of.get(Role.WORD, "")), cell_of.get(Role.CLUE, "")
        texts = sections.setdefault(title, Section(title)).texts
        if word:
            texts.append(f"{quoted_field(word)}: {clue}" if clue else word)
    sizes = sorted(len(section.texts) for section in sections.values())
    is_told = (header and len(header) < 5) or (choices.columns and Role.CLUE in roles)
    if sizes[len(sizes) // 4] < 2 and not (is_told and sizes[-1] > 1):
        return None
    head = {next(iter(table)): Role.SETTING} if header else {}
    return BookLayout(list(sections.values()), head, "", 1, _described(roles, header, columns))


def _across(table: Table, choices: Choices) -> BookLayout | None:
    header, rows = _without_header(table)
    columns = _columns_of(rows)
    first = next((at for at, cells in enumerate(columns) if not are_marks(cells)), 0)
    usual = [*[Role.SETTING] * first, Role.TITLE, *[Role.WORD] * (len(columns) - first - 1)]
    roles = _padded(choices.columns or usual, len(columns))
    if Role.TITLE not in roles:
        return None
    sections = []
    for row in rows:
        cells = list(zip(roles, row, strict=False))
        title = next((cell for role, cell in cells if role is Role.TITLE), "")
        sections.append(_section(title, [cell for role, cell in cells if role is Role.WORD]))
    head = {next(iter(table)): Role.SETTING} if header else {}
    described = _described(roles, header, columns)
    return BookLayout(sections, head, "", 0.3 if header else 0, described, ListsRun.ACROSS)


def _down(table: Table, choices: Choices) -> BookLayout | None:
    titles, *rows = table.values()
    columns = [column[1:] for column in _columns_of([titles, *rows])]
    usual = [Role.SETTING if are_marks(cells) else Role.WORD for cells in columns]
    roles = _padded(choices.columns or usual, len(columns))
    sections = [
        _section(title, cells)
        for title, cells, role in zip_longest(titles, columns, roles, fillvalue="")
        if role is Role.WORD
    ]
    if not sections or (Role.TITLE in roles and not choices.lists_run):
        return None
    head = {next(iter(table)): Role.TITLE}
    return BookLayout(sections, head, "", 0, _described(roles, titles, columns), ListsRun.DOWN)


def _section(title: str, cells: Sequence[str]) -> Section:
    """Make a list of a table's cells. Empty ones count against it, unless they come last."""
    texts = list(cells)
    while texts and not texts[-1]:
        texts.pop()
    return Section(title.rstrip(":"), texts)


def _without_header(table: Table) -> tuple[list[str], list[list[str]]]:
    first, *rest = table.values()
    # "Week 1" is a list's title, but "Word 1" is a column's name.
    named = [role_named(name) for name in first if name and not TITLE_WORD.search(name)]
    is_header = (
        rest and {Role.TITLE, Role.WORD} <= set(named) and 2 * named.count(None) <= len(named)
    )
    return (first, rest) if is_header else ([], [first, *rest])


def _columns_of(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def _padded(roles: Sequence[Role], width: int) -> list[Role]:
    return [*roles, *[Role.PASSED_OVER] * width][:width]


def _described(
    roles: Sequence[Role], names: Sequence[str], columns: Sequence[Sequence[str]]
) -> tuple[Column, ...]:
    return tuple(
        Column(role, "".join(names[at : at + 1]), tuple(filter(None, columns[at][:3])))
        for at, role in enumerate(roles)
    )

"""Books in a table: a row for each word, a row for each list, or a column for each list."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, takewhile, zip_longest

from wordsearch.formats.fields import quoted_field
from wordsearch.reader.account import Choices, ListsRun, Role, column_of
from wordsearch.reader.book_layouts.layout import BookLayout, Section
from wordsearch.reader.book_layouts.setting_cells import (
    part_setting_cells,
    settings_in_row,
    with_setting_columns,
)
from wordsearch.reader.line_kinds import Kind, Line, title_of
from wordsearch.reader.list_layouts.pieces import one_word
from wordsearch.reader.list_layouts.separators import DELIMITERS, Separator
from wordsearch.reader.list_settings import setting_named
from wordsearch.reader.markers import are_markers
from wordsearch.reader.telltales import TITLE_WORD, role_named
from wordsearch.reader.weighing import share

_ANY_WIDTH = 10_000
_SAMPLE = 50  # lines
_NO_ROWS = (Kind.DRAWN, Kind.EXPORT_SETTING, Kind.PROSE)


class _Table:
    def __init__(self, first: Line, rows: list[list[str]], has_header: bool) -> None:
        self.first = first
        width = max(map(len, rows))
        self.header = rows[0] + [""] * (width - len(rows[0])) if has_header else []
        self.rows = rows[1:] if has_header else rows
        self.columns = [list(cells) for cells in zip_longest(*self.rows, fillvalue="")]
        self.columns += [[] for _ in range(width - len(self.columns))]

    def roles(self, guessed: Sequence[Role], choices: Choices) -> list[Role]:
        """Return a role for every column: the user's, or else those guessed."""
        return list((Choices(columns=tuple(guessed)) | choices).roles_of_columns(len(self.columns)))

    def layout(self, sections: list[Section], roles: list[Role], header: Role) -> BookLayout:
        columns = tuple(
            column_of(role, cells, "".join(self.header[at : at + 1]))
            for at, (role, cells) in enumerate(zip(roles, self.columns, strict=True))
        )
        return BookLayout(sections, {self.first.at: header} if self.header else {}, columns=columns)


def in_a_table(
    lines: Sequence[Line], chosen: Mapping[int, Role], choices: Choices
) -> Iterator[BookLayout]:
    roles = {line.at: Role.PASSED_OVER for line in lines if line.kind in _NO_ROWS}
    roles = {at: role for at, role in (roles | dict(chosen)).items() if role is not Role.WORD}
    # A table has its titles in its cells, so a whole line can only be the book's.
    titles = [line for line in lines if roles.get(line.at) is Role.TITLE]
    roles |= {line.at: Role.PASSED_OVER for line in titles[1:]}
    lines = [line for line in lines if line.at not in roles]
    delimiter = max(DELIMITERS, key=lambda d: sum(d in line.text for line in lines[:_SAMPLE]))
    if share(delimiter in line.text for line in lines[1:_SAMPLE] or lines) < 0.6:
        return
    rows = [Separator(delimiter, _ANY_WIDTH).cells(line.text) for line in lines]
    title = title_of(titles[0].text) if titles else ""
    starts_with_words = lines[0].at in chosen
    if len(rows) > 2 and sum(map(bool, rows[0])) == 1 and not (title or starts_with_words):
        title, roles[lines[0].at] = title_of(lines[0].text), Role.TITLE
        lines, rows = lines[1:], rows[1:]
    remarks = len(list(takewhile(lambda row: sum(map(bool, row)) == 1, rows)))
    if remarks < len(rows) and _is_header(rows[remarks]) and not starts_with_words:
        roles |= {line.at: Role.PASSED_OVER for line in lines[:remarks]}
        lines, rows = lines[remarks:], rows[remarks:]
    widths = list(map(len, rows))
    is_lopsided = max(widths) * len(widths) > 20 * sum(widths)  # one long line among short ones
    if widths[0] < 2 or is_lopsided:
        return

    may_have_header = len(rows) > 1 and not starts_with_words
    table = _Table(lines[0], rows, has_header=may_have_header and _is_header(rows[0]))
    layouts = [_by_word(table, choices)]
    are_typed_lists = delimiter != "\t" and share(": " in row[0] for row in rows[:_SAMPLE]) > 0.5
    if not are_typed_lists:  # as "Pets: cat, dog" is
        is_typed = delimiter == "," and ", " in lines[-1].text
        under_titles = _Table(lines[0], rows, may_have_header)
        layouts += [_across(table, choices, is_typed), _down(under_titles, choices, is_typed)]
    for layout in filter(None, layouts):
        layout.roles = {line.at: Role.WORD for line in lines} | layout.roles | roles
        layout.title = title
        if choices.lists_run in (None, layout.lists_run):
            yield layout


def _by_word(table: _Table, choices: Choices) -> BookLayout | None:
    """Read rows of a title, a word and perhaps its clue. An empty title is the one above."""
    guessed = [role_named(name) or Role.PASSED_OVER for name in table.header]
    if Role.TITLE in guessed:
        titles = table.columns[guessed.index(Role.TITLE)]
        lists = list(accumulate(map(str.casefold, titles), _title_or_above))
        guessed = with_setting_columns(guessed, table.header, table.columns, lists)
    if not guessed:
        usual = iter((Role.TITLE, Role.WORD, Role.CLUE))
        guessed = [
            Role.SETTING if are_markers(cells) else next(usual, Role.PASSED_OVER)
            for cells in table.columns
        ]
    roles = table.roles(guessed, choices)
    if Role.TITLE not in roles or roles.count(Role.WORD) != 1:
        return None
    for at, role in enumerate(roles):
        if role in (Role.TITLE, Role.CLUE) and role in roles[:at]:
            roles[at] = Role.PASSED_OVER

    sections: dict[str, Section] = {}
    title = ""
    for row in table.rows:
        cell_for = dict(zip(roles, row, strict=False))
        title = cell_for.get(Role.TITLE) or title
        word, clue = one_word(cell_for.get(Role.WORD, "")), cell_for.get(Role.CLUE, "")
        section = sections.setdefault(title.casefold(), Section(title))
        section.settings = settings_in_row(row, roles, table.header) | section.settings
        if word:
            section.texts.append(f"{quoted_field(word)}: {clue}" if clue else word)
    sizes = sorted(len(section.texts) for section in sections.values())
    is_said = table.header or (choices.columns and Role.CLUE in roles)
    some_repeat, most_repeat = sizes[-1] > 1, sizes[len(sizes) // 4] > 1
    if not (most_repeat or (is_said and some_repeat)):  # then the first column holds no titles
        return None
    layout = table.layout(list(sections.values()), roles, Role.SETTING)
    layout.bonus = 1
    return layout


def _title_or_above(above: str, title: str) -> str:
    return title or above


def _across(table: _Table, choices: Choices, is_typed: bool) -> BookLayout | None:
    first = next((at for at, cells in enumerate(table.columns) if not are_markers(cells)), 0)
    guessed = [*[Role.SETTING] * first, Role.TITLE, *[Role.WORD] * len(table.columns)]
    if table.header:
        lists = range(len(table.rows))
        guessed = with_setting_columns(
            _roles_by_name(table.header), table.header, table.columns, lists
        )
    roles = table.roles(guessed, choices)
    if Role.WORD not in roles:
        return None
    names = [name for role, name in zip(roles, table.header, strict=False) if role is Role.TITLE]
    sections = []
    for row in table.rows:
        cells = list(zip(roles, row, strict=False))
        title = next((cell for role, cell in cells if role is Role.TITLE), "")
        if names and title.isdecimal():
            title = f"{names[0]} {title}"  # as in "Week 1"
        sections.append(_section(title, [cell for role, cell in cells if role is Role.WORD]))
        sections[-1].settings |= settings_in_row(row, roles, table.header)
    layout = table.layout(sections, roles, Role.SETTING)
    layout.lists_run = ListsRun.ACROSS
    if all(section.title.islower() for section in sections):
        layout.doubt = Choices(columns=tuple(Role.WORD if r is Role.TITLE else r for r in roles))
    layout.bonus = 0.8 if table.header else 0.2 if is_typed else 0
    return layout


def _down(table: _Table, choices: Choices, is_typed: bool) -> BookLayout | None:
    guessed = [Role.SETTING if are_markers(cells) else Role.WORD for cells in table.columns]
    roles = table.roles(guessed, choices)
    if Role.WORD not in roles or (Role.TITLE in roles and not choices.lists_run):
        return None
    sections = [
        _section("".join(table.header[at : at + 1]), table.columns[at])
        for at, role in enumerate(roles)
        if role is Role.WORD
    ]
    layout = table.layout(sections, roles, Role.TITLE)
    layout.lists_run = ListsRun.DOWN
    if all(section.title.islower() for section in sections):
        layout.doubt = Choices(lines=((table.first.text.strip(), Role.WORD),))
    layout.bonus = 0 if is_typed else 0.05  # people keep lists down a spreadsheet's columns
    return layout


def _roles_by_name(header: Sequence[str]) -> list[Role]:
    """Follow a header. The word columns of a planner may go on past their one name."""
    roles = [role_named(name) or Role.PASSED_OVER for name in header]
    for at, name in enumerate(header):
        if at and not name and roles[at - 1] is Role.WORD:
            roles[at] = Role.WORD
    return roles


def _section(title: str, cells: Sequence[str]) -> Section:
    """Make a list of a table's cells, without the empty ones at its end."""
    settings, texts = part_setting_cells(cells)
    while texts and not texts[-1]:
        texts.pop()
    return Section(title.rstrip(":"), texts, settings=settings)


def _is_header(row: Sequence[str]) -> bool:
    # "Week 1" is a list's title, but "Word 1" is a column's name.
    names = [name for name in row if name and not TITLE_WORD.search(name)]
    named = [Role.SETTING if setting_named(name) else role_named(name) for name in names]
    return {Role.TITLE, Role.WORD} <= set(named) and share(named) >= 0.5

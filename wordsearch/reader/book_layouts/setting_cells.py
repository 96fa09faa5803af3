"""A list's settings in a table: in columns named for them, or in cells such as "Level: hard"."""

from collections.abc import Sequence

from wordsearch.reader.account import Role
from wordsearch.reader.list_settings import (
    CHOICES,
    Settings,
    setting_in,
    setting_named,
    setting_of,
)


def with_setting_columns(
    roles: Sequence[Role],
    header: Sequence[str],
    columns: Sequence[Sequence[str]],
    lists: Sequence[object],
) -> list[Role]:
    """Mark the columns that hold settings. `lists` tells which list each row belongs to."""
    return [
        Role.SETTING if _holds_settings(setting_named(name), cells, lists) else role
        for role, name, cells in zip(roles, header, columns, strict=True)
    ]


def settings_in_row(row: Sequence[str], roles: Sequence[Role], header: Sequence[str]) -> Settings:
    cells = zip(roles, header, row, strict=False)
    named = ((setting_named(label), cell) for role, label, cell in cells if role is Role.SETTING)
    return dict(setting_of(name, cell) for name, cell in named if name and cell.strip())


def part_setting_cells(cells: Sequence[str]) -> tuple[Settings, list[str]]:
    """Take the settings from the head of a list's cells. A list in a table has no clues."""
    settings: Settings = {}
    for index, cell in enumerate(cells):
        setting = setting_in(cell)
        if not setting or setting.name in settings:
            return settings, list(cells[index:])
        settings[setting.name] = setting.value
    return settings, []


def _holds_settings(name: str, cells: Sequence[str], lists: Sequence[object]) -> bool:
    """A column of another scale, such as A1 and B2, or with a value for each word, holds none."""
    if not name:
        return False
    filled = {(owner, cell) for owner, cell in zip(lists, cells, strict=False) if cell}
    given = {(owner, setting_of(name, cell)) for owner, cell in filled}
    is_one_for_each_list = len(given) == len({owner for owner, _ in given})
    is_our_scale = name not in CHOICES or any(setting.is_a_choice for _, setting in given)
    return is_one_for_each_list and is_our_scale

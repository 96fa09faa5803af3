"""What the reader made of each line and column, and what the user can tell it instead."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice


class Role(StrEnum):
    """What a line or a column is for."""

    ROW = "row"
    WORD = "word"  # a line of words may hold their clues too
    CLUE = "clue"
    TITLE = "title"
    SETTING = "setting"  # about the rest: a size, "Words:", a border, column names, a level
    PASSED_OVER = "nothing"


class ListsRun(StrEnum):
    """Whether each list of a book is a column of a table, or a row."""

    DOWN = "down"
    ACROSS = "across"


@dataclass(frozen=True)
class Choices:
    """What the user has said about a text. The reader decides all that is left unsaid."""

    # A line is named by its stripped text, so that a choice outlasts edits around it.
    lines: tuple[tuple[str, Role], ...] = ()
    columns: tuple[Role, ...] = ()  # from the left; any further columns are passed over
    lists_run: ListsRun | None = None
    splits_phrases: bool | None = None  # whether "cat dog" is two words

    def roles_of_columns(self, count: int) -> tuple[Role, ...]:
        """Return the chosen roles, cut or filled out to so many columns."""
        return (self.columns + (Role.PASSED_OVER,) * count)[:count]

    def __or__(self, newer: "Choices") -> "Choices":
        """Add newer choices, which win where both speak."""
        splits = self.splits_phrases if newer.splits_phrases is None else newer.splits_phrases
        return Choices(
            lines=tuple((dict(self.lines) | dict(newer.lines)).items()),
            columns=newer.columns or self.columns,
            lists_run=newer.lists_run or self.lists_run,
            splits_phrases=splits,
        )


NO_CHOICES = Choices()


@dataclass(frozen=True)
class Column:
    role: Role
    name: str = ""  # from the table's header
    examples: tuple[str, ...] = ()  # its first few cells; none if it is empty


def column_of(role: Role, cells: Iterable[str], name: str = "") -> Column:
    return Column(role, name, tuple(islice(filter(None, cells), 3)))


@dataclass(frozen=True)
class Account:
    """The role of every line and column of a text."""

    lines: Sequence[str] = ()
    roles: Sequence[Role | None] = ()  # one for each line, and None for an empty one
    columns: tuple[Column, ...] = ()  # none unless the words stand in a table or have clues
    lists_run: ListsRun | None = None  # set for a book that is a table of lists
    splits_phrases: bool = False
    # Each is one choice that would give another reading, about as good as this one.
    doubts: tuple[Choices, ...] = ()

    def lines_with(self, *roles: Role) -> Iterator[tuple[int, str, Role]]:
        """Yield the number, counted from 1, the stripped text and the role of such lines."""
        for index, role in enumerate(self.roles):
            if role is not None and role in roles:
                yield index + 1, self.lines[index].strip(), role

    def with_rows_passed_over(self) -> "Account":
        roles = [Role.PASSED_OVER if role is Role.ROW else role for role in self.roles]
        return replace(self, roles=roles)

    def choose_column(self, index: int, role: Role) -> Choices:
        """Give one column a role. Only one holds clues or titles, so those two change places."""
        roles = [column.role for column in self.columns]
        if role in (Role.CLUE, Role.TITLE) and role in roles:
            roles[roles.index(role)] = roles[index]
        roles[index] = role
        return Choices(columns=tuple(roles))

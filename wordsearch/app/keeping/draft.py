"""A draft is all that the user has typed and chosen on one page, for one puzzle."""

from contextlib import suppress
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, ClassVar, Self

from wordsearch.app.keeping.choices import read_stored_choices, write_choices
from wordsearch.app.keeping.store import Value
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.reader.account import NO_CHOICES, Choices
from wordsearch.reader.boxes import read_grid

_FALSE_START = 2  # characters
_READ_WHOLE = 2_000  # characters
_PLAIN = (str, bool, int)


@dataclass(frozen=True)
class Summary:
    """How My puzzles shows a draft."""

    words: str  # as typed; it names a draft that has no title, and can be searched
    grid: Grid | None
    title: str = ""  # one that was read from the text, for a draft that has none of its own


@dataclass(frozen=True)
class Draft:
    """A page's draft adds fields, each with a default. Their names are part of the stored format.

    Text, numbers, switches and `StrEnum`s are stored as they are, and `Choices` if there are any.
    A draft with any other field extends `to_stored` and `from_stored`.
    """

    page: ClassVar[str]
    title: str = ""

    @property
    def substance(self) -> tuple[str, ...]:
        """Give the boxes that make this the puzzle it is, so that typing over them is noticed."""
        raise NotImplementedError

    @property
    def is_empty(self) -> bool:
        return not any(text and not text.isspace() for text in self.substance)

    @property
    def is_false_start(self) -> bool:
        """Say whether it holds no more than a few keys."""
        return len("".join(self.substance).strip()) <= _FALSE_START

    @property
    def kind_name(self) -> str:
        """Name what this is in My puzzles, where its page's name would not say."""
        return ""

    @property
    def details(self) -> list[str]:
        """Give what tells this from other editions of it in My puzzles."""
        return []

    @property
    def part_titles(self) -> list[str]:
        """Give the titles of its parts, which My puzzles shows in place of its first words."""
        return []

    def summary(self) -> Summary:
        raise NotImplementedError

    def to_stored(self) -> Value:
        stored: Value = {}
        for field in fields(self):
            value = getattr(self, field.name)
            if isinstance(field.default, _PLAIN):
                stored[field.name] = value
            elif isinstance(field.default, Choices) and value != NO_CHOICES:
                stored[field.name] = write_choices(value)
        return stored

    @classmethod
    def from_stored(cls, value: Value) -> Self:
        """Read what `to_stored` wrote. A value of the wrong shape raises one of `WRONG_SHAPE`."""
        if not isinstance(value, dict):
            raise TypeError("A draft is an object.")
        given: dict[str, Any] = {}
        for field in fields(cls):
            if field.name in value and isinstance(field.default, _PLAIN):
                given[field.name] = _like(field.default, value[field.name])
            elif field.name in value and isinstance(field.default, Choices):
                given[field.name] = read_stored_choices(value[field.name])
        return cls(**given)

    @classmethod
    def from_form(cls, form: Value) -> Self:
        """Read a draft from before My puzzles, when each control's value was kept by its id."""
        raise NotImplementedError


def corner_of_grid(text: str) -> Grid | None:
    """Read enough of a typed grid for its picture, or give None if it cannot be read."""
    if len(text) > _READ_WHOLE:
        text = "\n".join(line[:40] for line in text[:50_000].splitlines()[:20])
    with suppress(InputError):
        return finish(read_grid(text))
    return None


def _like(default: object, value: object) -> object:
    if isinstance(default, StrEnum) and isinstance(value, str):
        return type(default)(value)
    if type(value) is not type(default):
        raise TypeError(f"{value!r} is not of the type of {default!r}.")
    return value

"""How messages name an option: as a keyword, unless the command has asked for its own spelling."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol


class Naming(Protocol):
    def named(self, option: str) -> str: ...

    def as_typed(self, options: Mapping[str, object]) -> str: ...


class Keywords:
    def named(self, option: str) -> str:
        return f"{option}="

    def as_typed(self, options: Mapping[str, object]) -> str:
        return ", ".join(f"{option}={value!r}" for option, value in options.items())


_KEYWORDS = Keywords()
_naming: ContextVar[Naming] = ContextVar("naming", default=_KEYWORDS)


@contextmanager
def naming_options(naming: Naming) -> Iterator[None]:
    token = _naming.set(naming)
    try:
        yield
    finally:
        _naming.reset(token)


def named(option: str) -> str:
    """Name an option as the user writes it: `size=` in Python, or `--size` in the command."""
    return _naming.get().named(option)


def as_typed(**options: object) -> str:
    """Write options with their values as the user would: `size=(7, 7)`, or `--size 7x7`."""
    return _naming.get().as_typed(options)

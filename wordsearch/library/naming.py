"""How messages name an option: as a keyword, unless the command has asked for its own spelling."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol


class Naming(Protocol):
    def name(self, option: str) -> str:
        """Return an option's name, such as `size=` or `--size`."""

    def settings(self, options: Mapping[str, object]) -> str:
        """Return options with their values, such as `size=(7, 7)` or `--size 7x7`."""


class Keywords:
    def name(self, option: str) -> str:
        return f"{option}="

    def settings(self, options: Mapping[str, object]) -> str:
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
    return _naming.get().name(option)


def spelt(**options: object) -> str:
    return _naming.get().settings(options)

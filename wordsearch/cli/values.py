"""The values of options, from how they are typed to how the library takes them, and back."""

import re
import sys
from argparse import ArgumentTypeError
from collections.abc import Mapping
from typing import Any

from wordsearch.core.sentences import gettext


def text(typed: str) -> str:
    """Refuse bytes that Python could not decode, which it passes on as lone surrogates."""
    if re.search("[\udc80-\udcff]", typed):
        encoding = sys.getfilesystemencoding()
        raise ArgumentTypeError(
            gettext("is not text in this terminal’s encoding, {encoding}", encoding=encoding)
        )
    return typed


def file_name(typed: str) -> str:
    """Refuse an empty name, such as a script's unset variable gives."""
    if not typed:
        raise ArgumentTypeError(gettext("must name a file"))
    return typed


def number(typed: str) -> int:
    if not re.fullmatch(r"\d{1,9}", typed):
        raise ArgumentTypeError(gettext("must be a whole number"))
    return int(typed)


def size(typed: str) -> tuple[int, int] | str:
    if typed in ("auto", "smallest"):
        return typed
    if not (match := re.fullmatch(r"(\d+)(?:\s*[xX×]\s*(\d+))?", typed)):
        raise ArgumentTypeError(gettext("must be N, ROWSxCOLS, smallest or auto"))
    return int(match[1]), int(match[2] or match[1])


def directions(typed: str) -> list[str]:
    return typed.upper().replace(",", " ").split()


def words(typed: str) -> list[str]:
    return [word.strip() for word in text(typed).split(",") if word.strip()]


def columns(typed: str) -> list[str]:
    return [name.strip() for name in typed.lower().split(",")]


def line(typed: str) -> tuple[int, str]:
    line_number, _, role = typed.lower().partition("=")
    if not (line_number.isdecimal() and int(line_number) >= 1 and role):
        raise ArgumentTypeError(gettext("must be a line’s number, then = and what the line is"))
    return int(line_number), role


def label(typed: str) -> tuple[str, str]:
    name, sign, wording = text(typed).partition("=")
    if not sign:
        raise ArgumentTypeError(gettext("must be a label’s name, then = and its new wording"))
    return name, wording


class CommandOptions:
    """Has the library's messages name options as they are typed here."""

    def __init__(self, typed: Mapping[str, object]) -> None:
        self._typed = typed

    def named(self, option: str) -> str:
        singular = {"lines": "line", "labels": "label"}
        start = "--no-" if self._typed.get(option) is False else "--"
        return start + singular.get(option, option).replace("_", "-")

    def as_typed(self, options: Mapping[str, object]) -> str:
        return " ".join(self._setting(option, value) for option, value in options.items())

    def _setting(self, option: str, value: Any) -> str:
        name = self.named(option)
        if value is None or value is False:
            return gettext("without {option}", option=name)
        if value is True:
            return name
        if isinstance(value, Mapping):
            return " ".join(f"{name} {key}={item}" for key, item in value.items())
        if isinstance(value, tuple | list):
            separator = "x" if option == "size" else ","
            return f"{name} {separator.join(map(str, value))}"
        return f"{name} {value}"

"""Checks of single values. Each takes the option's name, and returns the value as it is used."""

import re
import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping
from difflib import get_close_matches
from numbers import Integral
from typing import Any

from wordsearch.core.sentences import gettext
from wordsearch.library.naming import named
from wordsearch.library.refusals import OptionError, OptionTypeError

Check = Callable[[str, Any], Any]

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def refusal(option: str, sentence: str, *, is_type: bool = False) -> OptionError:
    """Return the error that says a sentence about an option."""
    kind = OptionTypeError if is_type else OptionError
    return kind(about(named(option), sentence), option)


def about(subject: str, sentence: str) -> str:
    return gettext("{subject}: {sentence}", subject=subject.removesuffix("="), sentence=sentence)


def shown(value: object) -> str:
    """Return a value as Python writes it, cut short."""
    return reprlib.repr(value)


def suggestion(value: object, choices: Iterable[object]) -> list[str]:
    """Return a sentence that names the nearest choice, if any is near."""
    by_lower_case = {str(choice).lower(): choice for choice in choices}
    nearest = get_close_matches(value[:50].lower(), by_lower_case, 1) if type(value) is str else []
    return [gettext("Did you mean {name}?", name=repr(by_lower_case[name])) for name in nearest]


def one_of(choices: Collection[Any]) -> Check:
    def check(option: str, value: Any) -> Any:
        is_right_type = isinstance(value, type(next(iter(choices)))) and type(value) is not bool
        if is_right_type and value in choices:
            return value
        sentence = gettext(
            "{value} is not one of {choices}.",
            value=shown(value),
            choices=", ".join(map(str, choices)),
        )
        message = about(named(option), " ".join([sentence, *suggestion(value, choices)]))
        raise (OptionError if is_right_type else OptionTypeError)(message, option, choices)

    return check


def is_whole_number(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def whole_number(option: str, value: Any) -> int:
    if not is_whole_number(value):
        sentence = gettext("{value} is not a whole number.", value=shown(value))
        raise refusal(option, sentence, is_type=True)
    return int(value)


def positive(option: str, value: Any) -> int:
    if whole_number(option, value) < 1:
        raise refusal(option, gettext("{value} is less than 1.", value=value))
    return int(value)


def within(least: int, most: int) -> Check:
    def check(option: str, value: Any) -> int:
        if not least <= whole_number(option, value) <= most:
            sentence = gettext(
                "{value} is not from {least} to {most}.", value=value, least=least, most=most
            )
            raise refusal(option, sentence)
        return int(value)

    return check


def switch(option: str, value: Any) -> bool:
    if not isinstance(value, bool):
        sentence = gettext("{value} is neither True nor False.", value=shown(value))
        raise refusal(option, sentence, is_type=True)
    return value


def text(option: str, value: Any) -> str:
    if not isinstance(value, str):
        raise refusal(option, gettext("{value} is not a string.", value=shown(value)), is_type=True)
    if _HALF_A_CHARACTER.search(value):
        sentence = gettext("{value} holds bytes that were never decoded.", value=shown(value))
        raise refusal(option, sentence)
    return str(value)


def list_of(check_item: Check) -> Check:
    def check(option: str, value: Any) -> tuple[Any, ...]:
        if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
            sentence = gettext("{value} is not a list.", value=shown(value))
            raise refusal(option, sentence, is_type=True)
        return tuple(check_item(option, item) for item in value)

    return check


def dict_of(check_key: Check, check_value: Check) -> Check:
    def check(option: str, value: Any) -> dict[Any, Any]:
        if not isinstance(value, Mapping):
            sentence = gettext("{value} is not a dict.", value=shown(value))
            raise refusal(option, sentence, is_type=True)
        return {check_key(option, key): check_value(option, item) for key, item in value.items()}

    return check

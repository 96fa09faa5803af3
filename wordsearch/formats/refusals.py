"""Why an address, a link or a file in one of our own formats cannot be used."""

from collections.abc import Iterable
from json import JSONDecodeError

from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_LINK_BYTES
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.core.wording import quoted


class NotAWebAddress(InputError):
    """A base URL has no host, or is not http or https."""

    def __str__(self) -> str:
        return gettext("The base URL must be a web address, such as https://example.org/puzzles/")


class NoGrid(InputError):
    """Nothing in a text can be taken for a grid."""

    def __str__(self) -> str:
        return gettext("There is no grid in the input.")


class DamagedLink(InputError):
    def __str__(self) -> str:
        return gettext(
            "This link is cut off or has been altered. Ask for it again, and copy all of it."
        )


class OnlyADaily(InputError):
    """A daily's short link has been given where a puzzle is needed."""

    def __str__(self) -> str:
        return gettext(
            "This is the short link of a daily puzzle, which holds only its game and its date. "
            "Open it in a browser, and copy the full link from the address bar."
        )


class NoSuchDaily(InputError):
    def __str__(self) -> str:
        return gettext("That link does not name a game and a real date. Here are today’s puzzles.")


class TooLargeForLink(InputError):
    def __str__(self) -> str:
        return gettext(
            "The puzzle is over {megabytes} MB, which is the limit for a link.",
            megabytes=MAX_LINK_BYTES >> 20,
        )


class NewerLink(InputError):
    def __str__(self) -> str:
        return gettext(
            "This link was made by a newer version of wordsearch. Reload the page while online, "
            "or upgrade, and try again."
        )


class NewerFile(InputError):
    def __str__(self) -> str:
        return gettext("This file is from a newer version of wordsearch.")


class InvalidJson(InputError):
    def __init__(self, cause: Exception) -> None:
        self.cause = cause

    def __str__(self) -> str:
        cause = self.cause
        if isinstance(cause, JSONDecodeError):
            rest = cause.doc[cause.pos :]
            if not rest.strip():
                return gettext("This JSON is cut off: it ends before all its brackets are closed.")
            if place := rest.partition("\n")[0].strip():
                return gettext(
                    "This stops being valid JSON at {text}: {detail}.",
                    text=quoted(place),
                    detail=cause,
                )
        return gettext("This is not valid JSON: {detail}.", detail=cause)


class WrongJsonField(InputError):
    """A field is not of the `kind` that it must be: `str` or `list`."""

    def __init__(self, name: str, kind: type) -> None:
        self.name, self.kind = name, kind

    def __str__(self) -> str:
        if self.kind is str:
            return gettext("“{field}” must be text.", field=self.name)
        return gettext("“{field}” must be a list.", field=self.name)


class WrongJsonGrid(InputError):
    def __str__(self) -> str:
        return gettext("“grid” must be a list of rows, each a list of letters.")


class WrongJsonWords(InputError):
    def __str__(self) -> str:
        return gettext("“words” must be a list of words.")


class UnknownDirection(InputError):
    def __str__(self) -> str:
        return gettext("“directions” must be some of {names}.", names=_names(Direction.__members__))


class UnknownRule(InputError):
    def __str__(self) -> str:
        return gettext("The rule must be one of {names}.", names=_names(Rule))


def _names(names: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(names)

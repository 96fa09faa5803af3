"""Why a search, or a run of the taught code, is not carried out."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import quoted


class TooManyOccurrences(InputError):
    """The places of the words add up to more cells than can be kept."""

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def __str__(self) -> str:
        return ngettext(
            "The words occur so often that they mark over {count:,} letter, which is the limit.",
            "The words occur so often that they mark over {count:,} letters, which is the limit.",
            self.limit,
        )


class TooManyWildcardMatches(InputError):
    """The question marks of a grid or a list leave more to try than a search may."""

    def __str__(self) -> str:
        return gettext(
            "The question marks match in too many ways to try. "
            "Put letters in place of some, or look for fewer words."
        )


class NothingToTrace(InputError):
    """The taught code was given no board, or no word."""

    def __str__(self) -> str:
        return gettext("Type a board and at least one word.")


class TooMuchToTrace(InputError):
    """The words have too many letters between them to be followed step by step."""

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def __str__(self) -> str:
        return ngettext(
            "Learn takes words of {count:,} letter in all.",
            "Learn takes words of {count:,} letters in all.",
            self.limit,
        )


class WordTooLongToTrace(InputError):
    """A word would take the taught code too many calls deep."""

    def __init__(self, word: str, limit: int) -> None:
        self.word = word
        self.limit = limit

    def __str__(self) -> str:
        return ngettext(
            "{word} has over {count:,} letter.",
            "{word} has over {count:,} letters.",
            self.limit,
            word=quoted(self.word),
        )

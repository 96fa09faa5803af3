"""Why something cannot be put on paper."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext


class NothingToPrint(InputError):
    def __str__(self) -> str:
        return gettext("There is nothing to print: no word was found in the grid.")


class TooMuchForOnePage(InputError):
    def __str__(self) -> str:
        return gettext(
            "It is too much for one page. Use larger paper, a smaller grid or fewer words."
        )

"""Why the words of a board are not guessed."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext, ngettext


class CoverNeedsBending(InputError):
    """The rule keeps words straight."""

    def __str__(self) -> str:
        return gettext("The words of an every-cell puzzle bend. Choose a rule that lets them.")


class TooLargeToCover(InputError):
    """The board has more cells than can be guessed in a few seconds."""

    def __init__(self, cells: int, limit: int) -> None:
        self.cells, self.limit = cells, limit

    def __str__(self) -> str:
        return ngettext(
            "Words are guessed on boards of up to {count:,} cell, and this one has {cells:,}.",
            "Words are guessed on boards of up to {count:,} cells, and this one has {cells:,}.",
            self.limit,
            cells=self.cells,
        )


class TooManyToKeep(InputError):
    """The list is far longer than any that the board could hold."""

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def __str__(self) -> str:
        return ngettext(
            "A guess can keep up to {count:,} word of the list. Shorten the list.",
            "A guess can keep up to {count:,} words of the list. Shorten the list.",
            self.limit,
        )

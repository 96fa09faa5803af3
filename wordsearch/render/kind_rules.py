"""The rules of an every-cell puzzle, as both a game and a sheet say them."""

from wordsearch.core.sentences import gettext


def every_cell_rule() -> str:
    return gettext("Every letter is used once.")


def message_rule() -> str:
    return gettext("Words share no letters, and the rest spell a message.")


def spanning_rule() -> str:
    return gettext("One word touches two opposite sides.")

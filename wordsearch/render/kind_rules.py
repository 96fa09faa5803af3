"""The rules that only some puzzles have, as both a game and a sheet say them."""

from wordsearch.core.sentences import gettext


def every_cell_rule() -> str:
    return gettext("Every letter is used once.")


def message_rule() -> str:
    return gettext("Words share no letters, and the rest spell a message.")


def spanning_rule() -> str:
    return gettext("One word touches two opposite sides.")


def articles_rule() -> str:
    # Translators: For a pupil whose list says "der Hund" or "le cœur", and whose grid has HUND.
    return gettext("Articles are not in the grid.")


def two_for_one_rule() -> str:
    # Translators: It is followed by letters, as in "Spelling in the grid: Ä = AE, ß = SS".
    return gettext("Spelling in the grid:")

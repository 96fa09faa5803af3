"""What each level of Every cell and Find them all asks of the player, and what help it gives."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from wordsearch.core.edition import GameKind, GameLevel, has_dictionary
from wordsearch.core.puzzle import Puzzle


class Preview(Enum):
    """What Every cell shows of a word that is still to find."""

    BLANKS = auto()  # its first letter, and a blank for each of the others
    LENGTH = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Terms:
    game: GameKind
    has_extras: bool = True  # only a dictionary can judge them
    shortest_extra: int = 4  # letters
    hint_price: int = 0  # in extras; at 0, they earn none
    patience: int = 0  # seconds without a find or a hint until a free hint; at 0, all are free
    preview: Preview = Preview.NOTHING
    fades_letters: bool = False  # those that no word still to find can use


_EVERY_CELL = {
    GameLevel.EASY: Terms(GameKind.EVERY_CELL, hint_price=1, patience=45, preview=Preview.BLANKS),
    GameLevel.MEDIUM: Terms(
        GameKind.EVERY_CELL, hint_price=3, patience=120, preview=Preview.LENGTH
    ),
    GameLevel.HARD: Terms(GameKind.EVERY_CELL, hint_price=3, patience=240),
}
# With no extras to earn them, hints come about as soon as those would have been found.
_PATIENCE_WITHOUT_EXTRAS = {GameLevel.EASY: 15, GameLevel.MEDIUM: 45, GameLevel.HARD: 90}
_FIND_ALL = {
    GameLevel.EASY: Terms(GameKind.FIND_ALL, shortest_extra=3, fades_letters=True),
    GameLevel.MEDIUM: Terms(GameKind.FIND_ALL, fades_letters=True),
    GameLevel.HARD: Terms(GameKind.FIND_ALL),
}


def terms_of(puzzle: Puzzle) -> Terms | None:
    """Return None for Classic and for users' puzzles, in which only the listed words count."""
    if not (edition := puzzle.edition) or edition.game is GameKind.CLASSIC:
        return None
    if edition.game is GameKind.FIND_ALL:
        return _FIND_ALL[edition.level]
    terms = _EVERY_CELL[edition.level]
    if has_dictionary(edition.language):
        return terms
    patience = _PATIENCE_WITHOUT_EXTRAS[edition.level]
    return replace(terms, has_extras=False, hint_price=0, patience=patience)

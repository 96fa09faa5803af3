"""An edition made into its puzzle."""

from dataclasses import replace

from wordsearch.catalogue import Catalogue
from wordsearch.core.dictionary import Dictionary
from wordsearch.core.edition import Edition, GameKind, has_dictionary
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle
from wordsearch.editions.classic import make_classic
from wordsearch.editions.every_cell import make_every_cell
from wordsearch.editions.find_all import make_find_all
from wordsearch.editions.screens import Screen


def needs_dictionary(game: GameKind) -> bool:
    """Tell whether `make_edition` must be given `english` for this game."""
    return game is GameKind.FIND_ALL


def make_edition(
    edition: Edition,
    catalogue: Catalogue,
    *,
    seed: int,
    screen: Screen,
    offensive: str,
    english: Dictionary | None,
) -> Job[Puzzle]:
    """Make a puzzle of the edition's game, level and theme. The same seed gives the same one."""
    theme = catalogue.by_id[edition.theme]
    if edition.game is GameKind.FIND_ALL:
        if english is None or not has_dictionary(edition.language):
            raise ValueError("Find them all needs a dictionary of its language.")
        return (yield from make_find_all(edition, theme, english, offensive, seed))
    make = make_classic if edition.game is GameKind.CLASSIC else make_every_cell
    puzzle = yield from make(theme, edition.level, screen, offensive, seed)
    return replace(puzzle, edition=edition)

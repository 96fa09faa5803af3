"""A solved puzzle, made fit to hand out."""

from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.solution import Solution
from wordsearch.paper.refusals import NothingToPrint
from wordsearch.play.game import playable
from wordsearch.render import phrases


def without_missing(solution: Solution) -> tuple[Puzzle, list[str]]:
    """Return the puzzle as it can be handed out, and a note on the words that were not found."""
    if not solution.found:
        raise NothingToPrint
    return playable(solution), [] if solution.is_complete else [phrases.omitted_words(solution)]

"""A solved puzzle, made fit to hand out."""

from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.solution import Solution
from wordsearch.paper.refusals import NothingToPrint
from wordsearch.play.playable import playable
from wordsearch.render.omissions import omissions


def without_missing(solution: Solution) -> tuple[Puzzle, list[str]]:
    """Return the puzzle as it can be handed out, and notes on what it goes without."""
    if not solution.found:
        raise NothingToPrint
    return playable(solution), omissions(solution)

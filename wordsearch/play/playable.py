"""A solved puzzle as it is handed on: to a game, to paper or to a file."""

from dataclasses import replace

from wordsearch.core.answers import known_answers
from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.solution import Solution


def playable(solution: Solution) -> Puzzle:
    """Return the puzzle without the words that were not found, and with any true message."""
    puzzle, answers = solution.puzzle, known_answers(solution.puzzle)
    kept = [index for index, word in enumerate(puzzle.words) if word in solution.found]
    return replace(
        puzzle,
        words=tuple(puzzle.words[index] for index in kept),
        clues=tuple(puzzle.clues[index] for index in kept) if puzzle.clues else (),
        answers=tuple(answers[index] for index in kept) if answers else (),
        message="" if solution.has_lost_message else _message(solution),
    )


def puzzle_to_play(solution: Solution) -> Puzzle:
    """Return the game that any opened puzzle becomes, with its message.

    Words not found stay, as does a lost message, so that Play can say what it leaves out.
    They go if the list is too long for a game.
    """
    if len(solution.puzzle.words) > MAX_GAME_WORDS:
        return playable(solution)
    return replace(solution.puzzle, message=_message(solution))


def _message(solution: Solution) -> str:
    """Return the puzzle's own message, or else its leftover letters if they are few and certain."""
    puzzle = solution.puzzle
    if puzzle.message or not puzzle.guess_message:
        return puzzle.message
    is_certain = solution.is_complete and not solution.leftovers.path_dependent
    return solution.leftover_text if is_certain and solution.leaves_few else ""

"""A guess at the words that use every cell: how it is made, and how much of it is shown."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch.app.page import Host
from wordsearch.app.pages.solve.display import Display, with_marks
from wordsearch.core.dictionary import Dictionary
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.engine.cover.cover import Cover, puzzle_of_cover
from wordsearch.engine.cover.glossary import NO_GLOSSARY, Glossary, read_glossary
from wordsearch.engine.cover.search import find_cover
from wordsearch.engine.solution import Solution
from wordsearch.engine.solver import solve
from wordsearch.render.chains import chain_marks
from wordsearch.render.cover import cover_tally

_english_glossary: list[Glossary] = []  # once it has been read


async def load_glossary(host: Host, dictionary: Dictionary) -> Glossary:
    if not dictionary.is_english:
        return NO_GLOSSARY
    if not _english_glossary:
        text = await host.fetch_text("data/glossary.txt")
        _english_glossary.append(await host.run(read_glossary(text), 0.2, 0.2))
    return _english_glossary[0]


def guess_cover(
    puzzle: Puzzle,
    dictionary: Dictionary,
    glossary: Glossary,
    rejected: Sequence[str],
    original: Puzzle | None,
) -> Job[tuple[Cover, Solution]]:
    """Guess the words that the puzzle's own leave room for, and solve the puzzle of them all."""
    standing = () if rejected else _standing_guess(puzzle, original)
    kept = standing or puzzle.words
    search = find_cover(
        puzzle.grid,
        puzzle.rule,
        dictionary,
        glossary=glossary,
        kept=kept,
        rejected=rejected,
        message=puzzle.message,
    )
    cover = yield from stage(search, 0, 1)
    if standing:
        pieces = (replace(piece, is_kept=piece.text in puzzle.words) for piece in cover.pieces)
        cover = replace(cover, pieces=tuple(pieces))
    return cover, (yield from stage(solve(puzzle_of_cover(puzzle, cover.pieces)), 1, 1))


def _standing_guess(puzzle: Puzzle, original: Puzzle | None) -> tuple[str, ...]:
    """Give the words of a guess that came in a link or a file, until the user departs from it."""
    if not (original and original.guess):
        return ()
    is_same_board = (original.grid, original.rule) == (puzzle.grid, puzzle.rule)
    return original.words if is_same_board and set(puzzle.words) <= set(original.words) else ()


def display_of_cover(
    cover: Cover, solution: Solution, hint_mode: bool, revealed: frozenset[str]
) -> Job[Display]:
    """Leave out all that hint mode hides, so that no view can give it away."""
    grid = solution.puzzle.grid
    hints = [
        piece.text
        for piece in cover.pieces
        if hint_mode and not (piece.is_kept or piece.text in revealed)
    ]
    # In the order of the board, a word stays in its place in the list when it is kept.
    pieces = sorted(cover.pieces, key=lambda piece: min(piece.path))
    spanning = next((index for index, piece in enumerate(pieces) if piece.is_spanning), None)
    marks = chain_marks(grid, [piece.path for piece in pieces], spanning)
    on_show = [index for index, piece in enumerate(pieces) if piece.text not in hints]
    shown = replace(cover, pieces=tuple(pieces)).without(hints)
    display = Display(
        solution=solution,
        hint_mode=hint_mode,
        revealed=revealed,
        words=[piece.text for piece in shown.pieces],
        tally=_so_far(len(on_show)) if hints else cover_tally(cover, grid),
        cell_styles=dict.fromkeys(shown.unexplained, "leftover unexplained"),
        cell_labels={
            cell: gettext("{letter}, unexplained", letter=grid.cells[cell])
            for cell in shown.unexplained
        },
        chains=dict(enumerate(marks[index] for index in on_show)),
        cover=shown,
        hints=hints,
    )
    return (yield from with_marks(display))


def _so_far(count: int) -> str:
    if not count:
        return gettext("The words are hidden")
    return ngettext("{count:,} word so far", "{count:,} words so far", count)

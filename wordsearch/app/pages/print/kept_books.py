"""A book's puzzles, taken from its grids when its text no longer gives the lists that they hide.

A later reader may read a kept text in another way. Sheets may have been printed, so the grids win.
Their answers spell their words, and the text shows how each word was typed.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from wordsearch.app.pages.print.kept_grids import KeptGrid, with_recipe
from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job, batches
from wordsearch.core.letters import fold
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.formats.stored import read_stored_puzzle
from wordsearch.reader.opened import Book, WordList
from wordsearch.reader.running_numbers import without_running_numbers

_BETWEEN_ENTRIES = re.compile(r'[,;:\t|"]| [-–—] ')


def puzzles_as_kept(
    grids: Sequence[KeptGrid], text: str, book: Book | None, usual: Recipe
) -> Job[list[Puzzle]]:
    """Give the puzzle of each grid that is not damaged. `book` is how the text is read now."""
    lists = book.lists if book else ()
    spellings = yield from _spellings(text)
    any_clues: dict[str, str] = {}
    own_clues: dict[str, dict[str, str]] = {}  # by the list's title
    for listed in lists:
        yield 0
        spellings |= {fold(word): word for word in listed.words}
        own_clues[listed.title] = _clues_of(listed)
        any_clues |= own_clues[listed.title]

    headings = [str(kept.get("heading", "")) for kept in grids]
    titles, puzzles = without_running_numbers(headings), []
    for done, kept in enumerate(grids):
        yield done / len(grids)
        if not (puzzle := _bare_puzzle(kept)):
            continue
        spelt = [_letters_along(puzzle, path) for path in puzzle.answers]
        keys = [fold(letters) for letters in spelt]
        words = tuple(spellings.get(fold(letters), letters) for letters in spelt)
        known_clues = own_clues.get(headings[done], any_clues)
        clues = tuple(_unless_hidden(known_clues.get(key, ""), keys) for key in keys)
        puzzle = replace(puzzle, words=words, clues=clues if any(clues) else (), title=titles[done])
        puzzles.append(with_recipe(puzzle, usual))
    return puzzles


def _bare_puzzle(kept: KeptGrid) -> Puzzle | None:
    try:
        puzzle = read_stored_puzzle(kept)
    except ValueError:
        return None
    cells = range(len(puzzle.grid.cells))
    is_sound = all(path and all(cell in cells for cell in path) for path in puzzle.answers)
    return puzzle if puzzle.answers and is_sound else None


def _letters_along(puzzle: Puzzle, path: Path) -> str:
    return "".join(puzzle.grid.cells[cell] for cell in path)


def _spellings(text: str) -> Job[dict[str, str]]:
    """Give, by its letters, each stretch of a text that may have been taken for a word."""
    spellings = {}
    for _, lines in batches(text.splitlines(), 50):
        yield 0
        for line in lines:
            entries = _BETWEEN_ENTRIES.split(line)
            for piece in [line, *line.split(), *entries]:
                spellings[fold(piece)] = piece.strip(' \t,;"#')
    return spellings


def _clues_of(listed: WordList) -> dict[str, str]:
    return {fold(word): clue for word, clue in zip(listed.words, listed.clues, strict=False)}


def _unless_hidden(clue: str, hidden: Sequence[str]) -> str:
    """Drop what is read as a clue now, but was hidden in the grid as words."""
    parts = [clue, *_BETWEEN_ENTRIES.split(clue)]
    return "" if any(fold(part) in hidden for part in parts) else clue

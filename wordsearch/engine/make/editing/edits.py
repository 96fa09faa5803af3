"""The two edits that are made on the board itself: moving a word, and retyping filler."""

import unicodedata
from dataclasses import replace

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.letters import letters_of
from wordsearch.core.message import message_cells
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.make.editing import refusals
from wordsearch.engine.make.editing.editor import Editor, accidents_in
from wordsearch.engine.make.editing.paths import runs_as_allowed, words_at


def move_word(puzzle: Puzzle, word_index: int, path: Path | None, offensive: str) -> Job[Puzzle]:
    """Return the puzzle with one word on another path, or raise `EditRefused`.

    No other word moves. A path of None, which `shifted_path` gives at an edge, is refused.
    """
    editor = Editor(puzzle, offensive)
    if path == puzzle.answers[word_index]:
        return puzzle
    if path is None or not all(_is_on_board(puzzle.grid, cell) for cell in path):
        raise refusals.OffTheBoard((), puzzle.words[word_index])
    _check_course(puzzle, word_index, path)
    _check_other_words(puzzle, word_index, path)
    places = list(puzzle.answers)
    places[word_index] = path
    grid = yield from editor.refilled(editor.ingredients, places, editor.word_cells)
    return editor.result(grid, places, editor.recipe)


def retype_filler(puzzle: Puzzle, cell: int, letter: str, offensive: str) -> Job[Puzzle]:
    """Return the puzzle with another letter in one cell of filler, or raise `EditRefused`."""
    editor = Editor(puzzle, offensive)
    if not _is_on_board(puzzle.grid, cell):
        raise refusals.CellOffTheBoard(())
    if words := words_at(puzzle, cell):
        raise refusals.CellOfWord((cell,), puzzle.words[words[0]])
    if cell in message_cells(puzzle):
        raise refusals.CellOfMessage((cell,))
    shown = _as_shown(editor, letter.strip())
    if not shown:
        raise refusals.NotOneLetter((cell,))
    grid = puzzle.grid.with_cell(cell, shown)
    accidents = yield from accidents_in(
        grid, editor.ingredients, puzzle.answers, message_cells(puzzle)
    )
    yield from editor.refuse_new(accidents)
    return replace(puzzle, grid=grid, spared=editor.still_spared(grid))


def _is_on_board(grid: Grid, cell: int) -> bool:
    return 0 <= cell < len(grid.cells) and bool(grid.cells[cell])


def _check_course(puzzle: Puzzle, word_index: int, path: Path) -> None:
    word, length = puzzle.words[word_index], len(puzzle.answers[word_index])
    if len(path) != length:
        raise refusals.WrongLength(path, word, length)
    if not runs_as_allowed(puzzle, path):
        raise refusals.WrongDirection(path, word)


def _check_other_words(puzzle: Puzzle, word_index: int, path: Path) -> None:
    grid, word = puzzle.grid, puzzle.words[word_index]
    for cell, old_cell in zip(path, puzzle.answers[word_index], strict=True):
        others = [other for other in words_at(puzzle, cell) if other != word_index]
        if others and grid.codes[cell] != grid.codes[old_cell]:
            row, col = grid.position(cell)
            other_word = puzzle.words[others[0]]
            raise refusals.Clash((cell,), word, other_word, row=row + 1, column=col + 1)
    cells = set(path)
    for other, place in enumerate(puzzle.answers):
        if other == word_index:
            continue
        if cells.issubset(place):
            raise refusals.InsideAnotherWord(path, inner=word, outer=puzzle.words[other])
        if cells.issuperset(place):
            raise refusals.InsideAnotherWord(place, inner=puzzle.words[other], outer=word)


def _as_shown(editor: Editor, typed: str) -> str:
    """Return a typed letter in the grid's own case, or "" if it is not one letter."""
    folded = editor.ingredients.letters_in(typed)
    if len(letters_of(typed)) != 1 or not folded:
        return ""
    # A digit or an emoji is a letter only in a grid that has others of its kind.
    kinds = {unicodedata.category(cell[0]) for cell in set(editor.puzzle.grid.cells) if cell}
    if not typed[0].isalpha() and unicodedata.category(typed[0]) not in kinds:
        return ""
    shown = editor.ingredients.cell(folded[0] if len(folded) == 1 else typed.lower())  # as for Œ
    return shown if len(letters_of(shown)) == 1 else ""

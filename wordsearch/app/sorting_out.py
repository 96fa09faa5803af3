"""What a paste or a file is to a page with a Grid box and a Words box: a puzzle, or a list."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic

from wordsearch.app.editing import E
from wordsearch.app.opening import refuse_game_link
from wordsearch.app.page import Host
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext
from wordsearch.reader.account import NO_CHOICES
from wordsearch.reader.boxes import read_grid, write_grid
from wordsearch.reader.lists import read_words
from wordsearch.reader.opened import OpenedPuzzle, WordList
from wordsearch.reader.puzzles import read_puzzle, read_puzzle_or_list

PASTE_PAUSE = 0.04  # seconds; one paste can come as several edits


class NothingInFile(InputError):
    def __str__(self) -> str:
        return gettext("This file holds no grid and no words, so nothing was changed.")


@dataclass(frozen=True)
class PastedGrid:
    """A paste that holds a grid, and neither words nor a title."""

    opened: OpenedPuzzle
    text: str  # for the Grid box


@dataclass(frozen=True)
class FileSorter(Generic[E]):
    """Reads a file for `opening_tasks`. Being a value, it keeps its task from starting again."""

    take: Callable[[E, str, OpenedPuzzle | WordList], E]  # gets the file's text too
    on_show: Puzzle

    async def __call__(self, host: Host, text: str, box: str) -> Callable[[E], E]:
        read = await host.run(_puzzle_or_list(text, box, self.on_show))
        return lambda state: self.take(state, text, read)


async def sort_out_paste(
    host: Host, text: str, box: str, on_show: Puzzle
) -> OpenedPuzzle | PastedGrid | WordList | None:
    """Give what a box now holds. A grid alone in the Words box is None, and stays as words."""
    await host.sleep(PASTE_PAUSE)
    refuse_game_link(text)
    if box == "grid":
        return await host.run(_puzzle_or_grid(text, on_show.rule), 0, 0.05)
    reading = read_puzzle_or_list(text, NO_CHOICES, _to_ask(on_show), needs_words=True)
    read = await host.run(reading, 0, 0.05)
    return None if isinstance(read, OpenedPuzzle) and not read.puzzle.words else read


def _puzzle_or_list(text: str, box: str, on_show: Puzzle) -> Job[OpenedPuzzle | WordList]:
    """Read a file as a puzzle or a list. One that is dropped on Words is never just a grid."""
    within = None if box == "grid" else _to_ask(on_show)
    read = yield from read_puzzle_or_list(text, NO_CHOICES, within, needs_words=box == "words")
    if box == "words" and isinstance(read, OpenedPuzzle) and not read.puzzle.words:
        read = yield from read_words(text, NO_CHOICES, within)
    if isinstance(read, WordList) and not read.words:
        raise NothingInFile
    return read


def _puzzle_or_grid(text: str, rule: Rule) -> Job[OpenedPuzzle | PastedGrid]:
    opened = yield from read_puzzle(text, NO_CHOICES, rule)
    puzzle = opened.puzzle
    if puzzle.words or puzzle.title or opened.names_rule:
        return opened
    return PastedGrid(opened, (yield from _as_typed(text, puzzle.grid)))


def _as_typed(text: str, grid: Grid) -> Job[str]:
    """Keep the text if the Grid box would read it as this grid, or else write the grid afresh."""
    with suppress(InputError):
        if (yield from read_grid(text)) == grid:
            return text
    return write_grid(grid)


def _to_ask(on_show: Puzzle) -> Puzzle | None:
    return on_show if on_show.grid.cells else None

"""How much input is accepted. docs/input.md states the same figures."""

from collections.abc import Sequence

from wordsearch.core.errors import InputError
from wordsearch.core.wording import quoted

MAX_SIDE = 500
MAX_CELLS = 100_000
MAX_WORDS = 500_000
MAX_WORD_LENGTH = 1_000
MAX_BYTES = 10 * 2**20
MAX_PICTURE_BYTES = 50 * 2**20
MAX_PICTURE_PIXELS = 120_000_000
MAX_LINK_BYTES = 2**20  # once inflated
MAX_TILE_LENGTH = 32  # code points: the longest emoji take 10
MAX_SPELLINGS = 1_024
MAX_MARKED_CELLS = 5_000_000
MAX_DEAD_ENDS_A_WORD = 1_000_000  # then a bending word is undecided
MAX_DEAD_ENDS_A_SEARCH = 5_000_000  # shared equally by the words that are slow to trace
MAX_MADE_SIDE = 60
MAX_SHEETS = 300
MAX_GAME_WORDS = 1_000
MAX_TRACED_LETTERS = 2_000
MAX_TRACED_WORD = 150  # each letter is a frame on the call stack


def check_grid_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE or rows * cols > MAX_CELLS:
        raise InputError(
            f"The grid is {rows:,} × {cols:,}. "
            f"The limit is {MAX_SIDE} a side and {MAX_CELLS:,} cells."
        )


def check_word_count(count: int) -> None:
    if count > MAX_WORDS:
        raise InputError(f"There are more than {MAX_WORDS:,} words, which is the limit.")


def check_puzzle(cells: Sequence[str], words: Sequence[str]) -> None:
    check_word_count(len(words))
    for what, texts, most in (("cell", cells, MAX_TILE_LENGTH), ("word", words, MAX_WORD_LENGTH)):
        if len(longest := max(texts, key=len, default="")) > most:
            raise InputError(f"The {what} {quoted(longest)} is over {most:,} characters long.")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"The input is larger than {MAX_BYTES >> 20} MB, which is the limit.")

"""How much input is accepted. docs/input.md states the same figures."""

from wordsearch.core.errors import InputError

MAX_SIDE = 500
MAX_CELLS = 100_000
MAX_WORDS = 500_000
MAX_WORD_LENGTH = 1_000
MAX_BYTES = 10 * 2**20
MAX_TILE_LENGTH = 32  # code points: the longest emoji take 10
MAX_SPELLINGS = 1_024
MAX_MARKED_CELLS = 5_000_000


def check_grid_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE or rows * cols > MAX_CELLS:
        raise InputError(
            f"The grid is {rows:,} × {cols:,}. "
            f"The limit is {MAX_SIDE} a side and {MAX_CELLS:,} cells."
        )


def check_word_count(count: int) -> None:
    if count > MAX_WORDS:
        raise InputError(f"There are more than {MAX_WORDS:,} words, which is the limit.")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"The input is larger than {MAX_BYTES >> 20} MB, which is the limit.")

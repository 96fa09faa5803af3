"""Whether the likeliest grid in a text is one, or only some lines of a list."""

from collections.abc import Sequence

from wordsearch.core.articles import without_article
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.search import locate
from wordsearch.reader.account import NO_CHOICES, Role
from wordsearch.reader.grid_layouts.finding import END_LINES
from wordsearch.reader.grid_layouts.layout import GridLayout
from wordsearch.reader.grid_layouts.score import looks_random
from wordsearch.reader.guessing import WORDS_TRIED, Guess, lines_around
from wordsearch.reader.lists import words_of_lines


def is_a_puzzle(guessed: Guess, shown: Puzzle | None, needs_words: bool = False) -> Job[bool]:
    """Tell a grid from lines of a list that happen to be equally long.

    With `needs_words`, such lines are a grid only if it holds words that stand around them.
    """
    if not guessed.found:
        return False
    layout, size = guessed.found.layout, guessed.found.size
    is_said = "rule" in guessed.head or Role.ROW in dict(guessed.choices.lines).values()
    if is_said or (size and size.fits(layout.height, layout.width)):
        return True
    if _may_be_one_entry(layout):
        return (yield from _are_rows_between_slashes(layout, guessed, needs_words))
    if min(layout.height, layout.width) < 2 or 3 * layout.ragged_rows > layout.height:
        return not layout.is_joined and min(layout.height, layout.width) > 3
    if not layout.is_joined or layout.is_poured:
        return layout.width > 2 or any(map(str.isalpha, layout.cells[layout.height // 2]))
    texts = [row.line.text for row in layout.rows[:WORDS_TRIED]]
    if all(without_article(text) != text for text in texts):  # "der Bär" and "die Tür" are alike
        return False
    rows = ["".join(row) for row in layout.cells[:WORDS_TRIED]]
    if shown and (yield from holds_most(shown, rows)):
        return False
    return (yield from _are_joined_rows(layout, guessed, needs_words))


def _may_be_one_entry(layout: GridLayout) -> bool:
    """Tell whether the rows lie between slashes on one line, and are not spaced letters."""
    if len(layout.rows) > 1 or "/" not in layout.rows[0].line.text:
        return False
    return layout.is_joined or any(len(cell) > 2 for row in layout.cells for cell in row)


def _are_rows_between_slashes(layout: GridLayout, guessed: Guess, needs_words: bool) -> Job[bool]:
    """Tell a grid on one line from an entry such as "sing/sang/sung"."""
    evened = Puzzle(layout.evened(), rule=guessed.rule)
    words = yield from _words_around(layout, guessed, evened)
    if words and (yield from holds_most(evened, words)):
        return True
    if needs_words and len(words) < 2:
        return False
    return layout.height > 2 and (looks_random(layout) or (layout.height > 3 and not words))


def holds_most(puzzle: Puzzle, words: Sequence[str]) -> Job[bool]:
    """Tell whether at least half of a list's first words lie in a puzzle's grid."""
    tried = words[:WORDS_TRIED]
    return 2 * len((yield from locate(puzzle.grid, tried, puzzle.rule))) >= len(tried)


def _words_around(layout: GridLayout, guessed: Guess, evened: Puzzle) -> Job[tuple[str, ...]]:
    rest = lines_around(layout, guessed.lines)[: 2 * END_LINES]
    return (yield from words_of_lines(rest, NO_CHOICES, evened)).words[:WORDS_TRIED]


def _are_joined_rows(layout: GridLayout, guessed: Guess, needs_words: bool) -> Job[bool]:
    """Tell whether lines hold the words around them or, with none, are unlike words."""
    evened = Puzzle(layout.evened(), rule=guessed.rule)
    words = yield from _words_around(layout, guessed, evened)
    if len(words) < 2:
        if needs_words and not (yield from locate(evened.grid, words, evened.rule)):
            return False
        is_square = layout.height == layout.width == 4 and not layout.ragged_rows  # as in Boggle
        is_square = is_square and "".join(layout.cells[0]).isupper()
        is_unlike_words = looks_random(layout) or layout.width > 8 or (is_square and not words)
        return layout.height > 2 and is_unlike_words
    in_grid = yield from locate(evened.grid, [word for word in words if len(word) > 2], evened.rule)
    if layout.height == 2:
        return len(in_grid) == len(words)
    is_large = min(layout.height, layout.width) > 5 and not any(row.aside for row in layout.rows)
    return 2 * len(in_grid) >= len(words) or (is_large and looks_random(layout))

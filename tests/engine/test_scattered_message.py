from itertools import pairwise

import pytest

from tests.checker import LISTS, broken_guarantees, made, offensive
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.message import message_cells, unused_cells
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import LEVELS
from wordsearch.engine.make.editing import filler_cells, move_word, retype_filler
from wordsearch.engine.make.editing.adoption import adopt
from wordsearch.engine.solver import solve
from wordsearch.formats.link import Link, read_link, write_link
from wordsearch.play.game import new_game

WORDS = "otter heron willow current pebble rapids estuary meander salmon bridge ferry delta"
MESSAGE = "Long, long ago"


def with_filler(message=MESSAGE, **settings):
    return made(WORDS, message=message, filler_after_message=True, **settings)


def longest_run(puzzle):
    cols = puzzle.grid.cols
    steps = ["x" if b == a + 1 and b % cols else " " for a, b in pairwise(message_cells(puzzle))]
    return 1 + max(map(len, "".join(steps).split()), default=0)


def ringed_in_play(puzzle):
    opened = read_link(write_link("play", Link(puzzle))).puzzle
    game = new_game(finish(solve(opened)))
    return tuple(cell for _, cell in game.message_with_cells() if cell is not None)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(5))
def test_filler_lies_between_the_letters_from_top_to_bottom(level, seed):
    puzzle = with_filler(seed=seed, **vars(LEVELS[level]))
    cells = message_cells(puzzle)
    assert puzzle.grid.text(cells) == "LONGLONGAGO"
    assert longest_run(puzzle) == 1
    assert cells[-1] - cells[0] > 0.6 * len(puzzle.grid.cells)
    assert not list(broken_guarantees(puzzle.recipe, puzzle))
    assert ringed_in_play(puzzle) == cells


def test_nobody_has_to_count_past_ten():
    puzzle = with_filler("Hello", size=(30, 30))
    assert message_cells(puzzle) == unused_cells(puzzle.grid, puzzle.answers)[9:50:10]


@pytest.mark.parametrize("remove_accents", [False, True])
def test_accents_and_wide_letters_are_found_again(remove_accents):
    puzzle = with_filler("Größe, café!", remove_accents=remove_accents)
    assert longest_run(puzzle) == 1
    assert len(message_cells(puzzle)) == len("grossecafe" if remove_accents else "größecafé")


def test_an_exact_message_is_broken_up():
    puzzles = [
        made(LISTS[name], pick=12, message="Over the hills and away", seed=seed)
        for name in [name for name, words in LISTS.items() if len(words) >= 12][:4]
        for seed in range(3)
    ]
    assert max(map(longest_run, puzzles)) <= 3
    assert not [fault for one in puzzles for fault in broken_guarantees(one.recipe, one)]


EARLIER = Puzzle(
    Grid(4, 5, tuple("HELLO" + "XHXEX" + "RIVER" + "LXLXO")), ("river",), message="Hello"
)


def test_a_message_that_begins_the_unused_cells_is_still_read_there():
    assert ringed_in_play(EARLIER) == (0, 1, 2, 3, 4)
    puzzle = finish(adopt(EARLIER)).puzzle
    assert filler_cells(puzzle) == (5, 6, 7, 8, 9, 15, 16, 17, 18, 19)
    retyped = finish(retype_filler(puzzle, 5, "Q", offensive()))
    assert message_cells(retyped) == (0, 1, 2, 3, 4)


def test_moving_a_word_scatters_such_a_message():
    puzzle = finish(adopt(EARLIER)).puzzle
    moved = finish(move_word(puzzle, 0, (5, 6, 7, 8, 9), offensive()))
    assert message_cells(moved) == (2, 10, 13, 16, 19)
    assert moved.grid.text(message_cells(moved)) == "HELLO"

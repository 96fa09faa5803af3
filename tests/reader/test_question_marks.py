"""Question marks survive reading: as cells, and in the entries of a list."""

import random

import pytest

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.reader.boxes import read_grid, write_grid, write_words
from wordsearch.reader.lists import read_words
from wordsearch.reader.puzzles import read_puzzle

ROWS = ["TIGERXQ", "PLKWBNZ", "HORSEVM", "DQJCATF", "WMOUSEK", "BZXRTLP"]
WORDS = ("TIGER", "H?RSE", "?AT", "MOU??")


def with_unknown_cells(rng, mark):
    rows = [list(row) for row in ROWS]
    for _ in range(rng.randint(1, 4)):
        row, start = rng.choice(rows), rng.choice([0, 0, 2, 3, 5, 6, 6])
        for col in range(start, min(start + rng.choice([1, 1, 2, 3, 7]), len(row))):
            row[col] = mark
    return rows


@pytest.mark.parametrize("separator", ["", " ", ",", ";", "\t", " | "])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_unknown_cells_stay_in_a_grid(separator, case):
    rng = random.Random(separator)
    for _ in range(40):
        rows = [list(map(case, row)) for row in with_unknown_cells(rng, rng.choice("???？؟"))]
        text, grid = "\n".join(map(separator.join, rows)), Grid.from_rows(rows)
        assert finish(read_grid(text)) == finish(read_grid(write_grid(grid))) == grid, text
        for whole in (
            "Pets\n\n{}\n\n" + "\n".join(WORDS),
            "Can you find them all?\n{}\nWords: " + ", ".join(WORDS),
            "\n".join(WORDS) + "\n\n{}",
        ):
            puzzle = finish(read_puzzle(whole.format(text))).puzzle
            assert (puzzle.grid, puzzle.words) == (grid, WORDS), whole.format(text)


@pytest.mark.parametrize("separator", ["\n", ", ", ";", "\t"])
def test_patterns_stay_in_a_list(separator):
    words = ("C?T", "?CT", "C??T", "CT??.", "??G", "ICE CR?AM", "WHO?")
    assert finish(read_words(separator.join(words))).words == words
    assert finish(read_words(write_words(words))).words == words


def test_a_word_with_a_closing_question_mark_repeats_the_word_without():
    assert finish(read_words("who\nWHO?\nc?t\nC？T")).repeats == ("WHO?", "C？T")


def test_a_line_of_question_marks_alone_is_no_word():
    assert finish(read_words("cat\n???\ndog")).words == ("cat", "dog")


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("CATS DOGS HENS", "C?TS DOGS H?NS"),
        (
            "BADGER RABBIT BEAVER MONKEY DONKEY TURTLE",
            "B?DGER R?BBIT BE?VER M?NKEY D?NKEY T?RTLE",
        ),
    ],
)
def test_patterns_as_long_as_the_rows_are_no_second_grid(rows, words):
    puzzle = finish(read_puzzle(f"{rows}\n\n{words}".replace(" ", "\n"))).puzzle
    assert (puzzle.grid, puzzle.words) == (Grid.from_rows(rows.split()), tuple(words.split()))


def test_a_clue_keeps_its_question_mark():
    read = finish(read_words("C?T: What purrs?\nD?G: What barks?\n?OW: Who says moo?"))
    assert read.words == ("C?T", "D?G", "?OW")
    assert read.clues == ("What purrs?", "What barks?", "Who says moo?")


def test_a_question_beside_a_grid_is_no_row():
    text = "Ready?\n\nCATXQZ\nPL?WBN\nDOGVM?\nQJKRTF\n\nCan you find the hidden words?\ncat\nd?g"
    puzzle = finish(read_puzzle(text)).puzzle
    assert (puzzle.title, puzzle.grid.rows, puzzle.words) == ("Ready?", 4, ("cat", "d?g"))

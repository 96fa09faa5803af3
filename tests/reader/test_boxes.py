import random

import pytest

from tests.helpers import grid_of
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.formats.word_entries import distinct_entries
from wordsearch.reader.boxes import read_grid, retype_cell, retype_word, write_grid, write_words
from wordsearch.reader.lists import read_words

ALPHABETS = ["ABC", ["A", "b", ""], "12", ["Qu", "CH", "a"], "=+-@,\"'|#*;:A", ["कि", "🙂", "ก"]]
AWKWARD = [
    *("cat", "Ice cream", "Words", "word", "Words:", "answer key", "Answers:", "Title", "title: x"),
    *("=1", "a, b", "x: y", 'say "hi"', "1. a", "1 Kings", "2 Kings", "# tag", "3", "o clock", "é"),
    *(
        "Find the words below.",
        "Page 1 of 1",
        "Week 4 list",
        "a b c d",
        "10:30",
        "run (verb)",
        "猫",
    ),
    *("English", "German", "Clue", "a - b", "<br>", "sep=;", "A big dog barks at night."),
]


def test_any_grid_reads_back():
    rng = random.Random(1)
    for _ in range(400):
        rows, cols = rng.randint(1, 4), rng.randint(1, 4)
        grid = Grid(rows, cols, tuple(rng.choices(rng.choice(ALPHABETS), k=rows * cols)))
        assert finish(read_grid(write_grid(grid))) == grid


def test_any_list_reads_back():
    rng = random.Random(1)
    for _ in range(400):
        words = finish(
            distinct_entries([(word, "") for word in rng.sample(AWKWARD, rng.randint(1, 6))])
        ).words
        clues = tuple(rng.choice(["", *AWKWARD]) for _ in words) if rng.random() < 0.5 else ()
        text = write_words(words, clues)
        read = finish(read_words(text))
        assert (read.words, read.clues, read.title) == (words, clues if any(clues) else (), ""), (
            text
        )


@pytest.mark.parametrize("first", ["Word", "Words", "Week 4 list", "Term"])
def test_a_first_word_like_a_header_reads_back(first):
    words = (first, "answer key", "1 Kings", "a, b")
    assert finish(read_words(write_words(words))).words == words


def test_plain_words_are_written_plainly():
    assert write_words(["cat", "ice cream"], ["It purrs", ""]) == "cat: It purrs\nice cream"


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("RSET/AQuIN/LETG/DORS", "R S E T/A Qu I N/L E T G/D O R S"),
        ("RSET\nAQUIN\nLETG\nDORS", "R S E T/A QU I N/L E T G/D O R S"),
        ("----\n-dog\ncat-", "----/-dog/cat-"),
        (
            "WE ARE OK\nSUNFLOWER\nMOONLIGHT",
            "W E _ A R E _ O K/S U N F L O W E R/M O O N L I G H T",
        ),
    ],
)
def test_grids_as_they_are_typed(text, grid):
    assert finish(read_grid(text)) == grid_of(grid)


def test_a_correction_keeps_the_layout():
    assert retype_cell("ABA\nAAB", grid_of("ABA/AAB"), 3, "X") == "ABA\nXAB"
    assert retype_cell("ABA\nAAB", grid_of("ABA/AAB"), 3, "CH") == "A B A\nCH A B"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. sea shell\n2. sea\n3. sand", "1. sea shell\n2. tea\n3. sand"),
        ("wave: on the sea\nsea: salty", "wave: on the sea\ntea: salty"),
        ("seal,  sea,  sun", "seal,  tea,  sun"),
        ("Title: sea sea sea sea sea\nsea\nsun", "Title: sea sea sea sea sea\ntea\nsun"),
        ("sun sea sand", "sun tea sand"),
    ],
)
def test_retyping_a_word_leaves_the_rest_of_the_list_as_typed(text, expected):
    assert retype_word(text, "sea", "tea") == expected

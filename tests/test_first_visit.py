"""The starter lists and the examples that a new user meets in each language."""

import pytest

from tests.checker import made, offensive
from tests.oracle import occurrences
from wordsearch.content import example_texts, examples, starters
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.languages import languages
from wordsearch.core.letters import fold
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.engine.advice import advise
from wordsearch.engine.make.every_cell_lists import cut_to_fill
from wordsearch.engine.make.offensive import read_offensive
from wordsearch.engine.solver import solve
from wordsearch.reader.boxes import read_grid

pytestmark = pytest.mark.parametrize("language", ["ar", "de", "es", "fr", "pt", "ru"])


def solved(example):
    grid = finish(read_grid(example.grid))
    assert grid == Grid.from_rows(example.grid.split())
    return finish(solve(Puzzle(grid, tuple(example.words.split()), example.rule)))


def test_each_starter_is_sixteen_words_of_the_language(language):
    assert len(starters(language)) == len(starters("en"))
    for starter in starters(language):
        letters = set(fold("".join([starter.spanning, *starter.words])))
        assert starter.language == language and letters <= set(languages()[language].letters)
        assert len(made(starter.words, language=language).words) == 16


def test_the_first_starter_fills_an_every_cell_board(language):
    starter = starters(language)[0]
    words = cut_to_fill((starter.spanning, *starter.words), "", 48)
    puzzle = made(words, rule=Rule.BOGGLE, every_cell=True, spanning=True, language=language)
    assert len(puzzle.grid.cells) == 48


def test_the_examples_show_what_their_names_say(language):
    message, snakes, typo, doubt, *with_dictionary = examples(language)
    solution = solved(message)
    assert solution.is_complete and not solution.leftovers.doubts
    assert f"({solution.leftover_text})" in message.name

    solution = solved(snakes)
    assert solution.is_complete and f"({solution.puzzle.words[0]})" in snakes.name

    solution = solved(typo)
    [advice] = finish(advise(solution, solution.missing)).values()
    [cell] = advice.suspects[0].miss.cells
    mended = solution.puzzle.grid.with_cell(cell, advice.suspects[0].miss.letters[0])
    assert advice.is_sure and mended == solved(message).puzzle.grid

    solution = solved(doubt)
    assert solution.is_complete and len(solution.leftovers.doubts) == 1

    assert {example.language for example in (message, snakes, typo, doubt)} == {language}
    assert {message.grid, message.words} <= example_texts()
    for example in with_dictionary:
        assert (example.language, example.words) == ("en", "") and "in English" in example.name


def test_no_example_spells_anything_offensive(language):
    rude = read_offensive(offensive()).straight
    for example in examples(language)[:4]:
        rows, letters = example.grid.split(), set(fold(example.grid))
        listed = example.words + example.words[::-1]
        possible = [word for word in rude if letters >= set(word) and word not in listed]
        assert not [word for word in possible if occurrences(rows, word, "eight")]

"""Words that a grid spells otherwise than its list: AE for Ä, or a noun without its article."""

import random

import pytest

from tests import oracle
from tests.helpers import solved
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.readings import keys_to_try, lengths_in_grid
from wordsearch.core.rules import Rule
from wordsearch.engine.advice import advise
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.search import locate
from wordsearch.engine.solver import solve
from wordsearch.engine.taught.board import Board
from wordsearch.play.game import new_game


@pytest.mark.parametrize(
    ("grid", "word", "letters", "is_said"),
    [
        ("BAERX/KAESE/FUSSQ/ZWKYV", "Bär", "BAER", True),
        ("BAERX/KAESE/FUSSQ/ZWKYV", "KÄSE", "KAESE", True),
        ("BAERX/KAESE/FUSSQ/ZWKYV", "Fuß", "FUSS", True),
        ("GROESSE", "Gro\u0308ße", "GROESSE", True),
        ("GRÖSSE", "Größe", "GRÖSSE", True),
        ("FUẞ", "Fuß", "FUẞ", False),
        ("BAR", "Bär", "BAR", False),  # which is said to be without its accents
        ("BARXBAER", "Bär", "BAER", True),
        ("BAERÖ", "Bär", "BAER", True),
        ("BAERÄ", "Bär", "", False),
        ("BÄR", "Baer", "", False),
        ("BLAABAER", "blåbær", "BLAABAER", True),
        ("BJOERN", "bjørn", "BJOERN", True),
        ("HUND", "der Hund", "HUND", True),
        ("HUNDXDERHUND", "der Hund", "DERHUND", False),
        ("BAER", "der Bär (m)", "BAER", True),
        ("EAU", "l’eau", "EAU", True),
        ("RUN", "run (verb)", "RUN", False),
        ("CREAM", "ice cream", "", False),
        ("اسد", "أَسَد", "اسد", False),
        ("مدرسه", "مدرسة", "مدرسه", False),
        ("کتاب", "كتاب", "کتاب", False),
        ("اسدأ", "أسد", "", False),
        ("שלום", "שָׁלוֹם", "שלום", False),
        ("СОБАКА", "соба́ка", "СОБАКА", False),
    ],
)
def test_what_a_word_is_found_as(grid, word, letters, is_said):
    solution = solved(grid, [word])
    [path] = solution.found.get(word, [()])
    assert solution.puzzle.grid.text(path) == letters
    assert solution.other_spelling(word) == (letters if is_said else "")


def spellings_in_order(word, board):
    """Spell out by hand what the engine should try."""
    has_umlaut = any("ä" in row for row in board)
    for text in dict.fromkeys([word, word.removeprefix("la ")]):
        text = text.replace(" ", "")
        yield from [text] if has_umlaut else [text.replace("ä", "ae"), text.replace("ä", "a")]


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize("letters", ["ael", "aelä", "aesß"])
def test_agrees_with_brute_force(rule, letters):
    rng = random.Random(2)
    for _ in range(60):
        board = oracle.random_board(rng, letters)
        nouns = [word for word in oracle.random_words(rng, letters + "ä", 10, 4) if len(word) > 1]
        words = [rng.choice(["", "", "la "]) + noun for noun in nouns]
        grid = Grid.from_rows(board)
        found = finish(locate(grid, words, Rule(rule)))
        for word in words:
            paths = [tuple(map(grid.position, path)) for path in found.get(word, [])]
            texts = spellings_in_order(word, board)
            text = next((t for t in texts if any(oracle.every_path(board, t, rule))), word)
            if Rule(rule).bends:
                possible = set(oracle.every_path(board, text, rule))
                assert len(paths) == bool(possible) and possible.issuperset(paths)
            else:
                assert paths == oracle.occurrences(board, text, rule)


@pytest.mark.parametrize("rule", Rule)
def test_the_key_the_leftovers_and_play_agree(rule):
    grid = Grid.from_rows(["BAERJ", "WWWWW", "HUNDA", "WWWWW", "BARWW"])
    puzzle = Puzzle(grid, ("Bär", "der Hund", "Bar", "und"), rule)
    places = [(0, 1, 2, 3), (10, 11, 12, 13), (20, 21, 22), (11, 12, 13)]
    solution = finish(solve(puzzle))
    assert [paths[0] for paths in finish(answer_key(puzzle)).places] == places
    assert solution.leftover_text.replace("W", "") == "JA"
    game = new_game(solution)
    assert [game.judge(place).word for place in places] == [0, 1, 2, 3]
    assert Board(grid, rule).spell("Bär") == [tuple("baer")]


def test_an_answer_says_which_reading_was_hidden():
    puzzle = Puzzle(Grid.from_rows(["BAERXBAR"]), ("Bär",), answers=((5, 6, 7),))
    solution = finish(solve(puzzle))
    assert (solution.found, solution.leftover_text) == ({"Bär": [(5, 6, 7)]}, "BAERX")


@pytest.mark.parametrize(
    ("grid", "word", "filled_in"),
    [("KA?SE", "Käse", {2: "E"}), ("KAESE", "Kä?e", {}), ("H?ND", "der Hund", {1: "U"})],
)
def test_question_marks_work_in_every_reading(grid, word, filled_in):
    solution = solved(grid, [word])
    assert (len(solution.found[word][0]), solution.filled_in) == (len(grid), filled_in)


@pytest.mark.parametrize(
    ("row", "word", "letter", "respelling"),
    [
        ("KAEFEP", "Käfer", "R", "Käfep"),
        ("STRASSA", "Straße", "E", "Straßa"),
        ("KATZA", "die Katze", "E", "die Katza"),
    ],
)
def test_advice_finds_the_typo_in_every_reading(row, word, letter, respelling):
    solution = solved(f"{row}/{'W' * len(row)}", [word])
    suspect = finish(advise(solution, [word]))[word].suspects[0]
    assert (suspect.miss.cells, suspect.miss.letters) == ((len(row) - 1,), (letter,))
    assert suspect.respelling == respelling


@pytest.mark.parametrize(
    ("row", "word", "lengths"),
    [
        ("STRAẞE", "Straße", [6]),
        ("STRASSE", "Straße", [7]),
        ("BAER", "der Bär", [4]),
        ("DERBÄR", "der Bär (m)", [3, 3]),
    ],
)
def test_a_word_is_as_long_as_its_cells(row, word, lengths):
    assert lengths_in_grid(word, Grid.from_rows([row]), tuple(range(len(row)))) == lengths


def test_plain_words_have_nothing_more_to_try():
    alphabet = Grid.from_rows(["ABÄ"]).alphabet
    assert keys_to_try(["cat", "ice cream", "Bär", "café", "кот"], alphabet) == {}

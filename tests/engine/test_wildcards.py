"""Question marks in words and in cells."""

import pickle
import random

import pytest

from tests import oracle
from tests.helpers import grid_of, puzzle_of, solved
from wordsearch import WordSearch, find_paths, find_words
from wordsearch.core.dictionary import own_dictionary
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.refusals import TooManySpellings
from wordsearch.core.rules import Rule
from wordsearch.core.wildcards import senses_of
from wordsearch.engine.advice import Advice, advise
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.finds import find_in_dictionary
from wordsearch.engine.refusals import TooManyWildcardMatches
from wordsearch.engine.solution import word_length
from wordsearch.engine.solver import solve
from wordsearch.engine.wildcards.entry import search_with_wildcards
from wordsearch.engine.wildcards.filling_in import with_letters_filled_in
from wordsearch.play.game import new_game

CELLS = [["a", "b", "c"], ["a", "b", "c", "?"], ["a", "b", "?", ""], ["q", "u", "qu", "a", "?"]]


def read(solution, word):
    grid, match = solution.puzzle.grid, solution.matches.get(word)
    paths = solution.found.get(word, [])
    return [match.read_along(path) if match else grid.text(path) for path in paths]


def random_cases(rule, count):
    rng = random.Random(f"wildcards {rule}")
    for _ in range(count):
        cells = rng.choice(CELLS)
        board = oracle.random_board(rng, cells, most=4)
        letters = [cell for cell in cells if len(cell) == 1]
        words = oracle.random_words(rng, [*letters, *letters, "?"], 6, longest=4)
        yield board, [word for word in words if not word.endswith("?")]


@pytest.mark.parametrize("rule", oracle.RULES)
def test_a_search_agrees_with_brute_force(rule):
    for board, words in random_cases(rule, 400):
        grid = Grid.from_rows(board)
        found, undecided = finish(search_with_wildcards(grid, words, Rule(rule)))
        assert not undecided
        for word in words:
            best = oracle.best_paths(board, word, rule)
            paths = [tuple(map(grid.position, path)) for path in found.get(word, [])]
            assert set(paths) <= set(best), (board, word)
            if Rule(rule).bends:
                assert len(paths) == min(len(best), 1), (board, word)
            else:
                assert sorted(map(sorted, paths)) == sorted(map(sorted, {*map(frozenset, best)}))


@pytest.mark.parametrize("rule", oracle.RULES)
def test_one_word_fills_in_just_the_letters_that_all_its_best_paths_give(rule):
    for board, words in random_cases(rule, 150):
        grid = Grid.from_rows(board)
        for word in words:
            best = oracle.best_paths(board, word, rule)
            given = [set(oracle.letters_given(board, word, path).items()) for path in best]
            filled_in = finish(solve(Puzzle(grid, (word,), Rule(rule)))).filled_in
            letters = {(grid.position(cell), one.lower()) for cell, one in filled_in.items()}
            assert letters == (set.intersection(*given) if given else set()), (board, word)


@pytest.mark.parametrize("rule", oracle.RULES)
def test_every_word_that_is_found_is_on_the_key_and_can_be_marked(rule):
    for board, words in random_cases(rule, 150):
        puzzle = Puzzle(Grid.from_rows(board), tuple(words), Rule(rule))
        solution, key = finish(solve(puzzle)), finish(answer_key(puzzle))
        assert [*solution.found] == [word for word in words if oracle.best_paths(board, word, rule)]
        assert [bool(places) for places in key.places] == [word in solution.found for word in words]
        assert set(finish(advise(solution, solution.missing))) == set(solution.missing)
        game = new_game(solution)
        for places in key.places * len(words):
            game = game.marked(places[0]) if places else game
        assert game.is_won, (board, words)


@pytest.mark.parametrize(
    ("word", "senses"),
    [
        ("C?T", ["C?T"]),
        ("??T", ["??T"]),
        ("???", ["???"]),
        ("WHO?", ["WHO", "WHO?"]),
        ("CA??", ["CA", "CA??"]),
        ("CA??.", ["CA??."]),
        ("Who? Me?.", ["Who Me?.", "Who? Me?."]),
        ("Well?...", ["Well...", "Well?..."]),
        ("?A?", ["?A?", "?A"]),
        ("How are you??", ["How are you", "How are you??"]),
        ("H?w are you?", ["H?w are you", "H?w are you?"]),
        ("Who? Me?", ["Who Me", "Who? Me", "Who? Me?"]),
        ("Pourquoi ?", ["Pourquoi", "Pourquoi ?"]),
        ("¿Qué?", ["¿Qué", "¿Qué?"]),
        ("Really?!", ["Really!", "Really?!"]),
        ("ね？こ", ["ね?こ"]),
        ("لماذا؟", ["لماذا", "لماذا?"]),
        ("C?T (pet?)", ["C?T (pet)"]),
        ("why? (adverb)", ["why (adverb)", "why? (adverb)"]),
    ],
)
def test_the_senses_of_a_word(word, senses):
    assert senses_of(word) == senses


@pytest.mark.parametrize("rule", oracle.RULES)
@pytest.mark.parametrize(
    ("grid", "word", "reads"),
    [
        ("CATS", "CA?", ["CA"]),
        ("COTS", "CA?", []),
        ("CATS", "CA??", ["CA"]),
        ("CATS", "CA??.", ["CATS"]),
        ("CA", "CA?.", []),
        ("CATS", "?AT?", ["CATS"]),
        ("WHAT", "What??", ["WHAT"]),
        ("WHOMEX", "Who? Me?", ["WHOME"]),
        ("QUEX", "¿Qué?", ["QUE"]),
        ("ICECREAM", "IC? CREAM", ["ICECREAM"]),
        ("CT", "C?T", []),
        ("C _ T", "C?T", []),
        ("C # T", "C?T", []),
        ("Qu I T", "Q?IT", ["QuIT"]),
        ("Qu I T", "??IT", ["QuIT"]),
        ("Qu I T", "?IT", []),
        ("? I T", "QUIT", []),
        ("STRAẞE", "Stra?e", ["STRAẞE"]),
        ("STRA?E", "Straße", ["STRAẞE"]),
        ("NI?O", "niño", ["NIÑO"]),
        ("שלו?", "שלום", ["שלום"]),
        ("φω?", "φως", ["φως"]),
        ("φω?", "ΦΩΣ", ["φως"]),
        ("ΦΩ?", "φως", ["ΦΩΣ"]),
        ("gr??e", "Größe", ["größe"]),
        ("Qu ? T ?", "quête", ["QuÊTE"]),
        ("?ıl", "İıl", ["iıl"]),
        ("КОТ", "к?т", ["КОТ"]),
        ("ねずみ", "ね？み", ["ねずみ"]),
        ("ね？み", "ねずみ", ["ねずみ"]),
        ("ق؟ر", "قمر", ["قمر"]),
        ("कि ता ब", "कि?ब", ["किताब"]),
        ("कि ? ब", "किताब", ["किताब"]),
        ("CAT", "C?T (pet)", ["CAT"]),
        ("BOOK?", "book(s)", ["BOOK"]),
        ("B?OKS", "book(s)", ["BOOKS"]),
        ("B?OK?", "book(s)", ["BOOK"]),
        ("C?T", "C?T", ["C?T"]),
    ],
)
def test_what_a_word_reads(grid, word, reads, rule):
    assert read(solved(grid, [word], rule), word) == reads


def test_a_pattern_strikes_all_that_it_reads_and_leaves_the_choice_to_the_user():
    solution = solved("CATX/YZWV/COTK", "C?T", "four")
    assert read(solution, "C?T") == ["CAT", "COT"]
    assert solution.leftover_text == "XYZWVK"
    assert list(solution.leftovers.doubts) == ["C?T"]
    assert solved("CATX/YZWV/COTK", "C?T", "four", [(8, 9, 10)]).leftover_text == "XYZWVCOTK"


def test_a_bending_pattern_takes_a_path_that_no_other_word_has():
    for other, left in (("CAT", "COT"), ("COT", "CAT")):
        solution = solved("CA/OT", ["C?T", other], "snake")
        assert read(solution, "C?T") == [left]
        assert solution.leftovers.path_dependent


def test_patterns_with_the_same_letters_keep_their_own_paths():
    solution = solved("ATXXAOT/XXXXXXX/ATEXXXX", "A?T AT ATE", "snake")
    assert (read(solution, "A?T"), read(solution, "AT")) == (["AOT"], ["AT"])


@pytest.mark.parametrize("rule", oracle.RULES)
def test_a_word_with_a_place_of_its_own_claims_no_unknown_cell(rule):
    solution = solved("C?T/XXX/CAT", "CAT", rule)
    assert (solution.found["CAT"], solution.unknown_cells) == ([(6, 7, 8)], {})


@pytest.mark.parametrize("rule", oracle.RULES)
def test_words_that_disagree_fill_in_nothing(rule):
    solution = solved("XDX/C?T/XGX", "CAT DOG", rule)
    assert list(solution.found) == ["CAT", "DOG"]
    assert solution.filled_in == {}
    assert solution.unknown_cells[4].words_by_letter == {"A": ["CAT"], "O": ["DOG"]}


@pytest.mark.parametrize("rule", ["four", "snake"])
def test_a_letter_that_one_word_needs_settles_the_place_of_another(rule):
    grid = "XDXXXXX/C?TXC?T/XGXXXXX"
    assert solved(grid, "CAT", rule).filled_in == {}
    solution = solved(grid, "CAT DOG", rule)
    assert (solution.found["CAT"], solution.filled_in) == ([(11, 12, 13)], {8: "O", 12: "A"})


@pytest.mark.parametrize("rule", oracle.RULES)
def test_a_word_disagrees_if_it_needs_another_letter_whichever_way_it_runs(rule):
    solution = solved("?AT/?XX/?XX", "cat dog", rule)
    if rule != "boggle":  # where CAT may start in any of the three
        letters = solution.unknown_cells[0].words_by_letter
        assert letters == {"C": ["cat"], "D": ["dog"], "G": ["dog"]}
    assert solution.filled_in.keys() <= {3}


def test_a_search_that_nobody_asked_for_is_not_refused():
    word = "A" + "?" * 40
    solution = solved("Qu A/B C", [word], "boggle")
    assert (list(solution.found), solution.longer_matches) == ([word], {})


def test_a_place_that_is_spared_gives_no_letter():
    assert solved("C?TXC?T", "CAT", "four", [(0, 1, 2)]).filled_in == {5: "A"}


@pytest.mark.parametrize(
    ("grid", "pattern", "word"),
    [
        ("CAT", "?at", "cat"),
        ("CAT", "C?T (pet)", "CAT (pet)"),
        ("KIZ/İEV", "k?z", "kız"),
        ("KIZ/İEV", "?ev", "iev"),
    ],
)
def test_a_pattern_becomes_a_word_that_the_grid_has(grid, pattern, word):
    puzzle = finish(with_letters_filled_in(puzzle_of(grid, [pattern])))
    assert (puzzle.words, finish(solve(puzzle)).missing) == ((word,), [])


def test_a_solution_with_matches_can_be_pickled():
    solution = solved("C?T", "CAT")
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_a_wildcard_counts_as_a_letter_and_punctuation_does_not():
    assert [word_length(word) for word in ("C?T", "WHO??", "CA??.")] == [3, 3, 4]


def test_a_dictionary_is_read_through_unknown_cells():
    dictionary = own_dictionary(["cat", "cot", "dog"])
    finds = finish(find_in_dictionary(grid_of("C?T"), Rule.BOGGLE, dictionary, 3))
    assert [find.word for find in finds] == ["cat", "cot"]


def test_a_missing_pattern_is_offered_another_rule_and_no_typos():
    solution = solved("CXXX/XAXX/XXTX/CTSX", "C?T D?GS", "four")
    advice = finish(advise(solution, solution.missing))
    assert advice == {"C?T": Advice(other_rule=Rule.EIGHT), "D?GS": Advice()}


def test_the_classic_calls_have_no_wildcards():
    assert WordSearch(1, 3, "C?T").search("CAT") is None
    assert WordSearch(1, 3, "CAT").solution(["C?T"]) == "CAT"
    assert WordSearch(1, 3, "C?T").solution(["CAT"]) == "C?T"
    assert find_words(["CAT"], ["C?T"]) == find_words(["C?T"], ["CAT"]) == []
    assert find_paths(["CAT"], "C?T") == find_paths(["C?T"], "CAT") == []


def test_a_long_pattern_that_cannot_be_settled_is_undecided():
    # Two of the rooms can be reached only through one cell, which no quick test shows.
    walled = "/".join(
        ["A _ A A A A A A", "A A A A A A A A", "A _ A A A A A A"] + ["_ _ A A A A A A"] * 5
    )
    solution = solved(walled, ["?" * 52], "snake")
    assert solution.undecided == ["?" * 52]
    assert solved(walled, ["?" * 53], "snake").missing == ["?" * 53]


def test_too_many_matches_are_refused(monkeypatch):
    monkeypatch.setattr("wordsearch.engine.wildcards.budget.MAX_WILDCARD_STEPS", 20_000)
    words = oracle.random_words(random.Random(1), "abcdefgh", 2_000)
    for rule in oracle.RULES:
        with pytest.raises(TooManyWildcardMatches, match="Put letters in place of some"):
            finish(solve(puzzle_of("/".join(["?" * 8] * 8), words, rule)))


def test_a_long_pattern_among_tiles_is_refused():
    with pytest.raises(TooManySpellings):
        solved("Qu A/B C", ["?" * 40], "boggle")

import random
from functools import cache
from itertools import pairwise

import pytest

from tests.checker import ROOT
from wordsearch.core.dictionary import own_dictionary, read_english
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.engine.cover.cover import Cover, puzzle_of_cover
from wordsearch.engine.cover.glossary import NO_GLOSSARY, read_glossary
from wordsearch.engine.cover.refusals import CoverNeedsBending, TooLargeToCover, TooManyToKeep
from wordsearch.engine.cover.search import find_cover

FARM = ["RENLOS", "USEKIG", "STCICO", "AEFHAT", "PTHARS", "NOCKTM", "ATAOAC", "HYSRTR"]


@pytest.fixture(scope="module")
def english():
    return read_english((ROOT / "wordsearch/site/data/english.txt").read_text("utf-8"))


@cache
def glossary():
    return finish(read_glossary((ROOT / "wordsearch/site/data/glossary.txt").read_text("utf-8")))


def winding(text, width):
    """Rows along which the text runs to and fro."""
    rows = [text[start : start + width] for start in range(0, len(text), width)]
    return [row[::-1] if number % 2 else row for number, row in enumerate(rows)]


def guess(rows, words, rule=Rule.BOGGLE, **options):
    dictionary = own_dictionary(words.split()) if isinstance(words, str) else words
    known = glossary() if dictionary.is_english else NO_GLOSSARY
    return finish(find_cover(Grid.from_rows(rows), rule, dictionary, glossary=known, **options))


def texts(cover):
    return {piece.text for piece in cover.pieces}


def test_a_newspaper_board_gives_its_words_and_its_spanning_phrase(english):
    cover = guess(FARM, english)
    assert {"on the farm", "tractor", "haystack", "goats"} <= texts(cover)
    assert cover.unexplained == ()
    marked = [(piece.text, piece.is_phrase) for piece in cover.pieces if piece.is_spanning]
    assert marked == [("on the farm", True)]


def test_words_that_could_trade_a_letter_come_after_the_sure_ones(english):
    order = [piece.text.removesuffix("s") for piece in guess(FARM, english).pieces]
    assert order.index("haystack") < min(order.index("chicken"), order.index("pasture"))


def test_an_unknown_word_is_left_unexplained_and_its_neighbours_keep_their_letters(english):
    rows = winding("TRUMPETKOZARYVIOLINS", 5)
    cover = guess(rows, english, Rule.SNAKE)
    assert texts(cover) == {"trumpet", "violins"}
    assert sorted(Grid.from_rows(rows).text(cover.unexplained)) == sorted("KOZARY")


def test_names_have_capitals_and_compounds_have_spaces(english):
    cover = guess(winding("MOZARTICECREAMLISBON", 5), english, Rule.SNAKE)
    assert texts(cover) == {"Mozart", "ice cream", "Lisbon"}
    assert not any(piece.is_phrase for piece in cover.pieces)


@pytest.mark.parametrize(
    ("others", "fitting"), [(["LEMON", "GUAVA"], "lime"), (["METER", "YARD"], "mile")]
)
def test_the_other_words_choose_between_anagrams(english, others, fitting):
    rows = ["LI#####", "EM#####", "#######", *(word.ljust(7, "#") for word in others)]
    rows.insert(4, "#######")
    cells = [[letter.strip("#") for letter in row] for row in rows]
    assert texts(guess(cells, english)) == {fitting, *map(str.lower, others)}


@pytest.mark.parametrize(("row", "rejected"), [("CAMELSHEEP", "camel"), ("ICECREAM", "Cream")])
def test_a_rejected_word_is_in_no_phrase_or_compound(english, row, rejected):
    cover = guess([row], english, rejected=[rejected])
    assert rejected.lower() not in " ".join(texts(cover)).split()


def test_a_rejected_pattern_bars_the_words_that_it_matches(english):
    assert "butterfly" not in texts(guess(["BUTTERFLY"], english, rejected=["b?tterfly"]))


def test_a_phrase_with_the_letters_of_a_common_word_is_that_word(english):
    assert texts(guess(["FROG", "DAOT"], english, kept=["fr?g"])) == {"fr?g", "toad"}


def test_a_narrow_board_does_not_favour_a_long_spanning_phrase(english):
    assert texts(guess(["PLUM", "RAEP"], english)) == {"plum", "pear"}


def test_a_rejected_linking_word_may_still_link(english):
    assert "on the farm" in texts(guess(FARM, english, rejected=["the"]))


def test_one_long_word_beats_its_halves(english):
    assert texts(guess(["BUTTERFLY"], english)) == {"butterfly"}


def test_a_phrase_may_hold_a_word_of_one_letter(english):
    assert texts(guess(["MAKEAWISH"], english)) == {"make a wish"}


def test_two_rare_words_are_not_joined_just_to_span_the_board(english):
    rows = ["MONSOONPARSNIP", "X" * 14, *["Q" * 14] * 2]
    assert texts(guess(rows, english)) == {"monsoon", "parsnip"}


def test_a_rejected_text_comes_back_neither_as_a_word_nor_as_a_phrase(english):
    cover = guess(["BUTTERFLY"], english, rejected=["Butter-fly"])
    assert "butterfly" not in {text.replace(" ", "") for text in texts(cover)}


def test_a_kept_word_is_as_typed_and_the_rest_makes_way(english):
    cover = guess(FARM, english, kept=["Pasture", "On the Farm!", "zebra"])
    assert [piece.text for piece in cover.pieces if piece.is_kept] == ["Pasture", "On the Farm!"]
    assert "chickens" in texts(cover)
    assert cover.unplaced == ("zebra",)


def test_a_kept_word_takes_the_place_that_suits_the_others():
    for row in ("TEAXSTEAM", "MAETSXAET"):
        assert texts(guess([row, "X" * 9, "X" * 9], "steam", kept=["tea"])) == {"tea", "steam"}


def test_kept_words_may_have_notes_and_question_marks():
    kept = ["run (verb)", "who?", "c?t"]
    assert texts(guess(["RUNWHOCAT"], "", kept=kept)) == set(kept)


def test_min_length_bars_shorter_words():
    assert texts(guess(["CAT", "XXX", "XXX"], "cat", min_length=3)) == {"cat"}
    assert texts(guess(["CAT", "XXX", "XXX"], "cat", min_length=4)) == set()


def test_tiles_shapes_and_other_scripts():
    cover = guess([["Qu", "i", ""], ["", "l", "t"]], "quilt")
    assert [(piece.text, piece.path) for piece in cover.pieces] == [("quilt", (0, 1, 4, 5))]
    assert cover.unexplained == ()
    assert texts(guess(["ЛИС", "АЦИ"], "Лисица волк")) == {"Лисица"}


def test_an_unknown_cell_matches_any_letter(english):
    assert texts(guess(winding("ELEP?ANT", 4), english)) == {"elephant"}


@pytest.mark.parametrize("letter", "A?")
def test_a_board_of_one_letter_takes_few_steps(letter):
    dictionary = own_dictionary(["a" * length for length in range(1, 30)])
    job = find_cover(Grid.from_rows([letter * 6] * 6), Rule.BOGGLE, dictionary, kept=["a" * 37])
    progress = list(job)
    assert len(progress) < 20_000
    assert 0 <= min(progress) <= max(progress) <= 1


def test_nothing_to_go_on():
    assert guess([], "word") == Cover((), ())
    assert guess(["AB"], "") == Cover((), (0, 1))


def test_refusals():
    with pytest.raises(CoverNeedsBending, match="bend"):
        guess(["WORD"], "word", Rule.EIGHT)
    with pytest.raises(TooLargeToCover, match="900 cells, and this one has 930"):
        guess(["A" * 30] * 31, "word")
    with pytest.raises(TooManyToKeep, match="500 words"):
        guess(["WORD"], "word", kept=["word"] * 501)


def test_the_puzzle_of_a_cover_claims_only_what_is_true(english):
    puzzle = Puzzle(Grid.from_rows(FARM), ("goats",), Rule.BOGGLE, clues=("Kids' parents",))
    pieces = guess(FARM, english, kept=puzzle.words).pieces
    whole = puzzle_of_cover(puzzle, pieces)
    assert (whole.words[:2], whole.clues[:2]) == (("on the farm", "goats"), ("", "Kids' parents"))
    assert whole.every_cell and whole.spanning
    assert not puzzle_of_cover(puzzle, pieces[1:]).every_cell


def random_case(seed):
    """A small board of few letters, with words that were read off it."""
    rng = random.Random(seed)
    rows, cols = rng.choice([(3, 3), (2, 5), (4, 3), (3, 4), (1, 9)])
    grid = Grid(rows, cols, tuple(rng.choices([*"abcdefgh", ""], k=rows * cols)))
    rule = rng.choice([Rule.SNAKE, Rule.BOGGLE])
    walks = [path for path in all_paths(grid, rule, 5) if len(path) > 2]
    words = sorted({grid.text(path) for path in rng.sample(walks, min(len(walks), 8))})
    return rng, grid, rule, words


def is_step(grid, rule, one, other):
    (row, col), (next_row, next_col) = grid.position(one), grid.position(other)
    return (next_row - row, next_col - col) in {way.value for way in rule.directions}


def all_paths(grid, rule, longest):
    cells = [cell for cell, letter in enumerate(grid.cells) if letter]
    beside = {one: [other for other in cells if is_step(grid, rule, one, other)] for one in cells}
    paths = [(cell,) for cell in cells]
    for path in paths:
        if len(path) < longest:
            paths += [(*path, cell) for cell in beside[path[-1]] if cell not in path]
    return paths


def most_placed(options, taken=frozenset()):
    if not options:
        return 0
    fitting = [path for path in options[0] if taken.isdisjoint(path)]
    with_it = [1 + most_placed(options[1:], taken | set(path)) for path in fitting]
    return max([most_placed(options[1:], taken), *with_it])


@pytest.mark.parametrize("seed", range(60))
def test_pieces_are_disjoint_legal_paths_and_as_many_words_are_kept_as_can_be(seed):
    rng, grid, rule, words = random_case(seed)
    kept, rejected = rng.sample(words, min(len(words), seed % 5)), words[:1]
    cover = finish(find_cover(grid, rule, own_dictionary(words), kept=kept, rejected=rejected))

    used = [cell for piece in cover.pieces for cell in piece.path]
    assert sorted([*used, *cover.unexplained]) == [n for n, cell in enumerate(grid.cells) if cell]
    for piece in cover.pieces:
        assert grid.text(piece.path) == piece.text.replace(" ", "")
        assert all(is_step(grid, rule, *step) for step in pairwise(piece.path))
        assert set(piece.text.split()) <= set(words)
        assert piece.is_kept or grid.text(piece.path) not in rejected
    assert sum(piece.is_phrase for piece in cover.pieces) <= 1

    paths = all_paths(grid, rule, 5)
    placed = [piece.text for piece in cover.pieces if piece.is_kept]
    assert sorted([*placed, *cover.unplaced]) == sorted(kept)
    assert len(placed) == most_placed([[p for p in paths if grid.text(p) == w] for w in kept])

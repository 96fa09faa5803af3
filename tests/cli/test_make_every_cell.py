"""`wordsearch make --every-cell`."""

import json
import re

import pytest

from tests.sample_themes import sample_themes
from wordsearch import Puzzle, book, make, read, solve

FRUIT = "orchards\ncherry\nbanana\nmelon\napricot\ndamson\nquince\nplum\n"  # 48 letters
MAKE = "make w --every-cell --seed 1"


def puzzles_in(out) -> list[Puzzle]:
    return [read(line) for line in out.splitlines()]


def test_the_size_follows_from_the_letters_and_the_rule_is_boggle(run):
    code, out, _ = run(MAKE, "--spanning", w=FRUIT)
    puzzle = read(out)
    assert (code, puzzle.size, puzzle.rule, puzzle.level) == (0, (8, 6), "boggle", None)
    assert repr(puzzle) == "<Puzzle 8×6 words=8 every_cell spanning seed=1>"
    assert puzzle == make(FRUIT, every_cell=True, spanning=True, seed=1)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--every-cell --rule eight", "--rule boggle or --rule snake"),
        ("--every-cell --level easy", "leave out --level"),
        ("--every-cell --book --level rising", "leave out --level"),
        ("--every-cell --directions LR", "leave out --directions"),
        ("--every-cell --allow-filler", "leave out --allow-filler"),
        ("--every-cell --three-levels", "in place of --three-levels"),
        ("--spanning", "add --every-cell"),
        ("--spanning --book", "add --every-cell"),
    ],
)
def test_an_option_that_does_not_apply_is_refused(run, options, named):
    code, out, err = run("make w", options, w=f"# Fruit\n{FRUIT}")
    assert (code, out) == (2, "") and named in err


def test_letters_that_fit_no_board_are_refused_with_an_option_that_works(run):
    code, _, err = run(MAKE, w=FRUIT + "mango")
    assert code == 1 and "Add 1 letter for 9 × 6. Remove 3 letters for 10 × 5." in err
    code, _, err = run(MAKE, re.search(r"\((--size \S+)\)", err)[1])
    assert code == 0 and "left out, so that the other words fill the board exactly" in err


def test_a_first_word_too_short_to_span_is_refused_with_the_option_to_drop(run):
    code, _, err = run(MAKE, "--spanning", w="plum\n" + FRUIT.replace("plum\n", ""))
    assert code == 1 and "“plum” has 4 letters" in err and "(without --spanning)" in err


@pytest.mark.parametrize(
    "options",
    [
        "--size 6",
        "--pick 6",
        "--shape heart",
        "--message Yum --size 7x6",
        "--rule snake --spanning",
    ],
)
def test_a_class_set_has_different_grids_of_the_same_words(run, options):
    code, out, err = run(MAKE, options, "--copies 5 --format json", w=FRUIT)
    sheets = puzzles_in(out)
    assert code == 0 and all(sheet.every_cell for sheet in sheets)
    assert len({str(sheet.grid) for sheet in sheets}) == 5
    [words] = {tuple(sheet.words) for sheet in sheets}
    assert set(re.findall("“(.*?)”", err)) == set(FRUIT.split()) - set(words)


@pytest.mark.parametrize("theme", sample_themes(), ids=lambda theme: theme.id)
def test_a_theme_gives_a_puzzle_that_its_own_word_spans(run, theme):
    code, out, _ = run(["make", "--theme", theme.id], "--every-cell --spanning --seed 1")
    puzzle = read(out)
    assert code == 0 and puzzle.spanning and len(puzzle.words) >= 12
    assert puzzle.words[0] == theme.spanning


def test_a_book_keeps_every_list_and_names_the_words_that_do_not_fit(run):
    lists = f"# Fruit\n{FRUIT}\n# More fruit\n{FRUIT}mango\n"
    code, out, err = run(MAKE, "--book --spanning --format json", w=lists)
    assert code == 0 and [puzzle.spanning for puzzle in puzzles_in(out)] == [True, True]
    assert "from “More fruit”" in err and "from “Fruit”" not in err


def test_a_list_of_a_book_cannot_have_a_level(run):
    code, _, err = run(MAKE, "--book", w=f"# Fruit\nLevel: hard\n{FRUIT}")
    assert code == 2 and "“Fruit” asks for a level" in err


@pytest.mark.filterwarnings("ignore::wordsearch.WordSearchWarning")
def test_a_book_s_grids_keep_its_type_size():
    pages = book(sample_themes(), every_cell=True, style="large-print", seed=1).export("html")
    assert not pages.notes


@pytest.mark.parametrize("rule", ["snake", "boggle"])
def test_our_own_sheet_reads_back(run, rule):
    run(MAKE, "--spanning -o sheet.pdf --rule", rule, w=FRUIT)
    solved = json.loads(run("solve sheet.pdf --format json")[1])
    assert (solved["rule"], solved["leftover"], solved["spanning"]) == (rule, "", True)
    assert [entry["word"] for entry in solved["words"] if entry["paths"]] == FRUIT.split()


@pytest.mark.parametrize("seed", range(10))
def test_a_link_gives_back_the_very_key_although_double_letters_have_two_orders(seed):
    words = ["balloon", "coffee", "puppy", "kitten", "cheese", "rabbit"]
    puzzle = make(words, every_cell=True, seed=seed)
    assert solve(puzzle.link("https://example.org")).puzzle.answers == puzzle.answers


def test_a_word_family_is_refused_with_the_rule_that_makes_it(run):
    code, _, err = run(MAKE, w="light night right sight fight might")
    assert code == 1 and "do without diagonal steps (--rule snake)" in err
    assert run(MAKE, "--rule snake")[0] == 0

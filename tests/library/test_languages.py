"""A puzzle's language in the library and the command."""

import json
import warnings

import pytest

import wordsearch
from wordsearch.cli.main import main

GRID = ["BAERX", "KAESE", "FUSSQ", "ZWKYV"]


def hidden(puzzle):
    return ["".join(puzzle.grid[r][c] for r, c in cells) for cells in puzzle.answers.values()]


@pytest.mark.parametrize("typed", ["de", "DE", "de-AT"])
def test_a_language_is_understood_and_reopens(typed):
    puzzle = wordsearch.make(["Bär", "Fuß"], language=typed, remove_accents=True)
    assert (puzzle.language, hidden(puzzle)) == ("de", ["BAER", "FUSS"])
    for form in ("txt", "csv", "json"):
        assert wordsearch.read(puzzle.export(form).data).language == "de"
    assert 'lang="de"' in puzzle._repr_html_()


def test_it_is_never_taken_from_the_locale(monkeypatch):
    for name in ("LANG", "LC_ALL", "LANGUAGE"):
        monkeypatch.setenv(name, "tr_TR.UTF-8")
    puzzle = wordsearch.make(["kedi", "tilki"])
    assert (puzzle.language, hidden(puzzle)) == (None, ["KEDI", "TILKI"])


@pytest.mark.parametrize("typed", ["xx", "German", "de,fr", 7])
def test_an_unknown_language_is_refused(typed):
    with pytest.raises(wordsearch.InputError, match=r"^language: "):
        wordsearch.make(["cat"], language=typed)


def test_sets_and_books_have_it_in_every_puzzle():
    options = {"language": "fr", "remove_articles": True}
    words = ["un ami", "l'eau"]
    for puzzles in (
        wordsearch.class_set(words, copies=2, **options),
        wordsearch.three_levels(words, **options),
        wordsearch.book({"Un": words, "Deux": words}, **options),
    ):
        assert {(one.language, *hidden(one)) for one in puzzles} == {("fr", "AMI", "EAU")}


def test_a_guess_at_the_spelling_is_a_warning():
    with pytest.warns(wordsearch.WordSearchWarning, match=r"spelling of Deutsch"):
        assert hidden(wordsearch.make(["Bär"], remove_accents=True)) == ["BAER"]


def test_a_solution_says_what_the_grid_spells_otherwise():
    solution = wordsearch.solve(GRID, ["Bär", "Käse", "Fuß", "Fus", "Fú"])
    assert solution.found_as == {"Bär": "BAER", "Käse": "KAESE", "Fuß": "FUSS", "Fú": "FU"}
    assert "(found as BAER)" in str(solution) and "(without its accents)" in str(solution)
    assert json.loads(solution.to_json())["words"][0]["found_as"] == "BAER"


def test_the_english_dictionary_warns_of_another_language():
    with pytest.warns(wordsearch.WordSearchWarning, match=r"only English words.*Deutsch"):
        assert wordsearch.solve(GRID, dictionary=True, language="de").puzzle.language == "de"
    with warnings.catch_warnings(action="error"):
        wordsearch.solve(GRID, dictionary=["Bär"], language="de")


def test_the_command_takes_both_options(tmp_path, capsys):
    (tmp_path / "list.txt").write_text("der Bär\ndie Tür\n", "utf-8")
    made, options = str(tmp_path / "made.csv"), ["--remove-articles", "--remove-accents"]
    assert not main(["make", str(tmp_path / "list.txt"), "--language", "DE", *options, "-o", made])
    assert not main(["solve", made])
    assert "(found as TUER)" in capsys.readouterr().out
    assert main(["solve", made, "--language", "xx"]) == 2
    assert "--language: 'xx' is not one of ar, bg" in capsys.readouterr().err

import warnings
from pathlib import Path

import pytest

from tests.documents.office_files import fixture
from tests.helpers import ROCKS
from wordsearch import InputError, OptionError, WordSearchWarning, make, read, solve

PETS = ["CATS", "YDOG"]


@pytest.mark.parametrize("suffix", ["txt", "json", "csv", "html", "pdf"])
def test_a_saved_puzzle_reads_back(suffix):
    puzzle = make(["otter", "heron", "badger"], size=8, title="River", seed=1)
    puzzle.save(f"river.{suffix}", **({"keys": 0} if suffix in ("html", "pdf") else {}))
    path = Path(f"river.{suffix}")
    warnings.filterwarnings("ignore", "Passed over")  # a worksheet's name line
    for source in (path, str(path), path.read_bytes()):
        again = read(source)
        assert (again.grid, again.answers) == (puzzle.grid, puzzle.answers)


def test_a_link_a_text_and_json_on_one_line_read_back():
    puzzle = make({"otter": "It swims", "heron": "It wades"}, shape="heart")
    for source in (
        puzzle.link("http://a.b"),
        str(puzzle),
        puzzle.export("json").data.decode()[:-1],
    ):
        again = read(source)
        assert (again.grid, again.clues) == (puzzle.grid, puzzle.clues)


@pytest.mark.parametrize("path", ["puzle.txt", "puzzle", "my puzzles/one", "[1] puzzle.txt"])
def test_a_mistyped_path_is_never_a_puzzle(path):
    with pytest.raises(FileNotFoundError):
        read(path)


def test_rows_are_joined_spaced_or_lists_of_cells():
    assert read(["ab", "Qu i", ["x", ""]]).grid == [["a", "b"], ["Qu", "i"], ["x", ""]]


@pytest.mark.parametrize("rows", [[], ["abc", "de"], [[1, 2]], 7, None, {"grid": ["ab"]}])
def test_rows_that_are_no_grid_are_refused(rows):
    with pytest.raises(InputError):
        read(rows)


def test_the_page_that_was_read_is_a_warning_unless_it_was_named():
    with pytest.warns(WordSearchWarning, match="page 1 of 2 was read. page= names another"):
        assert "cat" in read(fixture("worksheets.docx")).words
    assert "fig" in read(fixture("worksheets.docx"), page=2).words
    with pytest.raises(OptionError, match="Only a file has pages"):
        read("ab\ncd", page=2)


def test_found_missing_paths_and_leftovers():
    solution = solve(PETS, ["cat", "dog", "hen"])
    assert (solution.found, solution.missing, solution.undecided) == (["cat", "dog"], ["hen"], [])
    assert solution.paths == {"cat": [[(0, 0), (0, 1), (0, 2)]], "dog": [[(1, 1), (1, 2), (1, 3)]]}
    assert (solution.leftovers, solution.message) == ("SY", "")
    assert list(solution.puzzle.answers) == ["cat", "dog"]
    assert repr(solution) == "<Solution found=2 missing=1>"


def test_the_message_is_the_puzzle_s_own_or_a_few_leftovers():
    assert solve(f"{ROCKS.grid}\n\n{ROCKS.words}").message == "PUMICE"
    assert solve(make(theme="Space", message="Well done", seed=1)).message == "Well done"
    assert solve(make(["cat"], size=9)).message == ""


def test_the_message_stays_with_its_own_list_and_goes_with_any_other():
    puzzle = make(["otter", "heron"], message="Well done", allow_filler=True, seed=1)
    without_list = str(puzzle).partition("Words:")[0]
    assert solve(puzzle, ["Heron", "Otter"]).message == "Well done"
    assert solve(without_list, ["otter", "heron"]).message == "Well done"
    for other in (solve(puzzle, ["otter"]), solve(puzzle, dictionary=["otter"])):
        assert "Well done" not in str(other.puzzle)


def test_the_report_names_keywords_and_not_the_command_s_options():
    assert "it is there with rule='snake'" in str(solve(["ca", "xt"], ["cat"]))
    assert "give words= or dictionary=" in str(solve(PETS))


def test_a_word_that_is_not_there_is_left_off_the_page_with_a_warning():
    with pytest.warns(WordSearchWarning, match="left out: “hen”"):
        page = solve(PETS, ["cat", "hen"]).puzzle.export("html").data.decode()
    assert ">cat<" in page and ">hen<" not in page


def test_leaving_out_short_words_keeps_the_clues_of_the_others():
    puzzle = make({"ox": "It pulls", "otter": "It swims"}, seed=1)
    assert solve(puzzle, min_length=3).puzzle.clues == {"otter": "It swims"}


def test_an_option_goes_to_the_file_that_it_suits_and_is_refused_if_there_is_none():
    assert solve(["ČAJ"], dictionary="čaj\nles".encode("cp1250"), encoding="cp1250").found == [
        "čaj"
    ]
    with pytest.raises(OptionError, match="page"):
        solve(PETS, b"cat\ndog", page=3)

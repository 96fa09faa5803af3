import json

import pytest

from tests.helpers import ROCKS, SEASIDE, SEASIDE_WORDS, WALLED


def test_text(run):
    words = ROCKS.words.replace("shale", "shalr")
    code, out, _ = run("solve p", p=f"{ROCKS.grid}\n\n{words}")
    assert code == 0
    assert "marble    row 2, column 6, left" in out
    assert "shalr     not found; probably a typo in the grid or the word: row 4, column 4" in out
    assert "Leftover letters: PUMIELAHCE" in out


def test_places_that_do_not_stand_out_take_a_line_each(run):
    grid = SEASIDE.replace("MAES", "MRES").replace("/", "\n")
    out = run("solve p --words w", p=grid, w="\n".join(SEASIDE_WORDS))[1]
    heading, first, *_ = out[out.index("Sea  ") :].splitlines()
    assert "no typo stands out" in heading
    assert first.strip() == "row 2, column 8 is R, and the word needs A"


def test_json_reads_back(run):
    _, out, _ = run("solve p --words w --rule four --format json", p="CAT\nXQZ\nCAT", w="Cat\ndog")
    assert json.loads(out) == {
        "version": 1,
        "title": "",
        "rule": "four",
        "grid": [list("CAT"), list("XQZ"), list("CAT")],
        "words": [
            {"word": "Cat", "paths": [[[0, 0], [0, 1], [0, 2]], [[2, 0], [2, 1], [2, 2]]]},
            {"word": "dog", "paths": []},
        ],
        "leftover": "XQZ",
        "leftover_certain": False,
    }
    assert run("solve j --format json", j=out)[1] == out


def test_boggle_scores_and_minimum_length(run):
    command = "solve p --words w --rule boggle --min-length 4 --format json"
    document = json.loads(run(command, p="QuI\nET", w="tie quit quite".replace(" ", "\n"))[1])
    assert [(w["word"], w["score"]) for w in document["words"]] == [("quit", 1), ("quite", 2)]
    assert document["score"] == 3


def test_the_built_in_dictionary(run):
    out = run("solve p --dictionary --rule boggle --min-length 5", p="Qu I\nE T")[1]
    assert [line.split()[0] for line in out.splitlines()[2:]] == ["quiet", "quite"]


def test_the_json_of_a_guess_has_the_cover_as_its_words(run):
    command = "solve p --dictionary --every-cell --format json"
    code, out, err = run(command, p="PLUM\nRAEP\nXQQJ")
    document = json.loads(out)
    assert (code, document["rule"], document["leftover"]) == (0, "boggle", "XQQJ")
    assert sorted(entry["word"] for entry in document["words"]) == ["pear", "plum"]
    assert "This is a guess" in err


def test_words_are_kept_and_rejected_by_name(run):
    board = "FROG\nDAOT\nNEWT"
    kept = run("solve p --every-cell --keep fade", p=board)[1]
    assert "fade kept: row 1, column 1" in " ".join(kept.split())
    rest = run("solve p --every-cell --reject frog,toad --format json", p=board)[1]
    assert {"frog", "toad"}.isdisjoint(entry["word"] for entry in json.loads(rest)["words"])


def test_a_word_with_too_many_paths_is_undecided_and_the_others_are_reported(run):
    files = {"p": WALLED.replace("/", "\n"), "w": "a" * 43 + "\naca\nzebra"}
    code, out, _ = run("solve p --words w --rule snake", **files)
    assert code == 0 and "Found 1 of 3 words; 1 undecided." in out
    assert "a" * 43 + "  undecided" in out and out.count("not found") == 1
    document = json.loads(run("solve p --words w --rule snake --format json")[1])
    assert [word.get("undecided") for word in document["words"]] == [True, None, None]
    assert (
        "Too hard to trace, so left out" in run("solve p --words w --rule snake --format html")[2]
    )


@pytest.mark.parametrize("command", ["solve", "solve p --words", "solve p --dictionary", "make"])
def test_an_empty_file_name_is_refused(run, command):
    code, out, err = run(command, [""], p="CAT\nDOG\n\ncat")
    assert (code, out) == (2, "") and "must name a file" in err


def test_leftovers_that_depend_on_the_path_are_not_called_the_message(run):
    out = run("solve p --rule snake", p="ab\nbx\n\nab")[1]
    assert "Leftover letters" not in out and "no message" in out


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        ("solve nowhere", "", "nowhere: No such file"),
        ("solve p", "", "is empty"),
        ("solve p", "A B C\nD E\nF G H", "Row 2 has 2 letters"),
        ("solve p", '{"grid": 3}', "grid"),
        ("solve p --rule six", "AB", "invalid choice"),
        ("serve --port 99999", "", "port 99999"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(run, command, content, cause):
    code, out, err = run(command, p=content)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err

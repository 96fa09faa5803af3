"""What the command says of how it read its input, and the options that change that."""

import json
import re

import pytest

GRID = "C A T H\nD O G I"
TABLE = "cat\tKatze\tnoun\ndog\tHund\tnoun"
SHEET = f"Pets\n\n{GRID}\n\ncat\ndog\n\nPage 1 of 1"
LISTS = "Pets,Farm,Birds\ncat,cow,owl\ndog,pig,hen"


def said(err):
    return [line.removeprefix("wordsearch: ") for line in err.splitlines()]


def words_of(out):
    return [word["word"] for word in json.loads(out)["words"]]


@pytest.mark.parametrize("command", ["solve p", "solve g --words w", "make w"])
def test_nothing_is_said_of_plain_input(run, command):
    code, _, err = run(command, p=f"{GRID}\n\nWords:\ncat\ndog", g=GRID, w="cat\ndog")
    assert (code, err) == (0, "")


def test_the_reading_is_summed_up_and_the_lines_passed_over_are_named(run):
    assert said(run("solve p", p=SHEET)[2]) == [
        "Read as: 2 words; “Pets” taken as the title; 1 line passed over.",
        "Passed over: “Page 1 of 1” (line 9).",
    ]
    assert said(run("make w", w=TABLE)[2])[0] == "Read as: 2 words with clues; column 3 not used."
    assert said(run("make b --book", b=LISTS)[2])[0] == "Read as: 3 lists."


@pytest.mark.parametrize(
    ("command", "text", "words"),
    [
        ("make f --columns clue,word,nothing", TABLE, ["Katze", "Hund"]),
        ("make f --columns Word", TABLE, ["cat", "dog"]),
        ("make f --columns word,word", "cat,Katze\ndog,Hund", ["Hund", "Katze", "cat", "dog"]),
        ("make f --line 1=title --line 3=nothing", "pets\ncat\nhen\ndog", ["cat", "dog"]),
        ("make f --phrases split", "sea lion\nseal", ["sea", "lion", "seal"]),
        ("solve f --line 1=word --line 7=nothing", SHEET, ["Pets", "cat"]),
        ("solve f --phrases whole", f"{GRID}\n\ncat dog\nhi", ["cat dog", "hi"]),
        ("solve g --words f", "cat dog\nhi", ["cat", "dog", "hi"]),
        ("solve g --words f", "Katze\tcat\nHund\tdog", ["cat", "dog"]),
        ("solve g --words f --rule snake", "cod tag\nhi", ["cod tag", "hi"]),
        ("solve g --words f --rule boggle", "cod tag\nhi", ["cod", "tag", "hi"]),
        ("solve g --words f --columns clue,word", TABLE, ["Katze", "Hund"]),
    ],
)
def test_the_options_and_the_grid_decide_what_the_words_are(run, command, text, words):
    code, out, _ = run(command, "--format json", f=text, g=GRID)
    assert (code, sorted(words_of(out))) == (0, sorted(words))


@pytest.mark.parametrize(
    ("way", "titles"), [("down", ["Pets", "Farm", "Birds"]), ("across", ["Pets", "cat", "dog"])]
)
def test_a_book_s_lists_run_down_or_across(run, way, titles):
    out = run("make b --book --format json --lists", way, b=LISTS)[1]
    assert [json.loads(line)["title"] for line in out.splitlines()] == titles


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("make f", "cat,dog\nhen,owl\npig,cow"),
        ("make f", "Pets\n\nCat\nDog\nHen"),
        ("make f", "cat dog hen"),
        ("make f --book", "Pets,Farm,Birds\nCat,Cow,Owl\nDog,Pig,Hen"),
    ],
)
def test_each_doubt_names_an_option_that_gives_the_other_reading(run, command, text):
    _, out, err = run(command, "--seed 1", f=text)
    options = re.findall("To read it that way, add (.*)", err)
    assert options
    for option in options:
        code, other, _ = run(command, "--seed 1", option)
        assert code == 0 and other != out


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("make f --line 3=title", "cat\ndog", "only 2 lines"),
        ("make f --line 2=title", "cat\n\ndog", "that line is empty"),
        ("make f --line 0=title", "cat\ndog", "a line’s number"),
        ("make f --line 1", "cat\ndog", "then = and what the line is"),
        ("make f --line 1=hint", "cat\ndog", "title, word, clue, row, setting, nothing"),
        ("solve f --line 9=row", SHEET, "--line 9=row cannot apply"),
        ("make f --columns word,clue", "cat\ndog", "not in columns"),
        ("make f --columns word,clue,nothing,word", TABLE, "only 3 columns"),
        ("make f --columns clue,nothing", TABLE, "one column must be word"),
        ("make f --columns word,clue,clue", TABLE, "only one column"),
        ("make f --columns word,hint", TABLE, "word, clue, title, setting, nothing"),
        ("make f --columns title,word", TABLE, "a column of titles"),
        ("make f --lists down", LISTS, "add --book"),
        ("make f --book --lists down", "# Pets\ncat\ndog\n# Farm\ncow\npig", "table of lists"),
        ("solve f --lists down", SHEET, "--lists"),
        ("solve f --line 1=title", '{"grid": ["ab"], "words": ["ab"]}', "cannot apply"),
        ("solve f --phrases split", '{"grid": ["ab"], "words": ["a b"]}', "cannot apply"),
        ("solve f --words w --line 9=word", SHEET, "only 2 lines"),
    ],
)
def test_an_option_that_cannot_apply_is_refused_in_one_line(run, command, text, cause):
    code, out, err = run(command, f=text, w="cat\ndog")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_with_a_word_file_both_files_and_the_replaced_words_are_told(run):
    notices = said(run("solve p --words w", p=SHEET, w=TABLE)[2])
    assert notices[0].startswith("p: Read as: 2 words; “Pets”")
    assert "w: Read as: 2 words with clues; column 3 not used." in notices
    assert notices[-1] == "--words replaces the puzzle’s own 2 words: “cat” and “dog”."


@pytest.mark.parametrize("gap", [" ", ""])
def test_two_grids_with_a_word_file_are_refused_with_the_cause(run, gap):
    rows = ["CATH", "DOGI", "HENS", "", "QWLN", "XZNO", "EMKS"]
    code, out, err = run("solve p --words w", p="\n".join(map(gap.join, rows)), w="cat\ndog")
    assert (code, out) == (2, "")
    assert "2 grids" in err


def test_a_grid_that_a_page_break_has_cut_in_two_is_one_grid(run):
    rows = "CATHQWLN\nDOGIXZNO\nHENSEMKS\nPQRTVBKL\n\nZKWPRTMN\nBQXLDFGH\nWRTPSKVC\nMNBVCXZL"
    assert run("solve p --words w", p=rows, w="cat\ndog")[1].startswith("8 × 8")

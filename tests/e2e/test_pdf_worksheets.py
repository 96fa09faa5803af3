"""Our own sheets, printed by Chromium, give back their grids and words."""

import json

import pytest

from tests.checker import LISTS
from wordsearch.cli.main import main
from wordsearch.core.jobs import finish
from wordsearch.core.shapes import SHAPES
from wordsearch.documents.pdf import read_pdf
from wordsearch.reader.puzzles import read_puzzle

ROCKS = LISTS["rocks10"]
SHEETS = {
    "phrases": (LISTS["states50"], "--title States"),
    "lower case": (LISTS["kitchen25"], "--lower-case"),
    "large print": (ROCKS, "--style large-print"),
    "classroom": (LISTS["animals20"], "--style classroom --title Animals"),
    "plain": (ROCKS, "--style plain"),
    "accents and a message": (LISTS["spanish20"], "--message Olé --allow-filler"),
    "Cyrillic": (LISTS["russian20"], "--title Животные --rule snake"),
    "Greek": (["γάτα", "σκύλος", "άλογο", "ψάρι", "θάλασσα"], ""),
    "Hebrew": (["שלום", "מחשב", "חתול", "שולחן", "בית ספר"], "--size 20x6 --title מילים"),
    "Arabic": (["سلام", "كتاب", "مدرسة", "قلم", "شمس", "كرة القدم"], ""),
    **{shape: (ROCKS, f"--shape {shape}") for shape in SHAPES},
}


@pytest.fixture
def printed(new_page, tmp_path, capsys):
    """Makes puzzles, and gives them as JSON with the leaves of their printed pages."""

    def printed(lines, options, paper_options=""):
        (tmp_path / "words").write_text("\n".join(lines), "utf-8")
        command = ["make", str(tmp_path / "words"), "--seed", "1", *options.split(), "--format"]
        main([*command, "json"])
        puzzles = list(map(json.loads, capsys.readouterr().out.splitlines()))
        main([*command, "html", *paper_options.split()])
        page = new_page()
        page.set_content(capsys.readouterr().out)
        page.evaluate("document.fonts.ready")
        return puzzles, finish(read_pdf(page.pdf(prefer_css_page_size=True))).leaves

    return printed


def grid_and_list(puzzle, entries):
    rows = "\n".join(" ".join(cell or "·" for cell in row) for row in puzzle["grid"])
    return f"\n\n{rows}\n\n" + "\n".join(entries)


def words_of(puzzle):
    return [entry["word"] for entry in puzzle["words"]]


def numbered(entries):
    return [f"{number}. {entry}" for number, entry in enumerate(entries, 1)]


@pytest.mark.sampled(3)
@pytest.mark.parametrize("name", SHEETS)
def test_a_worksheet_and_its_key(printed, name):
    words, options = SHEETS[name]
    (puzzle,), (sheet, key) = printed(words, options)
    assert grid_and_list(puzzle, words) in sheet.text
    assert grid_and_list(puzzle, words) in key.text
    assert sheet.name == (puzzle["title"] or "Word search")
    read = finish(read_puzzle(sheet.text)).puzzle
    assert read.grid.to_rows() == [[cell or "" for cell in row] for row in puzzle["grid"]]
    assert list(read.words) == list(words)


def test_wrapped_clues(printed):
    clues = [f"A stone{' that is very hard indeed' * n}" for n in range(len(ROCKS))]
    (puzzle,), (sheet, _) = printed(map("{}: {}".format, ROCKS, clues), "")
    counted = [f"{clue} ({len(word)})" for word, clue in zip(ROCKS, clues, strict=True)]
    assert sheet.text.endswith(grid_and_list(puzzle, numbered(counted)))


def test_a_class_set_with_qr_codes_and_four_keys_to_a_page(printed):
    paper = "--keys 4 --base-url https://example.org/"
    puzzles, leaves = printed(ROCKS, "--copies 5", paper)
    assert [leaf.page for leaf in leaves] == [1, 2, 3, 4, 5, 6, 6, 6, 6, 7]
    for number, puzzle in enumerate(puzzles, 1):
        sheet, key = leaves[number - 1], leaves[number + 4]
        assert (sheet.name, key.name) == (f"Word search No. {number}", f"Answers: No. {number}")
        assert sheet.text.endswith(grid_and_list(puzzle, ROCKS) + "\n\nPlay it online")
        assert grid_and_list(puzzle, []).strip() in key.text


def test_a_book(printed):
    animals = LISTS["animals20"]
    lines = [line for n in range(4) for line in (f"Zoo {n}:", *animals[n : n + 12], "")]
    puzzles, leaves = printed(lines, "--book", "--keys 4")
    assert [leaf.has_grid for leaf in leaves if leaf.name == "Contents"] == [False]
    for puzzle, sheet, key in zip(puzzles, leaves[-8:-4], leaves[-4:], strict=True):
        assert puzzle["title"] in sheet.name
        assert puzzle["title"] in key.text
        assert grid_and_list(puzzle, words_of(puzzle)) in sheet.text
        assert grid_and_list(puzzle, []).strip() in key.text

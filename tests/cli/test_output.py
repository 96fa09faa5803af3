"""Where the result goes, and the options for paper and books."""

import json
import os
import sys
from pathlib import Path

import pypdfium2
import pytest

from wordsearch.cli.main import main

PETS = "cat\ndog\nhamster\n"
LISTS = "# Pets\ncat\ndog\n# Farm\ncow\npig\n# Birds\nowl\nhen\n"


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


@pytest.mark.parametrize("suffix", ["txt", "json", "csv", "html", "svg"])
def test_the_suffix_chooses_the_format(run, suffix):
    assert run(f"make w --seed 1 --output a.{suffix}", w=PETS) == (0, "", "")
    printed = run("make w --seed 1 --format", suffix.replace("txt", "text"))[1]
    assert Path(f"a.{suffix}").read_bytes().decode() == printed


def test_a_pdf_goes_to_a_file_or_a_pipe_but_not_to_a_terminal(capsysbinary, monkeypatch):
    command = ["make", "--theme", "space", "--copies", "2", "--keys", "2", "--format", "pdf"]
    assert main(command) == 0
    first, _, _ = page_texts(capsysbinary.readouterr().out)
    assert "nebula" in first
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main(command) == 2
    out, err = capsysbinary.readouterr()
    assert not out and b"--output FILE.pdf" in err


def test_solve_saves_its_report_its_puzzle_or_a_worksheet(run):
    run("make w --output p.json", w=PETS)
    for options in ("-o report.txt", "-o puzzle.txt --format puzzle", "-o sheet.pdf"):
        assert run("solve p.json", options) == (0, "", "")
    assert "Found 3 of 3" in Path("report.txt").read_text("utf-8")
    assert "Words:" in Path("puzzle.txt").read_text("utf-8")
    assert "hamster" in page_texts("sheet.pdf")[0]


def test_a_book_has_its_front_matter_and_tells_each_problem_once(run):
    front = (
        "--title Rainy --subtitle Wet --author Ann --year 2031 --no-contents --instructions Look"
    )
    code, _, err = run("make b --book --large-print --paper 8x10 -o b.pdf", front, b=LISTS)
    title, notice, *rest = page_texts("b.pdf")
    assert code == 0 and title.split() == ["Rainy", "Wet", "Ann"] and "2031" in notice
    assert "Look" in rest[0] and "Contents" not in "".join(rest)
    assert err.count("KDP") == 1


@pytest.mark.parametrize("options", ["w --three-levels", "b --book --level rising"])
def test_levels(run, options):
    out = run("make --format json", options, w=PETS, b=LISTS)[1]
    ways = [len(json.loads(line).get("directions", range(8))) for line in out.splitlines()]
    assert ways == [2, 4, 8]


def test_large_print_is_a_style(run):
    page = "make w --seed 1 --format html"
    assert run(page, "--large-print", w=PETS) == run(page, "--style large-print") != run(page)


@pytest.mark.parametrize(
    ("options", "notice"),
    [
        ("w --format json --sort-list --keys 2", "--sort-list and --keys have no effect"),
        ("w --no-grid-lines --early-reader", "--early-reader and --no-grid-lines have no effect"),
        ("w --format html --answers", "--answers has no effect"),
        ("w --format html --qr-hints", "--qr-hints has no effect"),
        ("w --format link --capitals", "--capitals has no effect"),
        ("b --book --author Ann --paper a4", "--author has no effect"),
    ],
)
def test_an_option_that_the_format_has_no_use_for_is_told(run, options, notice):
    code, _, err = run("make", options, w=PETS, b=LISTS)
    assert code == 0 and notice in err and "--paper" not in err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("make w.txt -o a.pdf --format svg", "another format than --format"),
        ("make w.txt -o a.png", "or give --format"),
        ("make w.txt -o nowhere/a.txt", "nowhere/a.txt: No such file"),
        ("make w.txt -o ./w.txt", "is the input"),
        ("solve p --words w.txt -o w.txt", "is the input"),
        ("make w.txt -o a.pdf --font w.txt", "not a TrueType"),
        ("make w.txt -o a.pdf --label nmae=Nom", "--label: 'nmae' is not one of title, name"),
        ("make w.txt -o a.pdf --label name", "--label: must be a label’s name, then ="),
        ("make w.txt -o a.pdf --title ねこ", "(--font FILE, or --format html)"),
        ("make w.txt --author Ann", "--author is for a book"),
        ("make w.txt --no-contents", "--no-contents is for a book"),
        ("make w.txt --level rising", "--level rising is for a book"),
        ("make w.txt --three-levels --level easy", "takes the place of --level"),
        ("make w.txt --three-levels --book", "cannot have"),
        ("make w.txt --three-levels -o a.svg", "one puzzle"),
        ("make w.txt --copies 0", "--copies: 0 is not from 1 to 300"),
        ("make w.txt --theme space", "either"),
        ("make", "either"),
        ("make --theme spaec", "Did you mean 'Space'?"),
    ],
)
def test_a_refusal_takes_one_line_and_touches_no_file(run, command, cause):
    code, out, err = run(command, **{"w.txt": PETS, "p": "CAT\nDOG"})
    assert (code, out, err.count("\n")) == (2, "", 1) and cause in err
    assert sorted(os.listdir()) == ["p", "w.txt"] and Path("w.txt").read_text() == PETS

"""Our own text and CSV are read by their grammar, and give back any puzzle."""

import csv
import io
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from tests.checker import AWKWARD, made
from tests.helpers import puzzle_of
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.solver import solve
from wordsearch.formats.head_lines import read_head
from wordsearch.formats.puzzle_json import write_json
from wordsearch.formats.puzzle_text import write_csv, write_text
from wordsearch.formats.stored import read_stored_puzzle
from wordsearch.reader.account import Role
from wordsearch.reader.exact.literals import read_literal
from wordsearch.reader.exact.own_files import read_own_file

PETS = puzzle_of("CATH/DOGI", "cat dog", "four", title="Pets", clues=("It purrs", ""))
PIECES = [
    *("cat", "Words", "Words:", "Answers:", "Word,Clue", "Word", "Clue", "Rule:", "Rule: four"),
    *("Title", "answer key", "=1", "'=x", "''+", "-", "@", "a, b", "x: y", '"', '""', "'", "1. a"),
    *('[["a","b"]]', "board = [[1]]", "é", "#", "3", "2 x 2", "|", ";", ",", "a\tb", ">a", "```"),
    *("a b c d", "a  b", "run (verb)", "sep=;", "☐", "कि", "🙂", "{", "https://a.b/#/play/v1/a"),
]
ALPHABETS = [
    "ABC",
    ["A", "b", ""],
    "12",
    ["Qu", "CH", "ДЖ"],
    "=+-@,\"'|#*;:A",
    ["कि", "🙂", "ก"],
    "אב",
]


def opened(text):
    return finish(read_own_file(text))


def passed_over(text):
    return [line for _, line, _ in opened(text).account.lines_with(Role.PASSED_OVER)]


def sheet_of(puzzle):
    return list(csv.reader(io.StringIO(write_csv(puzzle).lstrip("\ufeff"))))


def saved_again(sheet, delimiter=","):
    """Write rows as a spreadsheet does: padded, and with quotes only where they are needed."""
    out, width = io.StringIO(), max(map(len, sheet))
    csv.writer(out, delimiter=delimiter).writerows(row + [""] * (width - len(row)) for row in sheet)
    return out.getvalue()


def awkward_puzzle(rng):
    def text():
        return rng.choice(["", " "]).join(rng.choices(PIECES, k=rng.randint(1, 2)))

    rows, cols = rng.randint(1, 4), rng.randint(1, 4)
    words = tuple(text() for _ in range(rng.randint(0, 4)))
    clues = tuple(rng.choice(["", text()]) for _ in words)
    return Puzzle(
        Grid(rows, cols, tuple(rng.choices(rng.choice(ALPHABETS), k=rows * cols))),
        words,
        rule=rng.choice(list(Rule)),
        title=rng.choice(["", text()]),
        clues=clues if any(clues) else (),
        directions=tuple(rng.sample(list(Direction), rng.randint(0, 2))),
        message=rng.choice(["", text()]),
        hints=rng.random() < 0.5,
        spared=frozenset(rng.choice([[], [(0,)]])),
    )


@pytest.mark.parametrize(
    "writer",
    [
        write_text,
        write_csv,
        *(lambda puzzle, mark=mark: saved_again(sheet_of(puzzle), mark) for mark in ",;\t"),
    ],
    ids=["text", "csv", "commas", "semicolons", "tabs"],
)
def test_any_puzzle_reads_back_with_no_line_passed_over(writer):
    rng = random.Random(1)
    for _ in range(500):
        puzzle = awkward_puzzle(rng)
        saved = writer(puzzle)
        result = opened(saved)
        assert result, saved
        assert result.puzzle == puzzle, saved
        assert Role.PASSED_OVER not in result.account.roles
        assert result.account.roles.count(Role.ROW) == puzzle.grid.rows
        assert result.account.roles.count(Role.WORD) == len(puzzle.words)


def test_any_grid_and_title_read_back_from_json():
    rng = random.Random(2)
    for _ in range(300):
        puzzle = replace(awkward_puzzle(rng), words=("Words:", "'=x"), clues=("[[1]]", ""))
        puzzle = replace(
            puzzle,
            **{name: " ".join(getattr(puzzle, name).split()) for name in ("title", "message")},
        )
        assert finish(read_literal(write_json(finish(solve(puzzle))))).puzzle == puzzle


def test_no_cell_of_our_csv_can_run_as_a_formula():
    rng = random.Random(3)
    cells = [cell for _ in range(200) for row in sheet_of(awkward_puzzle(rng)) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t"))]


@pytest.mark.parametrize("writer", [write_text, write_csv])
def test_a_made_puzzle_keeps_its_key_and_recipe(writer):
    puzzle = made(AWKWARD, seed=5, shape="heart", decoys=True)
    assert opened(writer(puzzle)).puzzle == puzzle
    assert passed_over(writer(puzzle)) == []


def test_every_line_has_its_role():
    account = opened(write_text(PETS)).account
    assert [role and role.value for role in account.roles] == [
        *("title", "setting", None, "row", "row", None, "setting", "word", "word")
    ]
    assert [(column.role, column.examples) for column in account.columns] == [
        (Role.WORD, ("cat", "dog")),
        (Role.CLUE, ("It purrs",)),
    ]
    assert opened(write_csv(replace(PETS, clues=()))).account.columns == ()


@pytest.mark.parametrize("place", ["Title:", "Rule:", "\nC A"])
def test_an_unknown_head_line_is_passed_over(place):
    text = write_text(PETS).replace(place, f"Author: Ann Lee\n{place}")
    assert opened(text).puzzle == PETS
    assert passed_over(text) == ["Author: Ann Lee"]


@pytest.mark.parametrize(
    "line",
    [
        *("Recipe: size=big", "Recipe: apple pie", "Key: r9c9", "Key: r1c1 r2c2", "Key: ?"),
        *("Spared: r0c1", "Spared: r1c1 oops", "Directions: sideways", "Off: lights"),
    ],
)
def test_a_damaged_head_line_is_passed_over(line):
    text = write_text(PETS).replace("four\n", f"four\n{line}\n")
    assert opened(text).puzzle == PETS
    assert passed_over(text) == [line]


def test_an_unknown_rule_is_refused_only_in_a_file_of_ours():
    with pytest.raises(InputError, match="rule must be one of"):
        opened(write_text(PETS).replace("four", "five"))
    assert opened("rule: a thing to obey\nlaw: a rule") is None


def test_a_title_row_added_in_a_spreadsheet_is_passed_over():
    text = saved_again([["Class 3, week 4"], [], *sheet_of(PETS)], ";")
    assert opened(text).puzzle == PETS
    assert passed_over(text) == ["Class 3, week 4;;;"]


@pytest.mark.parametrize("place", [0, 1, 2, 6])
def test_a_column_added_in_a_spreadsheet_is_passed_over(place):
    sheet = [row + [""] * (6 - len(row)) for row in sheet_of(PETS)]
    for row, cell in zip(sheet, [*[""] * 6, "Topic", "pets", "farm"], strict=True):
        row.insert(place, cell)
    result = opened(saved_again(sheet))
    assert result.puzzle == PETS
    added = result.account.columns[place]
    assert (added.role, added.name, added.examples) == (Role.PASSED_OVER, "Topic", ("pets", "farm"))


def test_notes_beside_the_grid_are_shown_as_a_column_that_is_passed_over():
    sheet = sheet_of(PETS)
    sheet[3].append("easy")
    sheet[4].append("hard")
    result = opened(saved_again(sheet))
    assert result.puzzle == PETS
    assert result.account.columns[4].examples == ("easy", "hard")


def test_a_line_break_typed_in_a_clue_is_a_space():
    sheet = sheet_of(PETS)
    sheet[-2][1] = "It\npurrs"
    assert opened(saved_again(sheet)).puzzle == PETS


@pytest.mark.parametrize(
    "text",
    [
        "",
        "C A T\nD O G\n\nWords:\ncat",
        "Rule: four",
        write_text(PETS).replace("\ndog", "\ndog, hen"),
        write_text(PETS).replace("\ndog", "\n1. dog"),
        write_text(PETS).replace("C A T H\nD O G I", "CATH\nDOGI"),
        write_text(PETS).replace("D O G I", "D O G"),
        write_text(PETS).replace("Words:\n", ""),
        write_csv(PETS).replace("2 x 4", "2 x 3"),
        write_csv(PETS).replace("2 x 4", "1 x 4"),
        write_csv(PETS).replace("2 x 4", "3 x 4"),
        write_csv(PETS).replace('"A"', '""'),
        write_csv(PETS)[:-2],
    ],
)
def test_a_text_in_any_other_form_is_left_to_the_other_readers(text):
    assert opened(text) is None


def test_the_head_of_a_text_edited_by_hand():
    head, used = read_head(
        ["Title: Pets", "Author: Ann", "Rule: four", "", "CATH", "title: a name"]
    )
    assert ({label: line.value for label, line in head.items()}, used) == (
        {"title": "Pets", "rule": "four"},
        [0, 2],
    )
    assert read_head(["CAT", "DOG", "", "message: a note", "rule: a thing to obey"]) == ({}, [])


SAVED = json.loads((Path(__file__).parents[1] / "formats/golden_saves.json").read_bytes())


@pytest.mark.parametrize("entry", SAVED, ids=lambda entry: entry["name"])
def test_what_earlier_releases_and_libreoffice_saved_opens_the_same(entry):
    """Add to the file, and never change it."""
    for text in entry["files"]:
        assert opened(text).puzzle == read_stored_puzzle(entry["puzzle"]), text
        assert passed_over(text) == []


def test_a_full_column_of_notes_inside_the_grid_and_code_fences_are_passed_over():
    sheet = [[*[*row, ""][:2], "checked", *row[2:]] if row else row for row in sheet_of(PETS)]
    assert opened(saved_again(sheet)).puzzle == PETS
    assert opened(f"```\n{saved_again(sheet_of(PETS))}```").puzzle == PETS

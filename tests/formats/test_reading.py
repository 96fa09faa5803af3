import csv
import io
import random

import pytest

from tests.helpers import grid_of, puzzle_of
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.solver import solve
from wordsearch.formats.book_text import read_book
from wordsearch.formats.grid_text import read_grid, retype_cell, write_grid
from wordsearch.formats.puzzle_json import write_json
from wordsearch.formats.puzzle_text import read_puzzle, read_word_source, write_csv
from wordsearch.formats.regrouping import regroup_unaided
from wordsearch.formats.word_text import read_words, retype_word

ROWS = ["FROGS", "XOWLY", "HERON", "QZKVB"]
WORDS = ("frog", "owl", "heron")


def read(text):
    return finish(read_puzzle(text)).puzzle


def laid_out(pattern, between=" "):
    return "\n".join(pattern.format(n=n, row=between.join(row)) for n, row in enumerate(ROWS, 1))


GRIDS = [
    *(laid_out("{row}", between) for between in ["", " ", "  ", ",", ", ", ";", "\t", "|", "\xa0"]),
    laid_out("{row}\n", ""),
    laid_out("{row}\n"),
    laid_out("  {row}  "),
    laid_out(",,{row},,,", ","),
    laid_out('"{row}"', '","'),
    laid_out("{row}-", ""),
    laid_out("|{row}|", ""),
    laid_out("{n}. {row}", ""),
    "   1 2 3 4 5\n" + laid_out("{n}: {row}"),
    "  12345\n" + laid_out("{n} {row}", ""),
    "\tA\tB\tC\tD\tE\n" + laid_out("{n}\t{row}", "\t"),
    "0 1 2 3 4\n" + laid_out("{row}"),
    "+---+---+\n" + laid_out("| {row} |\n+---+---+", " | "),
    "┌───────────┐\n" + laid_out("│ {row} │") + "\n└───────────┘",
    "```\n" + laid_out("{row}") + "\n```",
    laid_out("| **{row}** |", "** | **").replace("\n", "\n|:-:|---|\n", 1),
    "4x5\n" + laid_out("{row}", ""),
    "5 4\n" + laid_out("{row}"),
    "4 × 5\n" + "".join(ROWS),
    "4 5 " + "".join(ROWS),
    laid_out("{row}", "、"),
    laid_out("> {row}"),
    laid_out("Row {n}: {row}"),
    laid_out("['{row}'],", "', '"),
    "  1 2 3 4 5\n" + "\n".join(" ".join(a + row) for a, row in zip("ABCD", ROWS, strict=True)),
    "F,R,O,G,S\n,,,,\nX,O,W,L,Y\nH,E,R,O,N\nQ,Z,K,V,B",
]
LISTS = [
    "frog\nowl\nheron",
    "frog, owl, heron",
    "frog;owl;heron;",
    "frog owl heron",
    "frog     owl\nheron",
    "frog\towl\nheron\t",
    "1. frog\n2) owl\n3.heron",
    "1. frog 2. owl 3. heron",
    "1,frog\n2,owl\n3,heron",
    "- frog\n* owl\n• heron",
    "☐ frog ☐ owl ☐ heron",
    "| frog | owl |\n|---|---|\n| heron | |",
    "Words: frog, owl, heron",
    "WORD LIST\nfrog\n\nowl\nheron",
    "Busca estas palabras:\nfrog\nowl\nheron",
    '"frog","owl","heron"',
    "3\nfrog\nowl\nheron",
    "Amphibians: frog\nBirds to find : owl, heron",
    "frog - owl - heron",
    "frog / owl / heron",
    "a) frog\nb) owl\nc) heron",
    "I. frog (4)\nII. owl (3)\nIII. heron (5)",
    "\uf0b7\tfrog\no owl\n___ heron",
    "- [ ] frog\n- [x] owl\n①heron",
    "1 frog 3 owl\n2 heron",
    "Words: frog, owl, and heron",
]


@pytest.mark.parametrize("grid", GRIDS)
def test_grid_layouts(grid):
    assert finish(read_grid(grid)) == read(grid).grid == grid_of("/".join(ROWS))
    for words in ("frog, owl, heron", "frog\nowl\nheron"):
        for text in (f"Pond life\n\n{grid}\n\n{words}", f"Pond life\n\nWords:\n{words}\n\n{grid}"):
            assert read(text) == puzzle_of("/".join(ROWS), WORDS, title="Pond life")


@pytest.mark.parametrize("words", LISTS)
@pytest.mark.parametrize("grid", [GRIDS[0], GRIDS[1]], ids=["joined", "spaced"])
def test_word_layouts(grid, words):
    for text in (f"{grid}\n\n{words}", f"{words}\n\n{grid}", f"{grid}\n---\n{words}"):
        assert read(text) == puzzle_of("/".join(ROWS), WORDS)


@pytest.mark.parametrize(
    "text",
    [
        laid_out("{row}", "") + "\nfrog\nowl\nheron",
        laid_out("{row}", "") + "\nFROG\nOWL\nHERON",
        "FROG\nOWL\nHERON\n" + laid_out("{row}"),
        "Birds\n" + laid_out("{row}", "") + "\n\nfrog, owl, heron",
        "Name: ____ Date: ____\nPond\nFind them all!\n\n"
        + laid_out("{row}")
        + "\nfrog, owl, heron",
        "/".join(ROWS) + "\n\nfrog\nowl\nheron",
        "".join(ROWS) + "\n4x5\nfrog\nowl\nheron",
        f"grid = [  # rows\n{', '.join(f'list({row!r})' for row in ROWS)}]\nwords = {list(WORDS)}",
        'grid = """\n' + laid_out("{row}", "") + f'\n"""\nwords = {list(WORDS)}',
        'b = {{"F", "R", "O", "G", "S"}, "XOWLY", "HERON", "QZKVB"}; w = {"frog", "owl", "heron"};',
        f'{{"grid": {ROWS}, "wordList": {list(WORDS)}}}'.replace("'", '"'),
        "F,R,O,G,S,,frog\nX,O,W,L,Y,,owl\nH,E,R,O,N,,heron\nQ,Z,K,V,B,,",
        "F R O G S    frog\nX O W L Y    owl\nH E R O N    heron\nQ Z K V B",
        f"Input: board = {[list(row) for row in ROWS]}, words = {list(WORDS)}\nOutput: ['owl']",
        f"words = {list(WORDS)}\ngrid = {ROWS}".replace("'", '"'),
        f"{{'board': {ROWS}, 'words': {list(WORDS)}}}",
        f'{{"puzzle": {[list(row) for row in ROWS]}, "words": {list(WORDS)}}}'.replace("'", '"'),
        f"WordSearch(4, 5, '{''.join(ROWS)}').solution({list(WORDS)})",
        laid_out("{row}") + "\n\nfrog, owl, heron\n\nAnswer Key: GORF E @ (1, 1),\n(4, 8)",
    ],
)
def test_whole_puzzles(text):
    puzzle = read(text)
    assert (puzzle.grid, [word.lower() for word in puzzle.words]) == (
        grid_of("/".join(ROWS)),
        list(WORDS),
    )


@pytest.mark.parametrize(
    ("text", "grid", "words"),
    [
        ("    A\n  B C D\nE F G H I", "_ _ A _ _/_ B C D _/E F G H I", ""),
        (",A,\nB,C,D", "_ A _/B C D", ""),
        ("1 2 3\n4 5 6\n7 8 9\n\n159", "123/456/789", "159"),
        ("2x2\n12\n34\n14\n23", "12/34", "14 23"),
        ("..X.\n....\n.S..", "..X./..../.S..", ""),
        ("a-b-\n----\n-c-d", "a-b-/----/-c-d", ""),
        ("QuIT\nABC", "Qu I T/A B C", ""),
        ("CH A T\nIJ s Ll", "CH A T/IJ s Ll", None),
        ("CAT\nXQZ\nJKV\n\nCAT\nDOG\nEMU", "CAT/XQZ/JKV", "CAT DOG EMU"),
        ("ab\ncd\n\nab\nac\nbd\ndc\nad", "ab/cd", "ab ac bd dc ad"),
        ("NEWYORK\nXXXXXXX\n\nNew York", "NEWYORK/XXXXXXX", ["New York"]),
        ("e\u0301a\n👩‍👩‍👧कि", "é a/👩‍👩‍👧 कि", ""),
    ],
)
def test_shapes_digits_and_tiles(text, grid, words):
    if words is None:
        assert finish(read_grid(text)) == grid_of(grid)
    else:
        assert read(text) == puzzle_of(grid, words)


@pytest.mark.parametrize("between", ["", " ", ","])
@pytest.mark.parametrize("row", range(4))
@pytest.mark.parametrize("after", ["", "\n\nfrog\nowl"])
def test_a_ragged_row_is_named(between, row, after):
    rows = [text[:-1] if n == row else text for n, text in enumerate(ROWS)]
    with pytest.raises(InputError, match=f"Row {row + 1} has 4 letters"):
        read("\n".join(map(between.join, rows)) + after)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{GRIDS[1]}\n\n{GRIDS[1]}", "2 grids"),
        ("3x3\n" + GRIDS[1], "size line says 3 × 3"),
        ("Nothing but a sentence here.", "no grid"),
        ("board = [['a', 'b'], ['c'", "cut off"),
        ('{"grid": [[[]]]}', "list of rows"),
        ('{"grid": ["ab"], "rule": 7}', "rule"),
        ('{"version": 2}', "newer"),
        ("A" * 501 + "\n" + "B" * 501, "limit"),
        ("A B\n" * 5000, "limit"),
        ("A" * 11_000_000, "10 MB"),
        ("A B\nC D\n\n" + "ab,c\n" * 700_000, "500,000"),
        ("AB\nCD\n\nab, " + "x" * 1001, "1,000 characters"),
    ],
    ids=range(12),
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "cat: purrs, and naps\nhot dog: a snack",
        'Word,Clue\ncat,"purrs, and naps"\nhot dog,a snack',
        "cat\tpurrs, and naps\nhot dog\ta snack",
        "1. cat - purrs, and naps\n2. hot dog - a snack",
    ],
)
def test_clues(text):
    words = finish(read_words(text))
    assert (words.words, words.clues) == (("cat", "hot dog"), ("purrs, and naps", "a snack"))


@pytest.mark.parametrize(
    "text",
    ["cat dog emu", "Pets: cat, dog, emu", "Week 3\n1. cat\n2. dog\n3. emu", "Word\ncat\ndog\nemu"],
)
def test_lists_with_no_grid_to_ask(text):
    assert regroup_unaided(finish(read_word_source(text))).words == ("cat", "dog", "emu")


def test_word_files():
    def words(text):
        found = finish(read_word_source(text))
        return found.title, " ".join(found.words), found.repeats

    assert words("My pets\n\ncat\ndog\nCat") == ("My pets", "cat dog", ("Cat",))
    assert words("owl\n\n   \nemu\nfox") == ("", "owl emu fox", ())
    assert words("Masse\nMaße\nkır\nkir\nwords") == ("", "Masse Maße kır kir words", ())
    assert words('["cat", "dog"]') == words(GRIDS[1] + "\n\ncat, dog") == ("", "cat dog", ())


@pytest.mark.parametrize("writer", [write_csv, lambda p: write_json(finish(solve(p)))])
def test_what_is_saved_reads_back(writer):
    rng = random.Random(1)
    alphabets = [
        "ABC",
        ["A", "b", ""],
        "12",
        ["Qu", "CH", "a"],
        "=+-@,\"'|#*;:A",
        ["कि", "🙂", "ก"],
        "אב",
    ]
    pieces = [
        "cat",
        "Words",
        "=1",
        "-",
        "a, b",
        "x: y",
        '"',
        "'",
        "1. a",
        "é",
        "#",
        "Title",
        "3",
        "@",
        "|",
        "a b c d",
    ]

    def text():
        return (
            " ".join(rng.choices(pieces, k=rng.randint(0, 2)))
            + rng.choice(["z", " z", "z:", "words"])
        ).strip()

    for _ in range(400):
        rows, cols, letters = rng.randint(1, 4), rng.randint(1, 4), rng.choice(alphabets)
        words = tuple("".join((text(), "k" * n)) for n in range(rng.randint(0, 3)))
        puzzle = Puzzle(
            Grid(rows, cols, tuple(rng.choices(letters, k=rows * cols))),
            words,
            rng.choice(list(Rule)),
            rng.choice(["", text()]),
            tuple(text() for _ in words if len(words) == 2),
            tuple(rng.sample(list(Direction), rng.randint(0, 2))),
            rng.choice(["", text()]),
            *rng.choices([True, False], k=3),
        )
        saved = writer(puzzle)
        assert read(saved) == puzzle, saved
        assert finish(read_grid(write_grid(puzzle.grid))) == puzzle.grid
        if writer is write_csv:
            cells = [cell for row in csv.reader(io.StringIO(saved)) for cell in row]
            assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t"))]


def test_a_correction_keeps_the_layout():
    assert retype_cell("ABA\nAAB", grid_of("ABA/AAB"), 3, "X") == "ABA\nXAB"
    assert retype_cell("ABA\nAAB", grid_of("ABA/AAB"), 3, "CH") == "A B A\nCH A B"


@pytest.mark.parametrize(
    "text",
    [
        "# Pets\ncat\ndog\nrat\n\n# Wild life\nfox, owl, elk",
        "Pets:\ncat, dog, rat\nWild life:\n- fox\n- owl\n- elk",
        "Pets: cat, dog, rat\nWild life: fox, owl, elk",
        "Pets\n\ncat\ndog\nrat\n\nWild life\n=====\nfox, owl, elk",
        "Pets,cat,dog,rat\nWild life,fox,owl,elk",
        "Pets:\ncat\ndog\nrat\n\nWild life: fox, owl, elk",
        "Pets;Wild life\ncat;fox\ndog;owl\nrat;elk",
        "title,word\nPets,cat\nPets,dog\nPets,rat\nWild life,fox\nWild life,owl\nWild life,elk",
    ],
)
def test_books(text):
    lists = [(recipe.title, *recipe.words) for recipe in finish(read_book(text, Recipe(())))]
    assert lists == [("Pets", "cat", "dog", "rat"), ("Wild life", "fox", "owl", "elk")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. sea shell\n2. sea\n3. sand", "1. sea shell\n2. tea\n3. sand"),
        ("wave: on the sea\nsea: salty", "wave: on the sea\ntea: salty"),
        ("seal,  sea,  sun", "seal,  tea,  sun"),
        ("Title: sea sea sea sea sea\nsea\nsun", "Title: sea sea sea sea sea\ntea\nsun"),
        ("sun sea sand", "sun tea sand"),
    ],
)
def test_retyping_a_word_leaves_the_rest_of_the_list_as_typed(text, expected):
    assert retype_word(text, "sea", "tea") == expected

import pytest

from tests.helpers import grid_of, puzzle_of
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.reader.boxes import read_grid
from wordsearch.reader.puzzles import read_puzzle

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
        "F,R,O,G,S,,frog\nX,O,W,L,Y,,owl\nH,E,R,O,N,,heron\nQ,Z,K,V,B,,",
        "F R O G S    frog\nX O W L Y    owl\nH E R O N    heron\nQ Z K V B",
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
        ("A" * 501 + "\n" + "B" * 501, "limit"),
        ("A B\n" * 5000, "limit"),
        ("A" * 11_000_000, "10 MB"),
        ("A B\nC D\n\n" + "ab,c\n" * 700_000, "500,000"),
        ("AB\nCD\n\nab, " + "x" * 1001, "1,000 characters"),
    ],
    ids=range(8),
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)

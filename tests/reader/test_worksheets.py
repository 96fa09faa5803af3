"""Whole puzzles as they come from spreadsheets, web pages and PDFs."""

import pytest

from tests.helpers import grid_of, puzzle_of
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.reader.account import NO_CHOICES, Choices, Role
from wordsearch.reader.opened import WordList
from wordsearch.reader.puzzles import read_puzzle, read_puzzle_or_list

ROWS = [
    "PLANETXQ",
    "MOONKZVW",
    "OXSTARJB",
    "RDCOMETF",
    "BHSUNYKG",
    "IWMARSQZ",
    "TVENUSXD",
    "KEARTHJW",
]
WORDS = ["Planet", "Moon", "Star", "Comet", "Sun", "Orbit", "Mars", "Venus", "Earth"]
GRID = grid_of("/".join(ROWS))
JOINED, SPACED = "\n".join(ROWS), "\n".join(map(" ".join, ROWS))


def read(text, choices=NO_CHOICES):
    opened = finish(read_puzzle(text, choices))
    lines = [line.strip(" \t,>") for line in text.splitlines()]
    assert [role is not None for role in opened.account.roles] == list(map(bool, lines))
    return opened


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_one_cell_to_a_line(between):
    assert read(between.join("CATOXQWZY") + "\n\ncat\ncow").puzzle == puzzle_of(
        "CAT/OXQ/WZY", "cat cow"
    )


def test_the_words_or_a_size_say_where_the_rows_of_single_cells_end():
    cells = "\n".join("".join(ROWS[:6]))
    assert read(f"{cells}\n\n{', '.join(WORDS)}").puzzle.grid == grid_of("/".join(ROWS[:6]))
    assert read(f"6x8\n{cells}").puzzle.grid == grid_of("/".join(ROWS[:6]))
    with pytest.raises(InputError, match="48 letters, but no sign of where a row ends"):
        read(cells)


def test_broken_rows_are_mended_or_named_as_the_cause():
    text = "C A T S\nO W L Q\nW\n\nD O G\nH E N K\nP I G Z\n\ncats\nhen\ncow"
    assert read(text).puzzle == puzzle_of("CATS/OWLQ/WDOG/HENK/PIGZ", "cats hen cow")
    with pytest.raises(InputError, match="open the PDF itself"):
        read("C A T S X\nO W\n\nL Q W\n\nD O G B\nH E N K J\nP\n\nI G Z A B C\n\ncats\nhen")


@pytest.mark.parametrize(
    ("pattern", "between"),
    [
        ("{row},{word}", ","),
        ("{row},,{word}", ","),
        ("{word},{row}", ","),
        ("{word}\t\t{row}", "\t"),
        ("{row}   {word}", ""),
        ("{row} {word}", ""),
        ("{row},{word}", ""),
        ("{word:9}{row}", ""),
        ("{row}\t{word}", " "),
        ("{row}    {word}", " "),
        ("{word:9}{row}", " "),
    ],
)
@pytest.mark.parametrize("count", [5, 9])
def test_words_beside_the_grid(pattern, between, count):
    rows = [*map(between.join, ROWS), between * 7 if between.strip() else ""]
    words = [*WORDS[:count], *[""] * 9]
    text = "\n".join(
        pattern.format(row=row, word=word) for row, word in zip(rows, words, strict=False)
    )
    assert read(text).puzzle == puzzle_of("/".join(ROWS), WORDS[:count])


@pytest.mark.parametrize("words", ["", "\n\n" + "\n".join(WORDS)])
def test_a_title_as_long_as_a_row_and_a_row_cut_short(words):
    puzzle = read(f"UNIVERSE\n\n{JOINED}{words}").puzzle
    assert (puzzle.title, puzzle.grid) == ("UNIVERSE", GRID)
    with pytest.raises(InputError, match="Row 1 has 4 letters"):
        read(JOINED.replace("PLANETXQ", "PLAN") + words)


@pytest.mark.parametrize(
    "line",
    [
        "Page 1 of 1",
        "© 2026 Puzzle Press, Inc.",
        "The remaining letters spell a message",
        "Hand this in to your teacher on Friday.",
        "::Things in space::",
        "www.example.org/puzzles",
    ],
)
@pytest.mark.parametrize("pattern", ["{line}\n{words}", "{words}\n{line}", "{words}\n\n{line}"])
def test_other_lines_near_the_words_are_passed_over(line, pattern):
    opened = read(f"Space\n\n{SPACED}\n\n" + pattern.format(line=line, words="\n".join(WORDS)))
    assert opened.puzzle == puzzle_of("/".join(ROWS), WORDS, title="Space")
    assert [text for _, text, _ in opened.account.lines_with(Role.PASSED_OVER)] == [line]


def test_a_key_below_is_passed_over_with_its_grid():
    opened = read(f"{SPACED}\n\nPlanet\nMoon\n\nAnswer key\n\n{SPACED}\nPlanet (1, 1)")
    assert opened.puzzle == puzzle_of("/".join(ROWS), "Planet Moon")
    assert opened.account.roles.count(Role.PASSED_OVER) == 10


def test_spaces_part_words_on_every_line_or_none():
    words = read("CATX\nDOGY\nHENZ\nQQQQ\n\ncat dog\npig fox hen").puzzle.words
    assert words == ("cat", "dog", "pig", "fox", "hen")
    assert read(f"{JOINED}\n\nStar ship\nMoon\nSun").puzzle.words == ("Star ship", "Moon", "Sun")


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ('[["catx"],["dogy"],["henz"]]', "catx/dogy/henz"),
        ("----\n-dog\ncat-", "----/-dog/cat-"),
        (
            "WE ARE OK\nSUNFLOWER\nMOONLIGHT",
            "W E _ A R E _ O K/S U N F L O W E R/M O O N L I G H T",
        ),
        ("RSET/AQuIN/LETG/DORS", "R S E T/A Qu I N/L E T G/D O R S"),
        ("RSET\nAQUIN\nLETG\nDORS", "R S E T/A QU I N/L E T G/D O R S"),
    ],
)
def test_no_row_is_lost(text, grid):
    assert read(text).puzzle.grid == grid_of(grid)


@pytest.mark.parametrize(
    "second", [JOINED, JOINED.translate(str.maketrans("AEO", "EOA")), JOINED[:-9]]
)
@pytest.mark.parametrize("between", ["\n\n", "\n\nPuzzle 2\n", "\n\nTwo\n"])
def test_two_grids_are_refused(second, between):
    with pytest.raises(InputError, match="2 grids"):
        read(JOINED + between + second)


def test_the_user_can_make_a_line_a_row_or_a_title():
    assert (
        read(f"UNIVERSE\n{JOINED}", Choices(lines=(("UNIVERSE", Role.TITLE),))).puzzle.grid == GRID
    )
    assert (
        read(f"UNIVERSE\n\n{JOINED}", Choices(lines=(("UNIVERSE", Role.ROW),))).puzzle.grid.rows
        == 9
    )


@pytest.mark.parametrize(
    ("text", "is_list"),
    [
        ("team\nmeat\nmate\ntame\nbear\nlion\nfrog\ntoad\nwolf", True),
        ("PLANET\nMOON\nSTAR\nMARS", True),
        ("apple\nmango\nlemon\nmelon\npeach", True),
        ("dog,Hund\ncat,Katze\nhen,Huhn\nowl,Eule", True),
        (JOINED, False),
        ("CATH\nDOGI\n\ncat\ndog", False),
        (f"{SPACED}\n\ncat", False),
        ("RSET\nAOIN\nLETG\nDORS", False),
    ],
)
def test_a_list_is_told_from_a_grid(text, is_list):
    assert isinstance(finish(read_puzzle_or_list(text)), WordList) == is_list


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Name\tDate\nSpace", "\n\nPlay it online"),
        ("Space\n\nAnswers", "\n\n3 1 4 2"),
        ("Space", '\n\n"Answer Key: NOOM E @ (1, 2), RATS E @"\n"(3, 3)"'),
    ],
)
def test_the_furniture_of_a_printed_page_is_no_word(above, below):
    text = f'{above}\n\n{SPACED}\n\n"{", ".join(WORDS)}"{below}'
    assert read(text).puzzle == puzzle_of("/".join(ROWS), WORDS, title="Space")


def test_clues_without_their_words_are_passed_over():
    clues = "1. It shines at night\n2. Red, cold and dusty\n3. Our own home\n4. Hot"
    opened = read(f"{SPACED}\n\n{clues}")
    assert (opened.puzzle.words, opened.account.roles.count(Role.PASSED_OVER)) == ((), 4)


def test_many_words_of_one_length_are_no_grid():
    words = [f"word{a}{b}{c}" for a in "abcdefghi" for b in "abcdefghi" for c in "abcdefghi"]
    for entry in ("{}", "{}: it is a clue"):
        puzzle = read(JOINED + "\n\n" + "\n".join(map(entry.format, words))).puzzle
        assert (puzzle.grid, puzzle.words) == (GRID, tuple(words))


def test_a_word_beside_the_first_row_is_no_title():
    opened = read("C\tA\tT\tfox\nD\tO\tG\nE\tM\tU\nCAT")
    assert (opened.puzzle.words, opened.account.doubts) == (("fox", "CAT"), ())


@pytest.mark.parametrize(
    "text",
    [
        "W O R D   S E A R C H\n\n{spaced}\n\n{words}",
        "Name\nDate\nSpace\n{spaced}\n\n{words}\n\nAnswers: Space\n{spaced}\n1 Planet",
        "THE BUGLE  Tuesday 4 March\nPUZZLE No. 1,234\n\n{spaced}\n\n{words}\n\nSolution tomorrow",
        "{grouped}\n\n{words}",
        "> " + SPACED.replace("\n", "\n> ") + "\n>\n> " + "\n> ".join(WORDS),
    ],
)
def test_worksheets_from_papers_and_mail(text):
    grouped = "\n".join(f"{row[:4]} {row[4:]}" for row in ROWS)
    puzzle = read(text.format(spaced=SPACED, grouped=grouped, words="\n".join(WORDS))).puzzle
    assert (puzzle.grid, puzzle.words) == (GRID, tuple(WORDS))
    assert puzzle.title != "Name"


@pytest.mark.parametrize(
    ("listed", "words", "clues"),
    [
        ("PLANET   MONO\nCOMET   SRAT\nVENUS   EARTH", "PLANET MONO COMET SRAT VENUS EARTH", ()),
        ("moon: star\nvenus: planet", "moon venus", ("star", "planet")),
        ("MONO\n\nSTAR\nSUN", "MONO STAR SUN", ()),
    ],
)
def test_misspelt_words_stay_words_and_clues_stay_clues(listed, words, clues):
    puzzle = read(f"{JOINED}\n\n{listed}").puzzle
    assert (puzzle.words, puzzle.clues) == (tuple(words.split()), clues)


def test_words_with_spaced_letters_are_no_second_grid():
    assert len(read(f"{SPACED}\n\nC O M E T\nV E N U S\nE A R T H").puzzle.words) == 3


def test_a_line_a_letter_short_of_a_row_is_in_doubt():
    doubts = read(JOINED.replace("PLANETXQ\n", "")[:-1] + "\nMOON\nSTAR").account.doubts
    assert doubts == (Choices(lines=(("KEARTHJ", Role.ROW),)),)


def test_a_width_that_the_words_do_not_bear_out_is_refused():
    with pytest.raises(InputError, match="no sign of where a row ends"):
        read("\n".join("".join(ROWS[:6])) + "\n\nPlanet, Pluto, Saturn, Uranus")


def test_rows_that_stand_in_no_columns_give_no_shape():
    with pytest.raises(InputError, match="Row 2 has 3 letters"):
        read("☐ ERDBEERE    ☐ AUGE        ☐ HENNE\nOBT HUND\x06\x06TeeMeeRseaHaseQuadrattea t k d")

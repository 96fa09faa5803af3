import pytest

from tests.helpers import grid_of
from wordsearch.core.puzzle import Puzzle
from wordsearch.reader.account import Account, Choices, Column, ListsRun, Role
from wordsearch.reader.opened import Book, OpenedPuzzle, WordList
from wordsearch.render.account import is_plain, other_reading, passed_over, summary

WORD, CLUE, TITLE, NOTHING = Role.WORD, Role.CLUE, Role.TITLE, Role.PASSED_OVER


def pets(*lines, title="", clues=(), **facts):
    """Return a list of two words, under lines that have these roles."""
    texts, roles = zip(*lines, ("cat", WORD), ("dog", WORD), strict=True)
    return WordList(("cat", "dog"), clues, title, account=Account(texts, roles, **facts))


def columns(*roles):
    return tuple(Column(role, examples=("cell",)) for role in roles)


@pytest.mark.parametrize(
    "words",
    [
        pets(),
        pets(("Words:", Role.SETTING), ("", None)),
        pets(("# Pets", TITLE), title="Pets"),
        pets(('"Title:","Pets"', TITLE), title="Pets"),
        pets(columns=(*columns(WORD, WORD), Column(NOTHING))),
    ],
)
def test_nothing_need_be_said_of_words_settings_a_marked_title_or_an_empty_column(words):
    assert is_plain(words)
    assert summary(words) == "2 words"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (pets(("Pets", TITLE), title="Pets"), "2 words; “Pets” taken as the title"),
        (pets(("Page 1", NOTHING)), "2 words; 1 line passed over"),
        (pets(clues=("purrs", ""), columns=columns(WORD, CLUE)), "2 words with clues"),
        (pets(columns=columns(NOTHING, WORD, NOTHING)), "2 words; columns 1 and 3 not used"),
        (
            pets(splits_phrases=True, doubts=(Choices(splits_phrases=False),)),
            "2 words; phrases split into words",
        ),
        (
            pets(
                ("Name:", NOTHING),
                ("Date:", NOTHING),
                clues=("purrs", "barks"),
                columns=columns(WORD, CLUE, NOTHING),
            ),
            "2 words with clues; column 3 not used; 2 lines passed over",
        ),
    ],
)
def test_all_that_is_not_plain_is_summed_up(words, said):
    assert not is_plain(words)
    assert summary(words) == said


def test_a_puzzle_s_words_and_a_book_s_lists_are_counted():
    account = pets(("Pets", TITLE)).account
    puzzle = Puzzle(grid_of("C A T"), ("cat",), title="Pets")
    assert summary(OpenedPuzzle(puzzle, account=account)) == "1 word; “Pets” taken as the title"
    assert summary(OpenedPuzzle(Puzzle(puzzle.grid))) == "A grid with no words"
    book = Book("", (pets(),) * 20, account)
    assert not is_plain(book)
    assert summary(book) == "20 lists"


def test_the_first_lines_passed_over_are_named_with_their_numbers():
    assert passed_over(pets().account) == ""
    account = pets(("", None), *[(f" Page {n} ", NOTHING) for n in range(5)]).account
    assert passed_over(account, most=2) == (
        "Passed over: “Page 0” (line 2), “Page 1” (line 3) and 3 more."
    )


@pytest.mark.parametrize(
    ("doubt", "said"),
    [
        (Choices(lines=(("Pets", TITLE),)), "“Pets” may be a title."),
        (Choices(lines=(("Pets", WORD),)), "“Pets” may belong with the words."),
        (Choices(lines=(("Pets", Role.ROW),)), "“Pets” may be a row of the grid."),
        (Choices(lines=(("Pets", NOTHING),)), "“Pets” may be no part of the puzzle."),
        (Choices(columns=(CLUE, WORD)), "Column 2 may hold the words, and column 1 their clues."),
        (Choices(columns=(WORD, WORD)), "Columns 1 and 2 may hold the words, with no clues."),
        (Choices(columns=(TITLE, WORD)), "Column 2 may hold the words, and column 1 the titles."),
        (
            Choices(columns=(TITLE, WORD, CLUE)),
            "Column 2 may hold the words, column 3 clues and column 1 titles.",
        ),
        (Choices(lists_run=ListsRun.DOWN), "Each column may be a list."),
        (Choices(lists_run=ListsRun.ACROSS), "Each row may be a list."),
        (Choices(splits_phrases=True), "Words with spaces between them may be separate words."),
        (Choices(splits_phrases=False), "Words with spaces between them may be one phrase."),
    ],
)
def test_each_doubt_has_a_sentence(doubt, said):
    assert other_reading(doubt) == said

"""A set or a book that was saved comes back as its very puzzles."""

from pathlib import Path

import pytest

import wordsearch
from wordsearch import InputError, OptionError, WordSearchWarning, read, read_all

LISTS = {
    "River": ["otter", "heron", "sea lion"],
    "Pets": {"cat": "It purrs", "Rule": "four"},
    "Stars": wordsearch.BookList(["sun", "vega"], shape="heart", message="Up"),
}


@pytest.fixture(scope="module")
def book():
    return wordsearch.book(LISTS, seed=1, allow_filler=True)


@pytest.fixture(params=["json", "txt", "links", "windows"])
def saved(request, book):
    if request.param == "links":
        return "\n".join(puzzle.link("https://example.org/") for puzzle in book)
    if request.param == "windows":
        return "\ufeff" + str(book).replace("\n", "\r\n")
    return book.export(request.param).data.decode()


def facts(puzzles):
    return [(one.title, one.grid, one.answers, one.clues, one.message) for one in puzzles]


def test_a_saved_book_is_bound_again_with_its_grids(book, saved):
    Path("saved.txt").write_bytes(saved.encode())
    for source in (saved, "saved.txt"):
        assert facts(wordsearch.book(source, title="Again", paper="a4")) == facts(book)
        assert facts(read_all(source)) == facts(book)
    with pytest.raises(OptionError, match="seed=2 cannot apply to puzzles that are made"):
        wordsearch.book(saved, seed=2)


def test_read_counts_the_puzzles_and_a_page_picks_one(book, saved):
    for source in (saved, saved.encode()):
        with pytest.warns(WordSearchWarning, match="holds 3 puzzles, and the first was read"):
            assert read(source).grid == book[0].grid
        assert read(source, page=2).grid == book[1].grid
        with pytest.raises(InputError, match="There are 3 grids"):
            read(source, page="all")


@pytest.mark.parametrize("format", ["json", "txt", "csv"])
def test_one_saved_puzzle_is_a_book_of_one(book, format):
    assert facts(wordsearch.book(book[0].export(format).data)) == facts([book[0]])


def test_a_damaged_puzzle_is_named(book):
    lines = book.export("json").data.decode().splitlines()
    lines[1] = lines[1].replace('"rule": ', '"rule" ')
    with pytest.raises(InputError, match=r"^Puzzle 2: .*JSON"):
        read_all("\n".join(lines))


def test_a_set_that_is_cut_short_is_refused(book):
    with pytest.raises(InputError, match="JSON"):
        wordsearch.book(book.export("json").data[:-50])


@pytest.mark.parametrize("source", [None, "cat\ndog"])
def test_read_all_takes_only_what_was_saved(source):
    with pytest.raises(OptionError):
        read_all(source)


def test_a_remark_above_a_saved_text_and_two_texts_joined_lose_no_grid(book):
    with pytest.warns(WordSearchWarning, match="Passed over: “Final version”"):
        assert facts(wordsearch.book(f"Final version\n{book}")) == facts(book)
    assert facts(read_all(f"{book}\n{book}")) == facts(book) * 2


def test_a_damaged_puzzle_of_a_saved_set_is_refused_by_its_number(book):
    text, as_json = str(book), book.export("json").data.decode()
    for damaged in (text[: text.rindex("Words:") - 9], f"{text}\n\n# Pets\ncat", as_json[:-30]):
        with pytest.raises(InputError, match=r"^Puzzle 3: "):
            wordsearch.book(damaged)


def test_a_new_grid_for_a_saved_puzzle_is_not_made_silently(book):
    with pytest.warns(WordSearchWarning, match="its key will not fit the new grid"):
        assert wordsearch.make(str(book[0]), seed=2).words == book[0].words

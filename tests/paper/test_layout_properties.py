"""Whatever is asked for, nothing leaves the page or lands on something else."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from tests.paper.laid_out import FONTS, book_of, grids_of, made, marks_of, sheets_of, texts_of
from wordsearch.paper.drawing import WHITE, Letters, Purpose, QrCode, Text
from wordsearch.paper.fonts import UNDRAWN
from wordsearch.paper.layout.extents import extent_of
from wordsearch.paper.layout.wording import all_text
from wordsearch.paper.page_setup import (
    KEYS_TO_A_PAGE,
    PAPERS,
    TYPE_SIZES,
    FrontMatter,
    KeyStyle,
    PageSetup,
    Style,
    usual_labels,
)

ALPHABETS = ["abcdefghimw", "абвгджшщ", "אבגדהוזח", "بتجدرسصك", "कखगचजत", "一二三四五六"]
MARGIN = 6.35


def random_request(seed):
    chance = random.Random(seed)
    letters = chance.choice(ALPHABETS)

    def word(longest=9):
        return "".join(chance.choices(letters, k=chance.randint(4, longest)))

    def phrase(most):
        longest = chance.choice([8, 8, 60])
        return " ".join(word(longest) for _ in range(chance.randint(0, most)))[: 20 * most]

    def maybe():
        return chance.random() < 0.5

    words = list({word() for _ in range(chance.choice([1, 5, 14]))})
    listed = {text: phrase(4) for text in words} if maybe() else words
    size = chance.randint(14, 24), chance.randint(14, 24)
    puzzle = replace(made(listed, size=size, title=phrase(6)), message=phrase(2))
    setup = {
        "paper": chance.choice(list(PAPERS)),
        "style": chance.choice(list(Style)),
        "keys": chance.choice(KEYS_TO_A_PAGE),
        "key_style": chance.choice(list(KeyStyle)),
        "type_size": chance.choice([None, None, min(TYPE_SIZES), max(TYPE_SIZES)]),
        "labels": {name: phrase(3) for name in usual_labels() if chance.random() < 0.2},
    }
    switches = ("early_reader", "grid_lines", "sort_list", "capitals", "answer_lines", "name_line")
    setup |= {name: maybe() for name in switches}
    if setup["type_size"] == max(TYPE_SIZES) or setup["answer_lines"]:
        setup["paper"] = "a4"  # a smaller page could be refused
        if setup["type_size"] == max(TYPE_SIZES) and setup["answer_lines"] and puzzle.clues:
            puzzle = replace(puzzle, title=puzzle.title[:30])  # and so could even this one
    elif (setup["paper"], setup["style"]) == ("6x9", Style.LARGE_PRINT):
        puzzle = replace(puzzle, title=puzzle.title[:30], message=puzzle.message[:30])  # likewise
    front = FrontMatter(phrase(9), phrase(9), phrase(4), 2026, phrase(90), phrase(300), maybe())
    return puzzle, front if maybe() else None, "https://example.org/" * maybe(), setup


def overlap(first, second):
    across = min(first.right, second.right) - max(first.left, second.left)
    return min(across, min(first.bottom, second.bottom) - max(first.top, second.top))


def check_margins_and_overlaps(page):
    left, top, right, bottom = extent_of(page.marks, FONTS)
    assert min(left, top, page.width - right, page.height - bottom) >= MARGIN
    solid = marks_of(page, Text | Letters | QrCode)
    # A clue's number is meant to stand among a key's letters.
    solid = [mark for mark in solid if getattr(mark, "colour", "") != WHITE]
    extents = [extent_of([mark], FONTS) for mark in solid]
    assert all(overlap(*pair) < 0.01 for pair in combinations(extents, 2))


@pytest.mark.parametrize("seed", range(80))
def test_pages_hold_all_of_the_puzzle_within_their_margins(seed):
    puzzle, front, site, setup = random_request(seed)
    if front:
        pages = book_of([puzzle] * 6, front, site, **setup)
    else:
        pages = sheets_of([puzzle] * 6, site, **setup)

    sheet = next(page for page in pages.drawings if grids_of(page) == [puzzle.grid.to_rows()])
    listed = "".join(texts_of(sheet, Purpose.ENTRY)).replace(" ", "").lower()
    for index, word in enumerate(puzzle.words):
        assert (puzzle.clue(index) or word).replace(" ", "") in listed

    known = set(all_text([puzzle], PageSetup(**setup), front))
    for page in filter(lambda page: page.marks, pages.drawings):
        assert set(UNDRAWN.sub("", "".join(texts_of(page)))) <= known
        check_margins_and_overlaps(page)
    assert not any("margins" in problem for problem in pages.kdp_problems)

import math
import re
from collections import Counter
from dataclasses import replace

import pytest

from tests.helpers import puzzle_of
from tests.paper.laid_out import FONTS, RIVER, grids_of, made, marks_of, sheets_of, texts_of
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Direction
from wordsearch.engine.answer_key import with_fewest_answers
from wordsearch.paper.drawing import (
    POINT,
    Letters,
    Polygon,
    Purpose,
    QrCode,
    Rectangle,
    Stroke,
    Text,
    Typeface,
)
from wordsearch.paper.layout.looks import typefaces_of
from wordsearch.paper.layout.pens import Pen
from wordsearch.paper.page_setup import KeyStyle, PageSetup, Style
from wordsearch.paper.refusals import TooMuchForOnePage

SITE = "https://example.org/ws/"


def entries(puzzle, page=0, **setup):
    return texts_of(sheets_of([puzzle], **setup).drawings[page], Purpose.ENTRY)


@pytest.mark.parametrize("style", Style)
def test_a_worksheet_and_its_key_show_the_puzzle(style):
    puzzle = made("otter heron badger", title="River")
    pages = sheets_of([puzzle], style=style)
    sheet, key = pages.drawings
    assert grids_of(sheet) == grids_of(key) == [puzzle.grid.to_rows()]
    assert texts_of(sheet, Purpose.TITLE) == ["River"]
    assert texts_of(key, Purpose.TITLE) == ["Answers: River"]
    assert texts_of(sheet, Purpose.ENTRY) == ["otter", "heron", "badger"]
    used = {mark.typeface for page in pages.drawings for mark in marks_of(page, Text | Letters)}
    assert used <= set(typefaces_of(PageSetup(style=style)))
    assert pages.notes == ()


def test_a_list_is_sorted_or_in_capitals():
    puzzle = made(["zorro", "Ñu", "águila", "Oso", "nutria"])
    assert entries(puzzle, sort_list=True) == ["águila", "nutria", "Ñu", "Oso", "zorro"]
    assert entries(puzzle, capitals=True) == ["ZORRO", "ÑU", "ÁGUILA", "OSO", "NUTRIA"]


@pytest.mark.parametrize(
    "words",
    ["ılık ışık inek İzmir", "las łoś zebra źrebię żółw", "apa zon år äng", "гай ґава ера ім'я як"],
)
def test_a_list_is_sorted_by_its_own_alphabet(words):
    assert entries(made(words.split()[::-1]), sort_list=True) == words.split()


def test_greek_capitals_have_no_stress_mark():
    puzzle = made("σκύλος μαϊμού καΐκι café")
    assert entries(puzzle, capitals=True) == ["ΣΚΥΛΟΣ", "ΜΑΪΜΟΥ", "ΚΑΪΚΙ", "CAFÉ"]


def test_a_thai_vowel_stays_with_its_consonant():
    pen, text = Pen(FONTS, Typeface.SANS, 12), "และเขาไปโรงเรียนมา" * 5
    for width in range(12, 40):
        lines = pen.wrap(text, width)
        assert "".join(lines) == text
        assert not any(line[-1] in "เแโไ" or line[0] in "ะา" for line in lines)


def test_columns_differ_by_at_most_one_word():
    sheet = sheets_of([made("ant bee cat dog eel fox gnu hen owl yak")]).drawings[0]
    xs = [text.x for text in marks_of(sheet, Text) if text.purpose is Purpose.ENTRY]
    assert sorted(Counter(xs).values()) == [2, 2, 3, 3]


def test_clues_are_numbered_with_their_lengths_and_keep_their_order():
    sheet, key = sheets_of([made(RIVER)], sort_list=True, capitals=True).drawings
    clues = ["1", "Holds hands asleep (5)", "2", "Ratty (5, 4)", "3", "All teeth (4)", "SWAN"]
    assert texts_of(sheet)[-7:] == clues
    assert texts_of(key)[-7:] == ["1", "OTTER", "2", "WATER VOLE", "3", "PIKE", "SWAN"]


def test_each_clue_gets_a_line_long_enough_to_write_on():
    def long_lines(**setup):
        sheet = sheets_of([made(RIVER)], name_line=False, style=Style.PLAIN, **setup).drawings[0]
        lines = [line for stroke in marks_of(sheet, Stroke) for line in stroke.lines]
        return sum(line[-1][0] - line[0][0] > 30 for line in lines)

    assert (long_lines(), long_lines(answer_lines=True)) == (0, 3)


def test_a_hidden_list_gives_away_only_how_many_words_there_are():
    puzzle = replace(made("otter heron"), show_list=False)
    assert entries(puzzle) == ["Words to find: 2"]
    assert entries(puzzle, page=1, keys=4) == ["otter", "heron"]


def test_a_puzzle_with_solve_switched_off_has_no_key():
    assert len(sheets_of([replace(made("otter heron"), solvable=False)]).drawings) == 1


@pytest.mark.parametrize(
    ("remove_accents", "clues", "blanks"),
    [(False, ["road (6)", "bear (3)"], 5), (True, ["road (7)", "bear (4)"], 7)],
)
def test_clues_and_blanks_count_the_cells_of_the_grid(remove_accents, clues, blanks):
    settings = {"remove_articles": True, "remove_accents": remove_accents, "message": "Grüße"}
    puzzle = made({"die Straße": "road", "der Bär": "bear"}, filler_after_message=True, **settings)
    sheet = sheets_of([finish(with_fewest_answers(puzzle))]).drawings[0]
    assert set(clues) <= set(texts_of(sheet))
    assert len(marks_of(sheet, Stroke)[-1].lines) == blanks


def test_a_sorted_list_follows_the_language_and_the_hidden_nouns():
    words = ["ett äpple", "en zebra", "ett bord", "en apa"]
    puzzle = made(words, language="sv", remove_articles=True)
    assert entries(puzzle, sort_list=True) == ["en apa", "ett bord", "en zebra", "ett äpple"]
    puzzle = made(words, language="sv")
    assert entries(puzzle, sort_list=True) == ["en apa", "en zebra", "ett bord", "ett äpple"]


def test_a_message_has_a_blank_for_each_letter_with_its_punctuation_on_their_line():
    puzzle = made("otter heron", message="It's Fuß!", filler_after_message=True)
    sheet = sheets_of([puzzle]).drawings[0]
    blanks = marks_of(sheet, Stroke)[-1].lines
    assert len(blanks) == len("ITSFUẞ")
    signs = marks_of(sheet, Text)[-2:]
    assert [sign.lines for sign in signs] == [("'",), ("!",)]
    assert all(sign.y == pytest.approx(blanks[0][0][1]) for sign in signs)


COUNTING = (
    "Find all the words first. Then count the unused letters, row by row, as you read a book. "
    "Each time you get to {}, write that letter below and start again at 1. "
    "You will spell a secret message!"
)


def printed_on(puzzle, **setup):
    sheet = sheets_of([puzzle], **setup).drawings[0]
    return " ".join(line for text in marks_of(sheet, Text) for line in text.lines)


@pytest.mark.parametrize(
    ("rows", "message", "instruction"),
    [
        ("XWXE/CATS/XLXL", "Well", COUNTING.format(2)),
        ("XXXH/CATS/XXXI", "Hi!", COUNTING.format(4) + " !"),
        ("WELL/CATS/XXXX", "Well", "The first unused letters spell:"),
        ("WELL/CATS/DONE", "Well done", "The unused letters spell:"),
    ],
)
def test_a_sheet_says_which_letters_spell_the_message(rows, message, instruction):
    assert printed_on(replace(puzzle_of(rows, "cats"), message=message)).endswith(instruction)


@pytest.mark.parametrize(
    ("label", "printed"), [("Cada {number} {letras}", "Cada 2 {letras}"), ("Cada:", "Cada: 2")]
)
def test_a_reworded_instruction_keeps_its_number(label, printed):
    puzzle = puzzle_of("XWXE/CATS/XLXL", "cats", message="Well")
    assert printed_on(puzzle, labels={"message_spaced": label}).endswith(printed)


def test_a_sheet_has_no_blanks_for_a_message_that_the_grid_lacks():
    assert printed_on(puzzle_of("WALL/CATS/XXXX", "cats", message="Well")).endswith("cats")


@pytest.mark.parametrize(
    ("rows", "changes", "cautions"),
    [
        ("RAINBOW/HIRAINX", {}, ["Find “rain” alone"]),
        ("RAINBOW/HIRAINX", {"show_list": False}, ["Find each word alone"]),
        ("RAINBOW/HIRAINX", {"clues": ("It falls", "")}, ["Find each word alone"]),
        ("RAINBOW/HIRAINX", {"message": ""}, []),
        ("RAINBOW/HIXXXXX", {}, []),  # it lies nowhere else
    ],
)
def test_a_sheet_warns_of_a_word_that_would_spoil_the_message(rows, changes, cautions):
    puzzle = replace(puzzle_of(rows, "rain rainbow", message="Hi"), **changes)
    assert re.findall("Careful! (.*), not inside another word", printed_on(puzzle)) == cautions


@pytest.mark.parametrize("key_style", KeyStyle)
def test_a_key_boxes_the_letters_of_the_message(key_style):
    puzzle = puzzle_of("XWXE/CATS/XLXL", "cats", message="Well")
    key = sheets_of([puzzle], key_style=key_style).drawings[1]
    [letters], (_frame, *boxes) = marks_of(key, Letters), marks_of(key, Rectangle)
    boxed = [
        letter
        for box in boxes
        for y, row in zip(letters.ys, letters.rows, strict=True)
        for x, letter in zip(letters.xs, row, strict=True)
        if box.x < x < box.x + box.width and box.y < y < box.y + box.height
    ]
    assert boxed == list("WELL")


@pytest.mark.parametrize(("words", "sign"), [("cat dog", 1), ("חתול כלב", -1)])
@pytest.mark.parametrize("label", ["", "כיוונים:"])
def test_the_arrow_points_the_way_that_the_grid_is_read(words, sign, label):
    puzzle = replace(made(words, "easy"), directions=(Direction.LR,))
    sheet = sheets_of([puzzle], name_line=False, labels={"straight": label}).drawings[0]
    (tail, tip), xs = marks_of(sheet, Stroke)[0].lines[0], marks_of(sheet, Letters)[0].xs
    assert math.copysign(1, tip[0] - tail[0]) == math.copysign(1, xs[1] - xs[0]) == sign


def test_wide_letters_keep_apart():
    sheet = sheets_of([made("स्वास्थ्य उज्ज्वल ज्योत्स्ना किताब")]).drawings[0]
    letters = marks_of(sheet, Letters)[0]
    for letter in {letter for row in letters.rows for letter in row}:
        points = letters.narrowed.get(letter, letters.points)
        width = FONTS.width(letter, letters.typeface) * points * POINT
        assert width < 0.87 * (letters.xs[1] - letters.xs[0])


def test_stars_rank_the_levels_of_a_set_and_a_set_of_one_level_has_none():
    def stars(*levels):
        pages = sheets_of([made("otter heron", level) for level in levels], keys=0).drawings
        return [len(marks_of(page, Polygon)) for page in pages]

    assert stars("easy", "medium", "hard") == [1, 2, 3]
    assert stars("hard", "hard") == [0, 0]


@pytest.mark.parametrize("words", ["otter heron badger", "חתול כלב ארנב"])
def test_a_key_shades_each_answer_from_its_first_letter_to_its_last(words):
    puzzle = made(words)
    key = sheets_of([puzzle]).drawings[1]
    letters = marks_of(key, Letters)[0]

    def cell_at(x, y):
        column = min(range(len(letters.xs)), key=lambda n: abs(letters.xs[n] - x))
        row = min(range(len(letters.ys)), key=lambda n: abs(letters.ys[n] - y))
        return row * puzzle.grid.cols + column

    lines = [line for stroke in marks_of(key, Stroke) for line in stroke.lines]
    ends = {tuple(cell_at(*point) for point in line) for line in lines}
    assert ends == {(path[0], path[-1]) for path in puzzle.answers}


def test_a_key_can_leave_out_the_filler():
    puzzle = made("otter heron badger")
    (rows,) = grids_of(sheets_of([puzzle], key_style=KeyStyle.NO_FILLER).drawings[1])
    shown = {at for at, letter in enumerate(letter for row in rows for letter in row) if letter}
    assert shown == set().union(*puzzle.answers)


@pytest.mark.parametrize("to_a_page", [1, 2, 4, 6])
def test_keys_share_pages_as_asked_and_keep_their_clue_numbers(to_a_page):
    puzzles = [made(RIVER, seed=seed) for seed in range(12)]
    keys = sheets_of(puzzles, keys=to_a_page).drawings[12:]
    assert [len(grids_of(page)) for page in keys] == [to_a_page] * (12 // to_a_page)
    assert [grid for page in keys for grid in grids_of(page)] == [p.grid.to_rows() for p in puzzles]
    assert " ".join(texts_of(keys[0])).count("1 otter 2 water vole 3 pike") == to_a_page


def test_a_key_too_small_to_share_a_page_gets_its_own():
    pages = sheets_of([made("otter heron", size=(50, 50), seed=n) for n in (1, 2)], keys=6)
    assert [len(grids_of(page)) for page in pages.drawings] == [1, 1, 1, 1]
    assert [note[:33] for note in pages.notes] == ["2 keys would be too small to read"]


def test_large_print_that_cannot_be_had_is_reported_once():
    puzzles = [made("otter heron", size=(25, 25), seed=seed) for seed in range(3)]
    assert sheets_of(puzzles, style=Style.LARGE_PRINT).notes == (
        "Large print needs letters of 18 pt, but the grid fits only at 14 pt. "
        "Use a smaller grid, fewer words or larger paper.",
    )


def test_a_qr_code_that_would_be_of_no_use_is_left_out_with_the_reason():
    def codes_and_notes(puzzle, site):
        pages = sheets_of([puzzle], site)
        return len(marks_of(pages.drawings[0], QrCode)), " ".join(pages.notes)

    small, large = made("otter heron"), made("otter heron", size=(45, 45))
    assert codes_and_notes(small, SITE) == (1, "")
    count, note = codes_and_notes(large, SITE)
    assert count == 0
    assert "too dense" in note
    count, note = codes_and_notes(small, "http://localhost:8000/")
    assert count == 0
    assert "this machine" in note


@pytest.mark.parametrize(
    "change",
    [
        {"grid": Grid(100, 100, ("A",) * 10_000)},
        {"words": ("hippopotamus" * 2,) * 500},
        {"words": ("cat",) * 20_000},
        {"clues": ("so long " * 100_000,)},
    ],
    ids=["grid", "words", "more words", "clue"],
)
def test_too_much_for_a_page_is_refused(change):
    with pytest.raises(TooMuchForOnePage):
        sheets_of([replace(puzzle_of("CAT/XYZ", "cat"), **change)])

import pytest

from tests.helpers import SEASIDE, grid_of
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Rule
from wordsearch.vision.text_lines import TextLine
from wordsearch.vision.word_list import words_alone, words_beside_grid, words_for_grid


def line(text, x, y, confidence=0.9, height=10, spacing=0.9):
    return TextLine(text, confidence, height, complex(x, y), 9 * len(text), spacing)


def column(texts, x=0, **more):
    return [line(text, x, 20 * row, **more) for row, text in enumerate(texts.split("/"))]


def beside_seaside(lines):
    return finish(words_beside_grid(lines, grid_of(SEASIDE), Rule.EIGHT, "en"))


def test_a_drawn_line_that_is_read_as_dashes_is_no_word():
    lines = column("CATS/r————T/X-RAY/TE————r")
    words = finish(words_beside_grid(lines, grid_of("CATS/XRAY/TERT"), Rule.EIGHT, "en"))
    assert words == ["CATS", "X-RAY"]


def test_numbers_tick_boxes_and_headings_are_dropped_and_misreadings_put_right():
    lines = column("WORD BANK/1. BEACH/CJ B0AT/• CRAB, KlTE")
    assert beside_seaside(lines) == ["BEACH", "BOAT", "CRAB", "KITE"]


@pytest.mark.parametrize(
    "missing",
    [
        line("OCTOPUS", 0, 60),
        line("TOWER", 0, 60, confidence=0),
        line("TOWER", 200, 0, confidence=0),
        line("LIFEGUARS", 400, 300),
    ],
    ids=["under the list", "unsure but one letter off", "alone in its column", "scattered"],
)
def test_a_word_that_is_not_in_the_grid_is_listed_if_it_has_a_place_in_the_list(missing):
    assert beside_seaside([*column("BEACH/BOAT/CRAB"), missing])[3:] == [missing.text]


@pytest.mark.parametrize(
    "last", [line("OCTQPVS", 0, 60, confidence=0), line("OCTOPUs", 0, 60)], ids=["unsure", "case"]
)
def test_a_badly_read_line_at_the_end_of_a_column_is_listed(last):
    assert beside_seaside([*column("BEACH/BOAT/CRAB"), last])[3:] == [last.text]


def test_a_smudge_under_a_column_is_not_listed():
    smudge = line("WQM", 6, 60, confidence=0)
    assert beside_seaside([*column("BEACH/BOAT/CRAB"), smudge]) == ["BEACH", "BOAT", "CRAB"]


def test_badly_read_lines_are_listed_where_the_rows_and_columns_of_found_words_cross():
    lines = [line("BEACH", 0, 0), line("qxzw", 0, 20, confidence=0)]
    lines += [line("ZWQX", 200, 0, confidence=0, height=14), line("CRAB", 200, 20)]
    assert beside_seaside(lines) == ["BEACH", "qxzw", "ZWQX", "CRAB"]


def test_two_letters_are_a_word_only_in_a_gap_of_the_list():
    others = [line("BE", 300, 200), line("IO", 0, 80), line("KITE", 25, 80)]
    lines = column("BEACH/OX/BOAT/CRAB") + others
    assert beside_seaside(lines) == ["BEACH", "OX", "BOAT", "CRAB", "KITE"]


def test_a_whole_column_of_missing_words_is_listed():
    lines = column("BEACH/BOAT/CRAB") + column("OCTOPUS/JELLYFISH/ANCHOR", 200)
    assert beside_seaside(lines)[3:] == ["OCTOPUS", "JELLYFISH", "ANCHOR"]


def test_a_missing_word_in_a_row_or_between_commas_is_listed():
    row = [line("BEACH", 0, 0), line("OCTOPUS", 100, 0), line("CRAB", 200, 0)]
    for lines in (row, [line("BEACH, OCTOPUS, CRAB", 0, 0)]):
        assert beside_seaside(lines) == ["BEACH", "OCTOPUS", "CRAB"]


def test_a_missing_word_of_short_letters_is_not_taken_for_small_print():
    assert beside_seaside([*column("beach/boat"), line("ocean", 0, 40, height=7)])[2:] == ["ocean"]


@pytest.mark.parametrize(
    "other",
    [
        column("BRIGHT/PRESS", 200),
        [line("BRIGHT", 0, 85), line("PRESS", 0, 100)],
        [line("Bright Press", 0, 60)],
        [line("Find", 0, 90), line("all", 48, 90), line("the", 87, 90), line("animals", 126, 90)],
    ],
    ids=["logo beside", "logo below", "logo in another case", "sentence"],
)
def test_other_text_near_the_list_is_not_listed(other):
    assert beside_seaside(column("BEACH/BOAT/CRAB") + other) == ["BEACH", "BOAT", "CRAB"]


def test_missing_words_do_not_stretch_the_list_down_to_a_logo():
    lines = [*column("BEACH/OTTER/BOAT/EEL/CRAB"), line("PUZZLES", 0, 130)]
    assert beside_seaside(lines) == ["BEACH", "OTTER", "BOAT", "EEL", "CRAB"]


def test_a_word_that_is_in_the_grid_by_chance_does_not_bring_in_its_logo():
    logo = [line("LOVE", 200, 100), line("PUZZLES", 200, 115)]
    assert "PUZZLES" not in beside_seaside(column("BEACH/BOAT/CRAB") + logo)


def test_smudges_that_are_in_the_grid_by_chance_make_no_list():
    assert beside_seaside(column("ALO/VEM/EER", confidence=0.3)) == []


def test_a_list_of_only_short_words_is_read():
    assert beside_seaside(column("SEA/SUN/HAT")) == ["SEA", "SUN", "HAT"]


@pytest.mark.parametrize("grid", [Grid(0, 0, ()), grid_of(SEASIDE)])
@pytest.mark.parametrize("texts", ["OTTER", "OTTER/BADGER/WEASEL/FERRET"])
def test_a_photo_given_as_a_list_is_read_whatever_the_grid_holds(grid, texts):
    assert finish(words_for_grid(column(texts), grid, Rule.EIGHT, "en")) == texts.split("/")


def test_neither_prose_nor_the_rows_of_a_shaped_grid_are_a_list():
    assert finish(words_alone(column("/".join(["it was a dark night"] * 6)))) == []
    assert finish(words_alone(column("BHAV/AALOV/REVAW/CDRA", spacing=1.7))) == []

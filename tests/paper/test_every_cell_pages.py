"""An every-cell puzzle on paper."""

from dataclasses import replace

import pytest

from tests.helpers import EVERY_CELL, WINDING
from tests.paper.laid_out import book_of, marks_of, said, sheets_of
from wordsearch.paper.drawing import BLACK, Stroke
from wordsearch.paper.page_setup import Style


def test_a_sheet_says_the_rules_of_its_kind():
    text = said(sheets_of([EVERY_CELL]))
    assert "Every letter is used once. One word touches two opposite sides. Words bend" in text
    assert "the rest spell a message. One word" in said(sheets_of([WINDING]))


def test_a_classroom_sheet_asks_for_lines_since_rings_would_not_fit():
    assert "draw a line through it" in said(sheets_of([EVERY_CELL], style=Style.CLASSROOM))


def test_a_sheet_does_not_repeat_a_false_claim():
    text = said(sheets_of([replace(EVERY_CELL, words=EVERY_CELL.words[:-1])]))
    assert "Every letter" not in text and "opposite sides" not in text


def test_a_book_does_not_say_that_words_may_share_letters():
    text = said(book_of([EVERY_CELL, WINDING]))
    assert "Words never share a letter" in text and "may share" not in text


@pytest.mark.parametrize(("spanning", "shades"), [(False, 1), (True, 2)])
def test_a_key_rings_each_start_and_shades_the_spanning_word_apart(spanning, shades):
    key = sheets_of([replace(EVERY_CELL, spanning=spanning)]).drawings[1]
    strokes = marks_of(key, Stroke)
    rings = [stroke for stroke in strokes if stroke.colour == BLACK]
    assert [len(ring.lines) for ring in rings] == [1] * len(EVERY_CELL.words)
    beads = [strokes[strokes.index(ring) + 1] for ring in rings]
    assert [len(word.lines) for word in beads] == list(map(len, EVERY_CELL.words))
    assert len({word.colour for word in beads}) == shades


def test_a_guess_that_leaves_cells_over_is_drawn_as_chains_too():
    words = EVERY_CELL.words[:-1]
    key = sheets_of([replace(EVERY_CELL, words=words, guess=True)]).drawings[1]
    assert sum(stroke.colour == BLACK for stroke in marks_of(key, Stroke)) == len(words)

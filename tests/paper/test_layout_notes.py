"""Notes in brackets and marks such as & on paper."""

from tests.checker import made
from tests.paper.laid_out import marks_of, sheets_of, texts_of
from wordsearch.paper.drawing import Stroke


def test_a_clue_hides_the_word_and_its_note_until_the_key():
    puzzle = made(("run (verb)", "jump (leap)"), clues=("Go fast", ""))
    sheet, key = (" ".join(texts_of(page)) for page in sheets_of([puzzle]).drawings)
    assert "Go fast (3)" in sheet
    assert "jump (leap)" in sheet
    assert "verb" not in sheet
    assert "run (verb)" in key


def test_a_sheet_has_blanks_only_for_the_letters_of_the_message():
    puzzle = made(("run (verb)", "jump"), message="A & B", filler_after_message=True)
    assert len(marks_of(sheets_of([puzzle]).drawings[0], Stroke)[-1].lines) == 2

"""Picture clues on sheets and keys."""

import io
from itertools import combinations

import pypdf
import pytest

import wordsearch
from tests.paper.laid_out import FONTS, book_of, made, marks_of, sheets_of, texts_of
from wordsearch.core.picture_clues import picture_clue
from wordsearch.paper.drawing import POINT, Purpose, Stroke, Text
from wordsearch.paper.page_setup import Style

FARM = wordsearch.picture_themes()["farm"]
PETS = {"dog": "🐕", "guinea pig": "🐹", "spider": "🕷️"}


def pictures_of(page):
    entries = [text for text in marks_of(page, Text) if text.purpose is Purpose.ENTRY]
    return [text for text in entries if picture_clue(text.lines[0])]


def blanks_of(page):
    """Give the lines beneath each picture that has any."""
    top = min(picture.y for picture in pictures_of(page))
    return [stroke.lines for stroke in marks_of(page, Stroke) if stroke.lines[0][0][1] > top]


def test_a_picture_is_large_and_has_a_blank_for_each_letter_and_the_key_names_it():
    sheet, key = sheets_of([made(PETS)]).drawings
    assert texts_of(sheet, Purpose.ENTRY) == list(PETS.values())
    assert min(picture.points for picture in pictures_of(sheet)) * POINT >= 14.5
    assert [len(blanks) for blanks in blanks_of(sheet)] == [3, 9, 6]
    assert texts_of(key, Purpose.ENTRY) == ["🐕", "dog", "🐹", "guinea pig", "🕷️", "spider"]


def test_a_word_that_is_shown_has_no_blanks_and_follows_the_settings_for_words():
    puzzle = made({"dog": "🐕 dog", "cat": "🐈 cat"})
    sheet = sheets_of([puzzle], capitals=True, sort_list=True).drawings[0]
    assert texts_of(sheet, Purpose.ENTRY) == ["🐈", "CAT", "🐕", "DOG"] and not blanks_of(sheet)
    sheet = sheets_of([puzzle], answer_lines=True).drawings[0]
    assert [len(line) for line in blanks_of(sheet)] == [1, 1]


def test_pictures_alone_are_never_sorted_by_their_words():
    sheet = sheets_of([made({"dog": "🐕 Hund", "cat": "🐈"})], sort_list=True).drawings[0]
    assert texts_of(sheet, Purpose.ENTRY) == ["🐕", "Hund", "🐈"]


def test_other_clues_and_words_follow_the_pictures():
    sheet = sheets_of([made({"swan": "", "otter": "Holds hands", "dog": "🐕"})]).drawings[0]
    assert texts_of(sheet, Purpose.ENTRY) == ["🐕", "Holds hands (5)", "swan"]
    assert "1" in texts_of(sheet)


def test_a_right_to_left_list_starts_on_the_right():
    first, second = pictures_of(sheets_of([made({"كلب": "🐕", "قطة": "🐈"})]).drawings[0])
    assert first.x > second.x


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("is_book", [False, True])
def test_cards_stay_on_the_page_and_apart(style, is_book):
    words = FARM | {"Schmetterlingsnetz": "🦋🥅 for catching butterflies"}
    site = "" if is_book else "https://a.org/"  # for a QR code beside the list
    pages = (book_of if is_book else sheets_of)([made(words)], site=site, style=style)
    page = next(page for page in pages.drawings if pictures_of(page))
    boxes = []
    for text in (text for text in marks_of(page, Text) if text.purpose is Purpose.ENTRY):
        em = text.points * POINT
        half = max(FONTS.width(line, text.typeface) for line in text.lines) * em / 2
        last = text.y + (len(text.lines) - 1) * text.leading
        boxes.append((text.x - half, text.x + half, text.y - 0.84 * em, last + 0.16 * em))
    assert len(boxes) == len(words) + 1
    assert all(left > 9 and right < page.width - 9 for left, right, _, _ in boxes)
    assert max(bottom for *_, bottom in boxes) < page.height - 9
    for one, other in combinations(boxes, 2):
        assert one[1] <= other[0] or other[1] <= one[0] or one[3] <= other[2] or other[3] <= one[2]


@pytest.mark.parametrize("keys", [2, 4, 6])
def test_keys_that_share_a_page_still_show_each_picture_with_its_word(keys):
    entries = " ".join(texts_of(sheets_of([made(FARM)], keys=keys).drawings[1], Purpose.ENTRY))
    assert all(f"{picture} {word}" in entries for word, picture in FARM.items())


def test_more_pictures_than_a_page_holds_are_set_as_numbered_clues():
    words = {f"{one}{other}x": "🐕" for one in "bcdfghj" for other in "aeiouy"}
    assert texts_of(sheets_of([made(words)]).drawings[0], Purpose.ENTRY)[0] == "🐕 (3)"


def test_any_emoji_is_drawn_from_our_font_in_every_format():
    clues = {"cook": "👩🏽‍🍳", "heart": "❤️", "France": "🇫🇷", "otter": "Holds 🦦 hands"}
    puzzle = wordsearch.make(clues, title="Fun 🎃", seed=1)
    text = pypdf.PdfReader(io.BytesIO(puzzle.export("pdf").data)).pages[0].extract_text()
    assert all(emoji in text for emoji in ("👩", "❤", "🇫🇷", "🦦", "🎃"))
    html = puzzle.export("html").data.decode()
    # With its selector, a browser would draw its own heart, in colour.
    assert 'font-family="paper-emoji,sans-serif">❤<' in html and "font-family: paper-emoji" in html

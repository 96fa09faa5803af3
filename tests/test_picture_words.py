"""The picture themes, and the words that the build takes for them from CLDR."""

import json
import re
import unicodedata

import pytest

from sitebuild import picture_words
from sitebuild.picture_words import corrections, is_plain, vocabulary_of
from wordsearch.core.built_site import built_site
from wordsearch.core.jobs import finish
from wordsearch.core.languages import languages
from wordsearch.core.letters import fold, letters_of
from wordsearch.core.picture_clues import is_picture
from wordsearch.paper.fonts import installed_fonts
from wordsearch.pictures.lists import ClueStyle, vocabulary_path, words_by_theme
from wordsearch.pictures.themes import PICTURES, theme_names
from wordsearch.reader.boxes import write_words
from wordsearch.reader.lists import read_words

EVERY_PICTURE = {picture for pictures in PICTURES.values() for picture in pictures}
OF_THE_SITE = ("en", "es", "de", "fr", "pt", "ru", "ar")


def built(language):
    return json.loads((built_site() / vocabulary_path(language)).read_bytes())


def test_each_theme_has_a_name_and_twelve_to_sixteen_pictures_that_print():
    assert list(theme_names()) == list(PICTURES)
    assert all(12 <= len(set(each)) == len(each) <= 16 for each in PICTURES.values())
    assert all(map(is_picture, EVERY_PICTURE))
    assert installed_fonts().missing("".join(EVERY_PICTURE)) == ""


def test_a_picture_that_phones_would_draw_as_text_asks_for_colour():
    # Unicode makes just those emoji wide that are drawn in colour without being asked.
    narrow = {each for each in EVERY_PICTURE if unicodedata.east_asian_width(each[0]) != "W"}
    assert narrow == {each for each in EVERY_PICTURE if each.endswith("\ufe0f")}


@pytest.mark.parametrize("language", languages())
def test_a_language_has_most_themes_and_their_words_can_be_hidden(language):
    themes = words_by_theme(built(language))
    assert len(themes) >= (len(PICTURES) if language in OF_THE_SITE else 20)
    for words in themes.values():
        keys = [fold(each.word) for each in words]
        assert len(set(keys)) == len(keys)
        assert all(2 <= len(letters_of(key)) <= 14 for key in keys)


@pytest.mark.sampled(5)
@pytest.mark.parametrize("language", languages())
def test_every_list_reads_back_from_the_words_box(language):
    hidden, other = built(language), built("de" if language == "en" else "en")
    for style in ClueStyle:
        for theme in words_by_theme(hidden, other if style.is_translated else None).values():
            words = tuple(each.word for each in theme[:12])
            clues = tuple(each.clue(style) for each in theme[:12])
            read = finish(read_words(write_words(words, clues)))
            assert (read.words, read.clues) == (words, clues)


def test_each_correction_is_of_a_picture_and_a_language_in_use():
    bare = {picture.removesuffix("\ufe0f") for picture in EVERY_PICTURE}
    assert corrections().keys() <= languages().keys()
    assert {picture for names in corrections().values() for picture in names} <= bare


@pytest.mark.parametrize(
    ("name", "language", "expected"),
    [
        ("chauve-souris", "fr", True),
        ("cara de perro", "es", False),
        ("Magier(in)", "de", False),
        ("lieveheersbeestje", "nl", False),
        ("ö", "sv", False),
        ("п\N{LATIN SMALL LETTER A}тлиџан", "sr", False),
        ("cá heo", "vi", True),
        ("バター", "ja", True),
        ("赤イハート", "ja", False),
        ("左斜的放大镜", "zh", False),
    ],
)
def test_only_a_plain_word_is_taken_from_cldr(name, language, expected):
    assert is_plain(name, language) == expected


def test_names_are_cldrs_unless_corrected_and_have_no_vowel_marks():
    assert [built("de")["fruit"][picture] for picture in "🍌🍏"] == ["Banane", "Apfel"]
    assert built("ja")["fruit"]["🍓"] == "イチゴ"
    assert not re.search("[\u064b-\u0652]", json.dumps(built("ar"), ensure_ascii=False))


def test_a_name_that_is_offensive_repeated_or_struck_out_is_left_out(monkeypatch):
    names = {"🐄": "Arschloch", "🐖": "Tier", "🐑": "tier", "🐎": "-"}
    monkeypatch.setattr(picture_words, "corrections", lambda: {"de": names})
    assert list(vocabulary_of("de")["farm"].values())[:2] == ["Tier", "Hund"]


def test_two_languages_share_only_the_pictures_that_both_name_and_use_like_words_last():
    hidden = {"many": {str(n): f"word{n}" for n in range(10)}, "few": {"1": "one"}}
    other = {"many": {"0": "Word0"} | {str(n): f"mot{n}" for n in range(2, 10)}}
    [(theme, words)] = words_by_theme(hidden, other).items()
    assert (theme, "".join(each.picture for each in words)) == ("many", "234567890")


def test_a_word_that_holds_an_earlier_one_or_lies_in_it_is_used_last():
    school = [each.word for each in words_by_theme(built("en"))["school"]]
    assert school[:2] == ["pencil", "book"] and school[-2:] == ["pen", "notebook"]

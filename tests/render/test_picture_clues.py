import pytest

from wordsearch.core.jobs import finish
from wordsearch.core.picture_clues import picture_clue
from wordsearch.reader.lists import read_words
from wordsearch.render.large_pictures import large_picture


@pytest.mark.parametrize("picture", ["🐶", "☀️", "☀", "👩🏽‍🍳", "👨‍👩‍👧", "🧜‍♀️", "🇫🇷", "🌧️🎀"])
def test_an_emoji_is_a_picture_alone_or_before_a_few_words(picture):
    assert picture_clue(picture) == (picture, "")
    assert picture_clue(f"{picture} le chien") == (picture, "le chien")


@pytest.mark.parametrize(
    "clue",
    [
        "",
        "dog",
        "a 🐶",
        "🐶s bark",
        "★ hard",
        "→ left",
        "1️⃣",
        "🐶🐶🐶🐶",
        "🎃 " + "long " * 7,
        "🐶\n",
    ],
)
def test_any_other_clue_is_text(clue):
    assert picture_clue(clue) is None


def test_only_several_pictures_are_drawn_smaller():
    assert ["several" in large_picture(each) for each in ("☀️", "👩🏽‍🍳", "🌧️🎀")] == [0, 0, 1]


@pytest.mark.parametrize("between", [": ", "\t", ",", " - "])
def test_a_typed_picture_is_not_taken_for_a_bullet_before_the_word(between):
    entries = {"Hund": "🐶 dog", "Katze": "🐱 cat", "Sonne": "☀️ sun"}
    read = finish(read_words("\n".join(map(between.join, entries.items()))))
    assert dict(zip(read.words, read.clues, strict=True)) == entries

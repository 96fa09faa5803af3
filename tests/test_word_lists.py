"""The build's rules for the word lists, and the files that a contributor edits."""

import re

import pytest

from sitebuild.dictionary import offensive_among
from sitebuild.node import ROOT
from sitebuild.non_words import non_words
from sitebuild.offensive_lists import FOLDER, read_all_lists, read_lists
from sitebuild.puzzle_filter import puzzle_filter
from tests.play.boards import every_cell, game_of
from tests.rude_words import RUDE
from wordsearch.core.built_site import english_dictionary
from wordsearch.core.letters import script_of

SCRIPTS = {
    "ar": "ARABIC",
    "el": "GREEK",
    "fa": "ARABIC",
    "he": "HEBREW",
    "hi": "DEVANAGARI",
    "ja": "KATAKANA",
    "ko": "HANGUL",
    "ru": "CYRILLIC",
    "th": "THAI",
    "zh": "CJK",
}


@pytest.fixture
def language(tmp_path):
    def written(**lists):
        lines = [f"{name} = {value!r}" for name, value in {"name": "Test", **lists}.items()]
        (tmp_path / "xx.toml").write_text("\n".join(lines), "utf-8")
        return read_lists(tmp_path / "xx.toml")

    return written


def test_the_docs_name_exactly_the_languages_that_are_built_and_tested():
    section = (ROOT / "docs/classroom.md").read_text("utf-8").split("## Languages")[1]
    rows = re.findall(r"^\|.+\| (.+) \|$", section.split("##")[0], re.MULTILINE)[1:]
    named = sorted(name for row in rows for name in row.split(", "))
    assert named == sorted(language.name for language in read_all_lists()) == sorted(RUDE)
    assert set(rows[0].split(", ")) == {one.name for one in read_all_lists() if one.gravest}


def test_each_language_has_a_real_list_in_its_own_script():
    counts = {
        one.name: sum(script_of(word) == SCRIPTS.get(one.code, "LATIN") for word in one.offensive)
        for one in read_all_lists()
    }
    assert min(counts.values()) >= 20, counts


def test_a_new_word_reaches_the_maker_and_the_dictionary(language):
    made_up = language(gravest="Blug", stems="zorp", double_meaning="mud", innocent="blugger")
    assert puzzle_filter([made_up]) == "blug mud zorp\nblug\n"
    gone = {"blug", "blugs", "blugged", "bluggiest", "megazorps"}
    assert offensive_among(gone | {"blugger", "blugle", "mud", "muds"}, made_up) == gone


def test_an_insult_leaves_the_dictionary_and_does_not_hold_up_the_maker(language):
    made_up = language(offensive="zorp", insults="blug", delicate="mud")
    assert puzzle_filter([made_up]) == "zorp\n\n"
    assert offensive_among({"blug", "blugs", "mud"}, made_up) == {"blug", "blugs"}


@pytest.mark.parametrize(
    ("listed", "kept"),
    [
        pytest.param("zorp zorped unproz", "zorp", id="inside another, either way round"),
        pytest.param("zorp zorps", "zorp zorps", id="one letter of filler could complete it"),
        pytest.param("कमल कमलाकर", "कमल कमलाकर", id="inside by characters but not by cells"),
        pytest.param("ZÖRP maña", "maña zorp zörp", id="case and accents"),
        pytest.param("ab жу घर", "घर", id="two cells"),
    ],
)
def test_the_spellings_that_the_maker_gets(language, listed, kept):
    assert puzzle_filter([language(offensive=listed)]).splitlines()[0] == kept


def test_short_words_are_kept_for_their_own_language(language):
    made_up = language(published=["naughty-words/fr"], offensive="ab x zorp", innocent="cul")
    general, _, own = puzzle_filter([made_up]).split("\n")
    assert own == "xx:ab xx:con"
    assert "zorp" in general.split() and not {"ab", "con", "cul"} & set(general.split())


@pytest.mark.parametrize(
    ("lists", "complaint"),
    [
        ({"ofensive": "zorp"}, "xx.toml has an unknown list: ofensive"),
        ({"offensive": "zorp", "innocent": "Zorp"}, "xx.toml calls these innocent and not: zorp"),
    ],
)
def test_a_slip_in_a_file_stops_the_build(language, lists, complaint):
    with pytest.raises(SystemExit, match=complaint):
        language(**lists)


def test_non_words_are_known_by_their_shape():
    bands = {"xiv": 10, "bs": 10, "mph": 10, "amt": 70, "mix": 10, "emu": 50, "aardwolf": 70}
    assert non_words(bands) & set(bands) == {"xiv", "bs", "mph", "amt"}


def test_no_offensive_word_is_an_extra():
    offensive = read_lists(FOLDER / "en.toml").offensive
    game = game_of(every_cell(), None).with_extras(traced=[*offensive, "hard"])
    assert game.with_dictionary(english_dictionary()).extras.words == ("hard",)

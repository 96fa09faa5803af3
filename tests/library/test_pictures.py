import pytest

import wordsearch
from wordsearch.cli.commands import run_command
from wordsearch.core.languages import languages


def entries(**options):
    return wordsearch.make(pictures="farm", seed=1, **options).clues


def test_a_picture_theme_gives_twelve_english_words_unless_told_otherwise():
    assert list(entries().items())[:2] == [("cow", "🐄"), ("pig", "🐖")] and len(entries()) == 12
    assert len(entries(pick=15)) == 15
    assert entries(language="de", clues="picture-and-word")["Kuh"] == "🐄 Kuh"
    assert entries(language="de", clue_language="fr")["Kuh"] == "🐄 vache"
    assert entries(language="de", clue_language="FR", clues="translation")["Kuh"] == "vache"


@pytest.mark.parametrize("language", languages())
def test_each_language_makes_a_puzzle_that_keeps_its_words(language):
    puzzle = wordsearch.make(pictures="fruit", language=language, seed=1)
    assert list(puzzle.words) == list(wordsearch.picture_themes(language)["fruit"])[:12]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"pictures": "fram"}, "farm"),
        ({"pictures": "body", "language": "ko"}, "too few words"),
        ({"pictures": "farm", "theme": "space"}, "not both"),
        ({"pictures": "farm", "words": ["cat"]}, "not both"),
        ({"pictures": "farm", "clues": "translation"}, "needs clue_language"),
        ({"pictures": "farm", "clues": "picture", "clue_language": "fr"}, "needs clues="),
        ({"pictures": "farm", "clue_language": "../x"}, "clue_language"),
        ({"pictures": "farm", "clue_language": "en"}, "its own answer"),
        ({"pictures": "farm", "language": "de", "clue_language": "de-AT"}, "its own answer"),
        ({"words": ["cat"], "clue_language": "fr"}, "needs pictures"),
    ],
)
def test_options_that_do_not_go_together_are_refused(options, reason):
    with pytest.raises(wordsearch.OptionError, match=reason):
        wordsearch.make(**options)


def test_the_command_lists_the_themes_and_makes_a_two_language_set(capsys):
    assert run_command(["pictures", "--language", "de"]) == 0
    assert capsys.readouterr().out.startswith("farm: 🐄 Kuh, 🐖 Schwein")
    options = "--pictures farm --language de --clue-language fr --three-levels --format json"
    assert run_command(["make", *options.split()]) == 0
    assert capsys.readouterr().out.count("vache") >= 3


@pytest.mark.usefixtures("recwarn")  # of the lines that are passed over
@pytest.mark.parametrize("suffix", ["pdf", "html"])
def test_a_printed_key_opens_again_with_its_words_and_without_its_pictures(tmp_path, suffix):
    puzzle = wordsearch.make(pictures="weather", seed=1)
    puzzle.save(file := tmp_path / f"weather.{suffix}")
    sheet, key = (wordsearch.read(file, page=page) for page in (1, 2))
    assert (sheet.words, sorted(key.words)) == ([], sorted(puzzle.words))


@pytest.mark.usefixtures("recwarn")  # of the lines that are passed over
@pytest.mark.parametrize("suffix", ["pdf", "html"])
def test_a_printed_grid_of_emoji_keeps_its_words(tmp_path, suffix):
    words = ["🐄🐖🐑", "🍌🍐🍋", "🚗🚌🚲", "🎸🥁🎺"]
    wordsearch.make(words, size=6, seed=1).save(file := tmp_path / f"emoji.{suffix}")
    read = wordsearch.read(file, page=1)
    assert (read.size, sorted(read.words)) == ((6, 6), sorted(words))

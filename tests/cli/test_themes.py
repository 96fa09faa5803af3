"""Themes in the command and the library."""

import json

import pytest

from wordsearch import BookList, OptionError, book, make, read_all, themes

SPACE, MUSIC, SEA = (themes()[name] for name in ("Space", "Music", "Under the sea"))


def test_the_list_has_every_theme_under_its_group(run):
    code, out, _ = run("themes")
    groups = {lines[0]: lines[1:] for lines in map(str.splitlines, out.split("\n\n"))}
    listed = [(group, line.split()[0]) for group, lines in groups.items() for line in lines]
    assert (code, listed) == (0, [(theme.group, theme.id) for theme in themes().values()])


def test_a_search_names_the_word_that_matched(run):
    assert run("themes QUASARS")[1].splitlines()[0].split() == [
        "space",
        "Space",
        "Science",
        "quasar",
    ]


@pytest.mark.parametrize("name", ["under the SEA", "under-the-sea"])
def test_a_name_or_an_id_gives_one_themes_words(run, name):
    out = " ".join(run("themes", name)[1].split())
    assert out.startswith("Under the sea") and out.endswith(", ".join(SEA.words))
    assert make(theme=name, seed=1) == make(SEA, seed=1)


def test_json_has_a_line_for_each_theme(run):
    found = list(map(json.loads, run("themes --group science --format json")[1].splitlines()))
    assert {one["name"]: tuple(one["words"]) for one in found} == {
        name: theme.words for name, theme in themes().items() if theme.group == "Science"
    }


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("themes zzz", "No theme has “zzz”."),
        ("themes spaec", "Did you mean 'Space'?"),
        ("themes quasar --group animals", "No theme of that group"),
        ("themes pets --group science", "'Pets' is in the group 'First words'."),
        ("themes spaec --group science", "Did you mean 'Space'?"),
        ("make --theme maths", "Did you mean 'Mathematics'"),
        ("themes --group anmals", "Did you mean 'Animals'?"),
        ("make --theme quasar", "Did you mean 'Space'"),
        ("make --theme s", "`wordsearch themes` lists them all."),
        ("make --theme space --theme music", "add --book"),
        ("make --group animals", "--group is for a book"),
        ("make words.txt --book --group animals", "either"),
    ],
)
def test_a_refusal_is_short(run, command, cause):
    code, out, err = run(command)
    assert (code, out) == (2, "") and cause in err and len(err) < 300


def test_a_wrong_name_still_carries_every_choice():
    with pytest.raises(OptionError) as refusal:
        make(theme="x" * 100_000)
    assert refusal.value.choices == tuple(themes())


def test_a_theme_gives_a_page_of_words_unless_more_are_picked():
    assert make(theme="space").words == list(SPACE.words[:16])
    assert make(theme="space", pick=len(SPACE.words)).words == list(SPACE.words)


def test_picking_more_words_than_there_are_is_told(run):
    code, _, err = run("make --theme space --pick 50")
    assert code == 0 and f"only {len(SPACE.words)} words, so --pick 50 takes them all." in err
    code, _, err = run("make --book --theme space --theme music --pick 50 --format json")
    assert code == 0 and "2 lists have too few words for --pick 50" in err


def test_a_book_has_the_named_themes_and_then_the_groups_each_once(run):
    out = run("make --book --theme music --theme space --group science --seed 1 --format json")[1]
    wanted = [MUSIC, SPACE, *(one for one in themes(group="science").values() if one != SPACE)]
    made = [(puzzle.title, puzzle.message) for puzzle in read_all(out)]
    assert made == [(theme.name, theme.message) for theme in wanted]


@pytest.mark.parametrize("message", ["", "Well done"])
def test_a_books_or_a_lists_message_takes_the_place_of_the_themes(message):
    made = book([SPACE, BookList(MUSIC, message="Bravo")], message=message, seed=1)
    assert [puzzle.message for puzzle in made] == [message, "Bravo"]


def test_a_language_has_themes_of_its_own(run):
    german = themes(language="de-AT")
    listed = map(json.loads, run("themes --language de --format json")[1].splitlines())
    assert [(one["name"], one["language"]) for one in listed] == [(name, "de") for name in german]
    assert run("themes Baeume --language de")[1].startswith("Bäume (baeume)")
    assert "Space" not in german


def test_a_theme_s_puzzle_and_book_have_its_language(run):
    trees = themes(language="de")["Bäume"]
    assert make(theme="baeume", language="de", seed=1) == make(trees, seed=1)
    assert make(trees).language == book([trees])[0].language == "de"
    assert make(SPACE).language is None
    out = run("make --book --theme baeume --language de --format json")[1]
    assert read_all(out)[0].language == "de"


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("make --theme baeume", "There is one with --language de."),
        ("themes baeume", "There is one with --language de."),
        ("make --theme space --language de", "There is one with --language en."),
        ("make --theme zzz --language de", "`wordsearch themes --language de` lists them all."),
        ("themes --language klingon", "--language"),
    ],
)
def test_a_theme_of_another_language_is_refused_with_the_way_to_it(run, command, advice):
    code, out, err = run(command)
    assert code and not out and advice in err


def test_a_language_with_no_themes_gets_the_english_ones_and_is_told(run):
    _, out, err = run("themes --language it")
    assert out == run("themes")[1] and "no themes in Italiano" in err
    _, out, err = run("make --theme space --language tr --format json")
    assert read_all(out)[0].language == "en" and "The theme is in English" in err

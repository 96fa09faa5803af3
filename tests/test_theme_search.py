from dataclasses import replace

import pytest

from wordsearch.catalogue import Readers, Theme, built_in_catalogue, theme_languages
from wordsearch.theme_search import matching_words, nearest, search

BLANK = Theme("", "", "", Readers.CHILDREN, "", "", (), (), "", 0)


def theme(id, name, group, spanning, words):
    words = tuple(words.split(", "))
    return replace(BLANK, id=id, name=name, group=group, spanning=spanning, words=words)


BUGS = theme("bugs", "Bugs", "Animals", "minibeasts", "caterpillar, ant, bee")
PETS = theme("pets", "Pets", "Animals", "companions", "catnip, cat, guinea pig")
CAFE = theme("cafe", "At the café", "Food", "coffee shop", "éclair, baker’s dozen, animal crackers")
CATS = theme("cats", "Big cats", "Animals", "predators", "lion, tiger")
THEMES = (CAFE, BUGS, PETS, CATS)
BUILT_IN = built_in_catalogue().themes


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", [CAFE, BUGS, PETS, CATS]),
        ("  ", [CAFE, BUGS, PETS, CATS]),
        ("cat", [CATS, PETS, BUGS]),  # a name, a whole word, and the beginning of one
        ("ANIMAL", [BUGS, PETS, CATS, CAFE]),
        ("animals pig", [PETS]),
        ("lions", [CATS]),
        ("a word search about the lion", [CATS]),
        ("cafe", [CAFE]),
        ("ÉCLAIR!", [CAFE]),
        ("baker's", [CAFE]),
        ("mini", [BUGS]),
        ("ion", []),
        ("lion bee", []),
        (".*", []),
    ],
)
def test_a_search_puts_the_best_matches_first(query, found):
    assert search(THEMES, query) == found


@pytest.mark.parametrize(
    ("query", "words"),
    [("cat", ["cat"]), ("guinea pig", ["guinea pig"]), ("pets comp", ["companions"]), ("anim", [])],
)
def test_the_words_that_matched_are_named_unless_the_name_or_group_did(query, words):
    assert matching_words(PETS, query) == words


@pytest.mark.parametrize(
    "pair",
    [
        "mice mouse",
        "puppies puppy",
        "foxes fox",
        "volcanos volcanoes",
        "leaves leaf",
        "knives knife",
        "geese goose",
        "colors colour",
        "theater theatres",
    ],
)
def test_number_and_spelling_make_no_difference(pair):
    for typed, listed in pair.split(), pair.split()[::-1]:
        assert search([replace(BLANK, words=(listed,))], typed)


def test_a_keyword_comes_after_a_name_and_before_a_word():
    zoo = replace(BLANK, name="Zoo", keywords=("wild cats",))
    assert search([PETS, zoo, CATS], "cats") == [CATS, zoo, PETS]


@pytest.mark.parametrize(
    ("query", "found"),
    [("anmals lion", [CATS]), ("lion bee", [BUGS, CATS]), ("zzz", []), ("?", [])],
)
def test_the_nearest_themes_mend_a_spelling_or_match_a_part(query, found):
    assert (search(THEMES, query), nearest(THEMES, query)) == ([], found)


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("maths", "mathematics"),
        ("insects", "bugs-and-minibeasts"),
        ("solar system", "space"),
        ("farm animals", "on-the-farm"),
        ("colors", "colours"),
        ("xmas", "christmas"),
    ],
)
def test_a_teachers_word_for_a_subject_finds_its_theme_first(query, best):
    assert search(BUILT_IN, query)[0].id == best


@pytest.mark.parametrize("query", ["plants", "geography", "transport", "mice"])
def test_a_wide_subject_finds_several_themes(query):
    assert len(search(BUILT_IN, query)) >= 2


def test_the_name_of_an_audience_finds_its_themes():
    first = [theme for theme in BUILT_IN if theme.readers is Readers.FIRST]
    assert set(search(BUILT_IN, "first readers")) == set(first)


@pytest.mark.parametrize("group", built_in_catalogue().groups)
def test_the_name_of_a_group_finds_its_themes_first(group):
    members = built_in_catalogue().in_group(group)
    assert set(search(BUILT_IN, group)[: len(members)]) == set(members)


@pytest.mark.parametrize(
    ("language", "typed", "listed"),
    [
        ("de", "Baeren", "Bär"),
        ("de", "strasse", "Straßen"),
        ("de", "die Tiere", "Haustier"),
        ("es", "los arboles", "árbol"),
        ("es", "flor", "flores"),
        ("fr", "école", "l’école"),
        ("fr", "l'oeuf", "œufs"),
        ("fr", "chevaux", "cheval"),
        ("pt", "leoes", "leão"),
        ("pt", "animal", "animais"),
        ("ru", "ЕЖИКИ", "ёжик"),
        ("ru", "про животных", "животные"),
        ("ar", "الحيوانات", "حيوان"),
        ("ar", "خضروات", "الفواكه والخضروات"),
        ("ar", "الاسد", "أسد"),
        ("ar", "مَدْرَسَه", "المدرسة"),
        ("ar", "حيو", "الحيوانات"),
        ("it", "citta", "città"),
    ],
)
def test_each_language_s_accents_articles_and_endings_make_no_difference(language, typed, listed):
    wanted = replace(BLANK, words=(listed,), language=language)
    assert search([replace(wanted, words=("x",)), wanted], typed) == [wanted]


@pytest.mark.parametrize("language", theme_languages()[1:])
def test_in_each_language_a_name_finds_its_theme_first_and_a_group_all_of_its_own(language):
    catalogue = built_in_catalogue(language)
    for one in catalogue.themes:
        assert search(catalogue.themes, one.name)[0] == one
    for group in catalogue.groups:
        assert set(catalogue.in_group(group)) <= set(search(catalogue.themes, group))

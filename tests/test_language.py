from gettext import NullTranslations

import pytest

from wordsearch.catalogue import catalogue_text, read_catalogue
from wordsearch.content import about_algorithm, code_samples, examples, lessons, starters
from wordsearch.core.jobs import finish
from wordsearch.core.rules import Algorithm
from wordsearch.core.sentences import ENGLISH, add_translations, use_language
from wordsearch.core.wording import listed, listed_in_quotes
from wordsearch.reader.boxes import read_grid
from wordsearch.reader.refusals import WrongStatedSize


class Marked(NullTranslations):
    """A language in which each sentence is the English one in brackets."""

    def gettext(self, sentence):
        return f"[{sentence}]"

    def pgettext(self, context, sentence):
        return f"[{sentence}]"


@pytest.fixture
def switch_language():
    add_translations("marked", Marked())
    yield lambda: use_language("marked")
    use_language(ENGLISH)


def themes():
    return read_catalogue(catalogue_text()).themes


def names_and_explanations():
    return [
        *(item.name for item in (*starters(), *lessons(), *code_samples())),
        *(text for lesson in lessons() for text in (lesson.group, lesson.text)),
        *(text for sample in code_samples() for text in (sample.group, sample.text)),
        *(sample.hint for sample in code_samples() if sample.is_exercise),
        *map(about_algorithm, Algorithm),
    ]


def puzzles():
    return [
        *((theme.id, theme.name, theme.words, theme.messages) for theme in themes()),
        *(starter.words for starter in starters()),
        *((item.grid, item.words) for item in (*examples(), *lessons())),
        *((sample.code, sample.grid, sample.words) for sample in code_samples()),
    ]


def test_names_and_explanations_follow_the_language_and_puzzles_do_not(switch_language):
    english, before = names_and_explanations(), puzzles()
    switch_language()
    assert names_and_explanations() == [f"[{text}]" for text in english]
    assert puzzles() == before


def test_a_language_with_no_examples_of_its_own_is_told_that_they_are_english(switch_language):
    english = [example.name for example in examples()]
    switch_language()
    assert [one.name for one in examples()] == [f"[[{name}] (in English)]" for name in english]
    assert {one.language for one in (*examples(), *starters())} == {ENGLISH}


@pytest.mark.parametrize(
    ("items", "text"),
    [
        ("", ""),
        ("a", "a"),
        ("ab", "a and b"),
        ("abc", "a, b and c"),
        ("abcde", "a, b, c and 2 more"),
    ],
)
def test_a_list_names_its_first_items_and_counts_the_rest(items, text):
    assert listed(list(items), most=3) == text


def test_a_list_takes_its_punctuation_from_the_language(switch_language):
    switch_language()
    assert listed_in_quotes(["a", "b", "{c}"]) == "[[“a”][, ][“b”] and [“{c}”]]"


def test_a_refusal_holds_its_facts_and_is_worded_only_when_it_is_read(switch_language):
    with pytest.raises(WrongStatedSize) as refusal:
        finish(read_grid("4x4\nabc\ndef"))
    assert (refusal.value.stated, refusal.value.actual) == ((4, 4), (2, 3))
    switch_language()
    assert str(refusal.value) == "[The size line says 4 × 4, but the grid is 2 × 3.]"

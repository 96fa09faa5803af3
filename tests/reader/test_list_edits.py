import pytest

from tests.helpers import puzzle_of
from wordsearch.core.jobs import finish
from wordsearch.reader.account import NO_CHOICES
from wordsearch.reader.list_edits import TypedList, add_word, remove_word
from wordsearch.reader.lists import read_words

BOARD = puzzle_of("CATH/DOGI/OWLS/WORD", "")


def typed(text):
    return TypedList(text, NO_CHOICES, finish(read_words(text, NO_CHOICES, BOARD)))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "owl"),
        ("cat\n", "cat\nowl\n"),
        ("cat, dog", "cat, dog, owl"),
        ("CAT DOG HIS", "CAT DOG HIS OWL"),
        ("Words: cat; dog", "Words: cat; dog; owl"),
        ("1. cat\n2. dog", "1. cat\n2. dog\n3. owl"),
        ("- cat\n- dog", "- cat\n- dog\n- owl"),
        ('["cat", "dog"]', '["cat", "dog", "owl"]'),
        ("Title: Pets", "Title: Pets\nowl"),
        ("Pets\n\ncat\ndog\n\nPage 1 of 1", "Pets\n\ncat\ndog\nowl\n\nPage 1 of 1"),
        ("cat: not an owl\ndog: it barks", "cat: not an owl\ndog: it barks\nowl"),
        ("clue,word\nIt purrs,cat", "clue,word\nIt purrs,cat\n,owl"),
    ],
)
def test_a_word_joins_in_the_list_s_own_layout_and_leaves_no_trace(before, after):
    added = add_word(typed(before), "owl", BOARD)
    assert (added.text, added.choices) == (after, NO_CHOICES)
    assert add_word(added, "owl", BOARD) is added
    assert remove_word(added, "owl", BOARD).text == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Cat, dog", "dog"),
        ("dog: not a cat\ncat: it purrs\nowl: it hoots", "dog: not a cat\nowl: it hoots"),
        ("cat\ndog\ncat", "dog"),
        ("dog\ncats", "dog\ncats"),
    ],
)
def test_only_the_word_and_its_clue_are_taken_out(before, after):
    assert remove_word(typed(before), "cat", BOARD).text == after


@pytest.mark.parametrize("first", ["word", "words", "title", "answers", "clue", "across"])
def test_a_word_that_looks_like_a_heading_stays_a_word(first):
    edited = typed("")
    for word in (first, "cat", "dog"):
        edited = add_word(edited, word, BOARD)
    assert finish(read_words(edited.text, edited.choices, BOARD)).words == (first, "cat", "dog")

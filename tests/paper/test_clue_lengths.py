"""The lengths after a clue are drawn in the order of its answer's words."""

import pytest

from tests.paper.laid_out import made
from wordsearch.paper.layout.entries import sheet_entries
from wordsearch.paper.page_setup import PageSetup


@pytest.mark.parametrize(
    ("word", "clue", "lengths"),
    [
        ("ice cream", "مثلجات", "\u2066(3,\xa05)\u2069"),
        ("ice cream", "in Hebrew, גלידה", "\u2066(3,\xa05)\u2069"),
        ("ice cream", "cold", "(3, 5)"),
        ("فرس النهر", "حيوان", "(3, 5)"),
    ],
)
def test_lengths_run_from_the_right_only_if_the_clue_and_the_answer_do(word, clue, lengths):
    [entry] = sheet_entries(made({word: clue}), PageSetup())
    assert entry.text == f"{clue} {lengths}"

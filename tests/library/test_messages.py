"""A refusal names the keyword that helps."""

import pickle
import re
from itertools import islice, product

import pytest

import wordsearch
from wordsearch import InputError, make

WORDS = ["otter", "heron", "badger"]
TOO_MANY = list(map("".join, islice(product("abcdefg", repeat=4), 1001)))


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: make(WORDS).save("x.pdf", title="T"), "It belongs to make()"),
        (lambda: wordsearch.read(["ab"], min_length=2), "It belongs to solve()"),
        (lambda: make(["ねこ"]).export("pdf"), "(font='FILE', or format='html')"),
        (
            lambda: make(WORDS, directions=["DR"], rule="four"),
            "directions=['DR'] has only diagonals, and rule='four' allows none.",
        ),
        (lambda: make(TOO_MANY), "pick="),
        (lambda: wordsearch.read(None), "None is not a path, a link"),
        (lambda: make(WORDS, theme="space"), "not both"),
        (make, "Give some words"),
    ],
)
def test_it_says_what_to_do(call, said):
    with pytest.raises(InputError, match=re.escape(said)) as raised:
        call()
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)

"""Ordinary requests to the maker. Each is a function of its number and of the files it reads."""

import random
from pathlib import Path

from tests.checker import LISTS
from wordsearch.core.recipe import LEVELS, Recipe
from wordsearch.core.rules import Rule
from wordsearch.core.shapes import SHAPES

_LANGUAGES = {"spanish20": "es", "russian20": "ru"}


def _lines(name):
    """Each line of a file in bench/ordinary, as (language, text)."""
    text = (Path(__file__).parent / "ordinary" / name).read_text("utf-8")
    return [line.split(": ", 1) for line in text.splitlines()]


def ordinary_request(number):
    """10 to 40 words of a real list, at any level and rule. Half have a shape, half a message."""
    rng = random.Random(number)
    lists = [(language, text.split(", ")) for language, text in _lines("lists.txt")]
    lists += [(_LANGUAGES.get(name, "en"), words) for name, words in LISTS.items()]
    language, words = rng.choice(lists)
    messages = [text for spoken, text in _lines("messages.txt") if spoken == language]
    return Recipe(
        tuple(rng.sample(words, rng.randint(10, min(40, len(words))))),
        rule=rng.choice(list(Rule)),
        shape=rng.choice(["", rng.choice(list(SHAPES))]),
        message=rng.choice(["", rng.choice(messages)]),
        seed=number,
        **vars(rng.choice(list(LEVELS.values()))),
    )

"""How often the maker refuses an ordinary request: `python -m bench.refusals [FIRST LAST]`.

A request is a function of its number and of the files in bench/ordinary and bench/lists.
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

from tests.checker import LISTS, offensive
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import LEVELS, Recipe
from wordsearch.core.rules import Rule
from wordsearch.core.shapes import SHAPES
from wordsearch.engine.make.maker import make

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


def outcome(recipe):
    try:
        puzzle = finish(make(recipe, offensive())).puzzle
    except DoesNotFit as refusal:
        return "refused", str(refusal)
    return "made", puzzle


if __name__ == "__main__":
    first, last = map(int, sys.argv[1:] or (1, 1000))
    tally, times = Counter(), []
    for number in range(first, last + 1):
        start = time.process_time()
        kind, result = outcome(ordinary_request(number))
        times.append(time.process_time() - start)
        tally[kind] += 1
        print(number, kind, f"{times[-1]:.2f}", result if kind != "made" else "", flush=True)
    print(dict(tally), median(times), quantiles(times, n=20)[-1], max(times))

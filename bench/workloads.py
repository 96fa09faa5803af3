"""The search benchmark's boards and words."""

import itertools
import random
import string

from wordsearch.core.built_site import english_dictionary


def workloads(seed=1):
    rng = random.Random(seed)
    english = sorted(word for word in english_dictionary().words if len(word) <= 10)
    prose = "".join(rng.sample(english, 2000))
    az = string.ascii_lowercase
    pairs = ["".join(pair) for pair in itertools.product(az, repeat=2)]

    def board(side, letters):
        return ["".join(rng.choices(letters, k=side)) for _ in range(side)]

    def nonsense(letters, shortest):
        drawn = ("".join(rng.choices(letters, k=rng.randint(shortest, 10))) for _ in range(30_000))
        return list(dict.fromkeys(drawn))

    checkerboard = [("ab" * 7)[row % 2 :][:12] for row in range(12)]
    return {
        "english": (board(12, prose), rng.sample(english, 30_000)),
        "random": (board(12, az), nonsense(az, 3)),
        "all-a": (board(12, "a"), ["a" * 8 + pair for pair in pairs]),
        "checkerboard": (checkerboard, ["ab" * 4 + pair for pair in pairs]),
        "three-letters": (board(12, "abc"), nonsense("abc", 8)),
        "large": (board(50, prose), rng.sample(english, 60_000)),
    }


def straight(side, count):
    """Random capitals, and words that lie along their rows."""
    rng = random.Random(side)
    rows = ["".join(rng.choices(string.ascii_uppercase, k=side)) for _ in range(side)]
    starts = ((rng.randrange(side), rng.randrange(side - 10)) for _ in range(count))
    return rows, list({rows[row][col : col + rng.randint(5, 10)]: None for row, col in starts})

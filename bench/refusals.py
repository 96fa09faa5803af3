"""How often the maker refuses an ordinary request: `python -m bench.refusals [FIRST LAST]`.

A request is a function of its number and of the files in bench/ordinary and bench/lists.
"""

import sys
import time
from collections import Counter
from statistics import median, quantiles

from bench.ordinary_requests import ordinary_request
from tests.checker import offensive
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import finish
from wordsearch.engine.make.maker import make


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

"""`in_peer.py FUNCTION`: run word-search-generator. Arguments and result are JSON, in and out."""

import json
import random
import sys
import time
from pathlib import Path

from word_search_generator import WordSearch

_ALL_EIGHT_DIRECTIONS = 3


def smallest_side(words):
    """The smallest square that holds every word in any of 20 tries."""
    typed = ",".join(word.replace(" ", "") for word in words)
    for side in range(max(map(len, typed.split(","))), 40):
        for seed in range(20):
            random.seed(seed)
            puzzle = WordSearch(typed, level=_ALL_EIGHT_DIRECTIONS, size=side, validators=[])
            if len(puzzle.placed_words) == len(words):
                return side
    return None


def save_pdfs(lists, side, folder):
    """Save each list's puzzle with its solution, and return the seconds that making them took."""
    random.seed(1)
    start = time.perf_counter()
    puzzles = [
        WordSearch(",".join(words), level=_ALL_EIGHT_DIRECTIONS, size=side) for words in lists
    ]
    making = time.perf_counter() - start
    for number, puzzle in enumerate(puzzles):
        puzzle.save(Path(folder, f"{number}.pdf"), solution=True)
    return making


print(json.dumps(globals()[sys.argv[1]](*json.load(sys.stdin))))

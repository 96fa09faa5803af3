"""How well, and how fast, the words of every-cell boards are guessed.

`python -m bench cover` runs our themes in the browser. `python -m bench.cover FILE` runs the
puzzles of a file like {"puzzles": [{"grid": ["ROW", …], "words": ["SPANNING", "THEME", …]}]}.
With `--cpython` it needs no browser.
"""

import json
import time
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import median

from bench.harness import measure, open_site
from bench.tables import row, table
from tests.checker import offensive
from wordsearch.core.built_site import built_site, english_glossary
from wordsearch.core.dictionary import read_english
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import Recipe
from wordsearch.core.rules import Rule
from wordsearch.engine.cover.glossary import read_glossary
from wordsearch.engine.cover.search import find_cover
from wordsearch.engine.make.maker import make

_THEMES = Path(__file__).parent / "lists" / "every_cell_themes.txt"


def themes():
    lines = [line for line in _THEMES.read_text().splitlines() if not line.startswith("#")]
    return [(line.split(":")[0], *line.split(":")[1].split()) for line in lines]


def laid(lists, seed=1):
    """An 8 × 6 puzzle from each list that the maker can lay."""
    puzzles = []
    for words in lists:
        recipe = Recipe(
            words, rule=Rule.BOGGLE, size=(8, 6), every_cell=True, spanning=True, seed=seed
        )
        try:
            puzzle = finish(make(recipe, offensive(), seek_remedies=False))
        except DoesNotFit:
            continue
        puzzles.append({"grid": list(map("".join, puzzle.grid.to_rows())), "words": puzzle.words})
    return puzzles


def our_sets():
    lists = themes()
    tuning = [words for number, words in enumerate(lists, 1) if number % 3]
    return {"Our themes, used for tuning": laid(tuning), "Our themes, held out": laid(lists[2::3])}


def cover(site, sets=None):
    with site.open(measuring=True) as page:
        _report(sets or our_sets(), partial(measure, page, "guess_cover"))


def _on_cpython(rows, english, glossary):
    start = time.process_time()
    grid, known = Grid.from_rows(rows), finish(read_glossary(glossary))
    guess = finish(find_cover(grid, Rule.BOGGLE, read_english(english), glossary=known))
    return 1000 * (time.process_time() - start), [piece.text for piece in guess.pieces]


def _report(sets, guess):
    """Each time includes reading and preparing the dictionary and the glossary."""
    english = (built_site() / "data" / "english.txt").read_text("utf-8")
    table("Puzzles", "Theme words", "All of them", "Spanning word", "Median", "Slowest")
    for name, puzzles in sets.items():
        times, theme_words, whole, spanning = [], [], [], []
        for puzzle in puzzles:
            milliseconds, texts = guess(puzzle["grid"], english, english_glossary())
            guessed = set(map(_letters, texts))
            first, *others = (_letters(word) in guessed for word in puzzle["words"])
            times.append(milliseconds / 1000)
            theme_words += others
            whole.append(all(others))
            spanning.append(first)
        shares = map(_share, (theme_words, whole, spanning))
        row(name, *shares, f"{median(times):.2f} s", f"{max(times):.2f} s")


def _letters(text):
    return "".join(filter(str.isalpha, text.lower()))


def _share(found):
    return f"{sum(found)} of {len(found)} ({sum(found) / len(found):.0%})"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--cpython", action="store_true")
    options = parser.parse_args()
    file = options.file
    chosen = {file.name: json.loads(file.read_bytes())["puzzles"]} if file else our_sets()
    if options.cpython:
        _report(chosen, _on_cpython)
    else:
        with open_site() as opened:
            cover(opened, chosen)

"""Accents and rare letters that a listed word lost in being read, put back from the grid.

A line of print is read whole, and the recogniser then drops an accent or takes one twin for
another. In the grid, each letter was looked at by itself.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.letters import CharacterTable, fold, lower
from wordsearch.core.rules import Rule
from wordsearch.engine.search import locate
from wordsearch.vision.alphabets import parts_of, printed_alphabet

_READ_AS = dict(zip("ыъэєґçşąęłßďťqς", "ььззгcsaelbdtgσ", strict=True))
# Ъ stands inside a word and before one of these vowels, and is read as Б, Ь or both.
_PERHAPS_HARD_SIGN = re.compile(r"(?<=\w)[бь]{1,2}(?=[еёюя])", re.IGNORECASE)
_SHORTEST = 3  # letters


def _plainest(char: str) -> str:
    body = parts_of(lower(char))[0]
    return _READ_AS.get(body, body)


_PLAINEST = CharacterTable(_plainest)


def with_lost_letters(
    phrases: Sequence[str], grid: Grid, rule: Rule, language: str
) -> Job[dict[str, str]]:
    """Give the grid's spelling of each phrase that is in it but for such letters."""
    if "".join(grid.cells).isascii() or any(len(cell) > 1 for cell in grid.cells):
        return {}
    plain_grid = Grid(grid.rows, grid.cols, tuple(map(_plainest, grid.cells)))
    guesses = {
        phrase: [phrase, *_without_doubles(phrase), *_with_soft_sign(phrase)] for phrase in phrases
    }
    keys = {_key(guess) for options in guesses.values() for guess in options}
    found = yield from locate(plain_grid, sorted(k for k in keys if len(k) >= _SHORTEST), rule)
    spellings = {}
    for phrase in phrases:
        options = [
            _with_letters(guess, [grid.cells[cell] for cell in path], language)
            for guess in guesses[phrase]
            for path in found.get(_key(guess), ())
            if len(path) == len(_key(guess))
        ]
        if options and phrase not in options:
            spellings[phrase] = options[0]
    return spellings


def _key(phrase: str) -> str:
    return "".join(filter(str.isalpha, phrase)).translate(_PLAINEST)


def _without_doubles(phrase: str) -> Iterator[str]:
    """Drop a letter that was read again in another form, as in "maiïs"."""
    runs = ["".join(run) for _, run in groupby(phrase, _plainest)]
    for place, run in enumerate(runs):
        if len(set(run)) > 1:
            for length in range(1, len(run)):
                yield "".join([*runs[:place], run[:length], *runs[place + 1 :]])


def _with_soft_sign(phrase: str) -> Iterator[str]:
    """Put Ь where Ъ may have been printed. The grid then tells which of the two it is."""
    for match in _PERHAPS_HARD_SIGN.finditer(phrase):
        sign = "Ь" if match[0].isupper() else "ь"
        yield phrase[: match.start()] + sign + phrase[match.end() :]


def _with_letters(phrase: str, cells: list[str], language: str) -> str:
    """Take each cell that says more than the phrase's letter. Many grids drop accents."""
    letters: list[str] = []
    remaining = iter(cells)
    is_small = sum(map(str.islower, phrase)) > len(cells) / 2
    for char in phrase:
        cell = next(remaining) if char.isalpha() else char
        if fold(cell) != fold(char) and _plainest(cell) != cell.lower():
            lower_case = is_small and (bool(letters) or char.islower())
            letters.append(printed_alphabet(language, lower_case).in_case(cell))
        else:
            letters.append(char)
    return "".join(letters)

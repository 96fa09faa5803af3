"""Words that are lost because a Latin letter stands for its Cyrillic or Greek twin."""

from collections import Counter

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.letters import fold, letters_of, script_of
from wordsearch.core.notes import without_note
from wordsearch.core.rules import Rule
from wordsearch.engine.search import locate
from wordsearch.engine.typos.near_misses import NearMiss, Slip, cased_like

_AS_LATIN = str.maketrans("авекмнорстухіѕјαβεζηικμνορτυχ", "abekmhopctyxisjabezhikmnoptyx")


def find_look_alikes(grid: Grid, rule: Rule, words: list[str]) -> Job[dict[str, NearMiss]]:
    """Find the words that appear once Cyrillic and Greek letters are read as Latin twins."""
    text = fold("".join([*grid.alphabet.code_of, *words]))
    if text.translate(_AS_LATIN) == text:
        return {}
    twins = {cell: fold(cell).translate(_AS_LATIN) for cell in grid.alphabet.code_of}
    plain = Grid(grid.rows, grid.cols, tuple(map(twins.__getitem__, grid.cells)))
    keys = {word: grid.alphabet.key(without_note(word)) for word in words}
    spelt = {word: key.translate(_AS_LATIN) for word, key in keys.items()}
    found = yield from locate(plain, list(spelt.values()), rule)
    misses = {}
    for word, key in spelt.items():
        path = found.get(key, [()])[0]
        pairs = zip(path, letters_of(keys[word]), strict=False)
        if wrong := {cell: letter for cell, letter in pairs if fold(grid.cells[cell]) != letter}:
            letters = cased_like(grid, path, wrong.values())
            misses[word] = NearMiss(Slip.WRONG, path, tuple(wrong), letters)
    return misses


def is_stranger(grid: Grid, miss: NearMiss) -> bool:
    """Tell whether the cell's script is rarer in the grid than that of the word's letter."""
    scripts = Counter(script_of(cell) for cell in grid.cells[:2_000] if cell)
    return scripts[script_of(miss.letters[0])] > scripts[script_of(grid.text(miss.cells))]

"""Runs in the page's own Python, after static/main.py. It offers `measure` to the benchmarks."""

import gc
import json
import time

from js import window
from pyodide.ffi import create_proxy

from wordsearch import find_words


def textbook_trie(rows, words):
    """A trie of dicts, cells marked in place, and spent branches pruned."""
    root = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = word
    board, height, width, found = [list(row) for row in rows], len(rows), len(rows[0]), []

    def dfs(r, c, parent):
        letter = board[r][c]
        node = parent[letter]
        if word := node.pop("$", None):
            found.append(word)
        board[r][c] = "#"
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < height and 0 <= x < width and board[y][x] in node:
                dfs(y, x, node)
        board[r][c] = letter
        if not node:
            del parent[letter]

    for r in range(height):
        for c in range(width):
            if board[r][c] in root:
                dfs(r, c, root)
    return sorted(found)


def ours(rows, words):
    return find_words(rows, words)


def straight(rows, words):
    from wordsearch.core.grid import Grid
    from wordsearch.core.jobs import finish
    from wordsearch.core.puzzle import Puzzle
    from wordsearch.engine.solver import solve

    return len(finish(solve(Puzzle(Grid.from_rows(rows), tuple(words)))).found)


def make(words, settings, offensive):
    """The grid's side, or None if it was refused."""
    from wordsearch.core.errors import DoesNotFit
    from wordsearch.core.jobs import finish
    from wordsearch.core.recipe import Recipe
    from wordsearch.core.rules import Rule
    from wordsearch.engine.make import maker

    settings |= {"rule": Rule(settings.get("rule", "eight"))}
    if isinstance(settings["size"], list):
        settings["size"] = tuple(settings["size"])
    try:
        return finish(maker.make(Recipe(tuple(words), **settings), offensive)).grid.rows
    except DoesNotFit:
        return None


def guess_cover(rows, english, glossary):
    from wordsearch.core.dictionary import read_english
    from wordsearch.core.grid import Grid
    from wordsearch.core.jobs import finish
    from wordsearch.core.rules import Rule
    from wordsearch.engine.cover.glossary import read_glossary
    from wordsearch.engine.cover.search import find_cover

    grid, known = Grid.from_rows(rows), finish(read_glossary(glossary))
    cover = finish(find_cover(grid, Rule.BOGGLE, read_english(english), glossary=known))
    return [piece.text for piece in cover.pieces]


def make_every_cell(words, rule, settings, offensive):
    """The grid's cells, or None if it was refused."""
    from wordsearch.core.errors import DoesNotFit
    from wordsearch.core.jobs import finish
    from wordsearch.core.recipe import Recipe
    from wordsearch.core.rules import Rule
    from wordsearch.engine.make import maker

    try:
        recipe = Recipe(tuple(words), rule=Rule(rule), **settings)
        return finish(maker.make(recipe, offensive)).grid.cells
    except DoesNotFit:
        return None


def live_objects():
    gc.collect()
    return len(gc.get_objects())


def measure(name, arguments):
    arguments = json.loads(arguments)
    gc.collect()
    start = time.perf_counter()
    result = globals()[name](*arguments)
    return json.dumps([1000 * (time.perf_counter() - start), result])


window.measure = create_proxy(measure)

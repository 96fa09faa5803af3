"""The maker's guarantees, checked by brute force with no code from the engine.

`python -m tests.checker [COUNT]` checks that many seeded puzzles of each kind, classic and
every-cell. The tests run the first few of the one, and a thousand of the other.
"""

import random
import re
import sys
import unicodedata
from collections import Counter
from functools import cache
from itertools import pairwise, product
from pathlib import Path

from tests.every_cell_recipes import random_every_cell_recipe
from tests.oracle import CORNERS, SIDES, every_path, occurrences
from tests.rude_words import GRAVEST, RUDE
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import finish
from wordsearch.core.recipe import LEVELS, Recipe
from wordsearch.core.rules import Rule
from wordsearch.core.shapes import SHAPES, shape_mask
from wordsearch.engine.make.maker import make

ROOT = Path(__file__).parent.parent
LISTS = {
    path.stem: tuple(path.read_text("utf-8").splitlines())
    for path in sorted((ROOT / "bench/lists").glob("*[0-9].txt"))
}
AWKWARD = (
    "stop",
    "pots",
    "level",
    "kansas",
    "arkansas",
    "grass",
    "at",
    "cat",
    "title",
    "ice cream",
)
MESSAGES = ("Well done", "Pumice", "Never odd or even, they said")


@cache
def offensive():
    return (ROOT / "wordsearch/site/data/offensive.txt").read_text("utf-8")


@cache
def rude_words():
    return {word for words in RUDE.values() for word in words.casefold().split()}


def plain(text):
    return "".join(filter(str.isalnum, text.casefold()))


def made(words, **settings):
    words = tuple(words.split()) if isinstance(words, str) else words
    return finish(make(Recipe(tuple(words), **settings), offensive()))


def broken_guarantees(recipe, puzzle):
    return (broken_every_cell if recipe.every_cell else broken_classic)(recipe, puzzle)


def broken_classic(recipe, puzzle):
    board, rule = puzzle.grid.to_rows(), puzzle.rule.value
    words = [plain(word) for word in puzzle.words]
    if len(words) != (recipe.pick or len(recipe.words)):
        yield "a word was dropped"
    places = {word: occurrences(board, word, rule) for word in words}
    for word in words:
        hosts = [
            set(path)
            for other in words
            if len(other) > len(word) and (word in other or word[::-1] in other)
            for path in places[other]
        ]
        own = [path for path in places[word] if not any(host >= set(path) for host in hosts)]
        has_twin = word != word[::-1] and word[::-1] in words
        if len(own) != 1 + has_twin:
            yield f"{word} has {len(own)} places of its own"
        # A word with a repeated letter may be read along its cells in several orders.
        readings = [path for path in every_path(board, word, rule) if set(path) in map(set, own)]
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b, *_ in readings}
        if word != word[::-1] and not steps & {way.value for way in recipe.ways}:
            yield f"{word} runs in a direction that is not allowed"

    used = {cell for paths in places.values() for path in paths for cell in path}
    unused = [
        (r, c) for r, row in enumerate(board) for c, x in enumerate(row) if x and (r, c) not in used
    ]
    left, message = plain("".join(board[r][c] for r, c in unused)), plain(recipe.message)
    if message and recipe.filler_after_message:
        spacing = max(1, min(len(unused) // len(message), 10))
        unused = unused[spacing - 1 :: spacing][: len(message)]
        left = plain("".join(board[r][c] for r, c in unused))
    if message and left != message:
        yield f"the leftovers are {left}"

    typed = [list(path) for paths in places.values() for path in paths]
    # A bending word's cells can have several orders, and the key says which one was meant.
    typed += [[divmod(cell, len(board[0])) for cell in path] for path in puzzle.answers]
    yield from rude_finds(board, rule, typed, recipe.message, unused)


def broken_every_cell(recipe, puzzle):
    board = [[cell.replace("\ufe0f", "") for cell in row] for row in puzzle.grid.to_rows()]
    cells = [(r, c) for r, row in enumerate(board) for c, letter in enumerate(row) if letter]
    paths = [[divmod(cell, len(board[0])) for cell in path] for path in puzzle.answers]
    rule = recipe.rule.value
    yield from not_as_asked(recipe, puzzle)

    for typed, path in zip(puzzle.words, paths, strict=True):
        word = in_cells(re.sub(r"\(.*\)", "", typed), recipe)
        readings = set(every_path(board, word, rule))
        if tuple(path) not in readings:
            yield f"{word} is not where the key says"
        if (count := len(set(map(frozenset, readings)))) != 1:
            yield f"{word} has {count} sets of cells"
        steps = {(r2 - r1, c2 - c1) for (r1, c1), (r2, c2) in pairwise(path)}
        has_no_slack = recipe.spanning and path is paths[0] and rule == "snake"
        is_forced = (has_no_slack and spans(path, cells)) or is_in_a_passage(path, cells)
        if len(path) >= 4 and len(steps) == 1 and not is_forced:
            yield f"{word} is straight"

    used = [cell for path in paths for cell in path]
    if len(set(used)) < len(used):
        yield "words share a cell"
    unused = [cell for cell in cells if cell not in used]
    left = "".join(board[r][c] for r, c in unused).casefold()
    if left != in_cells(recipe.message, recipe):
        yield f"the leftovers are {left}"
    middles = [(r1 + r2, c1 + c2) for path in paths for (r1, c1), (r2, c2) in pairwise(path)]
    if len(set(middles)) < len(middles):
        yield "two steps cross"
    if recipe.spanning and not spans(paths[0], cells):
        yield "the first word does not span"
    yield from rude_finds(board, rule, paths, recipe.message, unused)


def not_as_asked(recipe, puzzle):
    """An every-cell puzzle may leave words out only to fit a size or a shape, or for `pick`."""
    grid, has_size = puzzle.grid, isinstance(recipe.size, tuple)
    if not set(puzzle.words) <= set(recipe.words):
        yield "a word was invented"
    if recipe.spanning and puzzle.words[0] != recipe.words[0]:
        yield "the spanning word was dropped"
    may_choose = (has_size or recipe.shape) and not recipe.pick
    if not may_choose and len(puzzle.words) != (recipe.pick or len(recipe.words)):
        yield "a word was dropped"
    if has_size and (grid.rows, grid.cols) != recipe.size:
        yield "the size is another"
    # A named shape may be drawn a little larger or smaller.
    zooms = [1 + step / 200 for step in range(-10, 11)]
    masks = (recipe.painted or shape_mask(recipe.shape, grid.rows, grid.cols, z) for z in zooms)
    if tuple(map(bool, grid.cells)) not in masks:
        yield "the shape is another"
    letters = "".join(grid.cells)
    if letters != (letters.lower() if recipe.lower_case else letters.upper()):
        yield "the case is another"


def in_cells(text, recipe):
    """What the cells of a word or a message spell, in small letters."""
    text = text.casefold().translate(str.maketrans("ךםןףץ", "כמנפצ", " -,!'\ufe0f"))
    if not recipe.lower_case:
        text = text.translate(str.maketrans("άέήίόύώ", "αεηιουω"))
    if recipe.remove_accents:
        if set("äöü") & set("".join(recipe.words) + recipe.message):
            text = text.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
        accents = "(?<!n)\u0303|[\u0300-\u0302\u0308\u0327]|(?<=ا)[\u0653-\u0655]"  # ñ and й stay
        text = re.sub(accents, "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", text)


def spans(path, cells):
    return any(
        {min(cell[axis] for cell in cells), max(cell[axis] for cell in cells)}
        <= {cell[axis] for cell in path}
        for axis in (0, 1)
    )


def is_in_a_passage(path, cells):
    """Whether a cell of the path is in no full square of 2 × 2."""
    return not all(
        any(set(product((r, r + dr), (c, c + dc))) <= set(cells) for dr, dc in CORNERS)
        for r, c in path
    )


def rude_finds(board, rule, paths, message, unused):
    typed = list(paths)
    for word in message.split():
        typed.append(unused[: len(plain(word))])
        unused = unused[len(plain(word)) :]

    def is_typed(path):
        parts = (one[at : at + len(path)] for one in typed for at in range(len(one)))
        return any(part in (path, path[::-1]) for part in parts)

    for cells, text in straight_runs(board):
        if text in rude_words() and not is_typed(cells):
            yield f"{text} appears"
    for word in GRAVEST.split() if rule == "snake" else ():
        if not all(is_typed(list(path)) for path in every_path(board, word, rule)):
            yield f"{word} can be traced"


def straight_runs(board):
    for r, row in enumerate(board):
        for c in range(len(row)):
            for dr, dc in SIDES + CORNERS:
                cells, text, y, x = [], "", r, c
                while 0 <= y < len(board) and 0 <= x < len(row) and board[y][x] and len(text) < 9:
                    cells, text = [*cells, (y, x)], text + board[y][x].casefold()
                    yield cells, text
                    y, x = y + dr, x + dc


def random_recipe(seed):
    rng = random.Random(seed)
    words = rng.choice([*LISTS.values(), AWKWARD])
    rule = rng.choice([Rule.EIGHT, Rule.EIGHT, Rule.FOUR, Rule.SNAKE, Rule.BOGGLE])
    return Recipe(
        words,
        rule=rule,
        shape=rng.choice(["", rng.choice(list(SHAPES))]),
        message=rng.choice(["", rng.choice(MESSAGES)]),
        filler_after_message=rng.random() < 0.25,
        lower_case=rng.random() < 0.2,
        pick=min(len(words), rng.randint(8, 12 if rule.bends else 30)),
        seed=seed,
        **vars(rng.choice(list(LEVELS.values()))),
    )


def check(seed, recipe_for=random_recipe):
    """The broken guarantees, or None if the request was refused."""
    recipe = recipe_for(seed)
    try:
        return list(broken_guarantees(recipe, finish(make(recipe, offensive()))))
    except DoesNotFit:
        return None


def survey(count, recipe_for, first_seed=1):
    """Check seed after seed until so many puzzles have been made, or as many refused."""
    tally, seed = Counter(), first_seed - 1
    while max(tally["sound"] + tally["broken"], tally["refused"]) < count:
        faults = check(seed := seed + 1, recipe_for)
        tally["refused" if faults is None else "broken" if faults else "sound"] += 1
        if faults:
            print(f"seed {seed}: {faults}")
    return tally


if __name__ == "__main__":
    broken = 0
    for kind, recipe_for in (("Classic", random_recipe), ("Every cell", random_every_cell_recipe)):
        tally = survey(int((sys.argv[1:] or [1000])[0]), recipe_for)
        print(f"{kind}: {dict(tally)}")
        broken += tally["broken"]
    sys.exit(bool(broken))

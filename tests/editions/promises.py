"""What each of Play's games promises, checked by brute force with no code from the engine."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

from tests.checker import broken_classic, broken_every_cell, offensive, plain, straight_runs
from tests.editions.materials import catalogue, english
from tests.editions.theme_letters import ONE_SHARP_S, in_cells
from tests.oracle import every_path, occurrences
from tests.rude_words import GRAVEST
from wordsearch.core.edition import GameKind, GameLevel
from wordsearch.core.languages import languages

FEWEST_TO_FIND = {GameLevel.EASY: 15, GameLevel.MEDIUM: 30, GameLevel.HARD: 60}


def broken_promises(puzzle):
    check = {
        GameKind.CLASSIC: broken_in_classic,
        GameKind.EVERY_CELL: broken_in_every_cell,
        GameKind.FIND_ALL: broken_in_find_all,
    }[puzzle.edition.game]
    return list(check(puzzle, catalogue(puzzle.edition.language).by_id[puzzle.edition.theme]))


def as_in_cells(puzzle, theme):
    """Respell a puzzle's texts as its grid should have them, for checks that know no language."""

    def respelt(value):
        words = tuple(in_cells(word, theme) for word in value.words)
        message = " ".join(in_cells(word, theme) for word in value.message.split())
        return replace(value, words=words, message=message)

    cells = tuple(cell.replace("ẞ", ONE_SHARP_S.upper()) for cell in puzzle.grid.cells)
    recipe = replace(respelt(puzzle.recipe), remove_accents=False)
    return replace(respelt(puzzle), grid=replace(puzzle.grid, cells=cells), recipe=recipe)


def foreign_parts(puzzle, theme):
    if (puzzle.language or "en") != theme.language:
        yield "it is not in its theme's language"
    letters = set(in_cells(languages()[theme.language].letters, theme))
    if foreign := set("".join(puzzle.grid.cells).lower()) - letters:
        yield f"its language's grids have no {sorted(foreign)}"


def broken_in_classic(puzzle, theme):
    if not set(puzzle.words) <= set(theme.words) or puzzle.message not in theme.messages:
        yield "a word or the message is not the theme's"
    puzzle = as_in_cells(puzzle, theme)
    yield from foreign_parts(puzzle, theme)
    yield from broken_classic(puzzle.recipe, puzzle)
    board, letters = puzzle.grid.to_rows(), len(plain(puzzle.message))
    paths = [path for word in puzzle.words for path in occurrences(board, plain(word), "eight")]
    if len(paths) != len(puzzle.words):
        yield "a word does not lie just once"
    used = {cell for path in paths for cell in path}
    unused = [(r, c) for r, row in enumerate(board) for c in range(len(row)) if (r, c) not in used]
    spacing = max(1, min(len(unused) // letters, 10))
    cells = unused[spacing - 1 :: spacing][:letters]
    if any((r2 - r1, c2 - c1) in [(0, 1), (1, 0)] for (r1, c1), (r2, c2) in pairwise(cells)):
        yield "letters of the message are side by side"
    if cells[-1][0] - cells[0][0] + 1 < 2 * len(board) / 3:
        yield "the message keeps to a part of the board"


def broken_in_every_cell(puzzle, theme):
    respelt = as_in_cells(puzzle, theme)
    yield from foreign_parts(respelt, theme)
    yield from broken_every_cell(respelt.recipe, respelt)
    first, *others = puzzle.words
    if not (puzzle.spanning and puzzle.recipe.spanning and first == theme.spanning):
        yield "the theme's spanning word does not come first"
    if not all(word in theme.words and len(in_cells(word, theme)) >= 4 for word in others):
        yield "a word is too short, or not the theme's"
    if puzzle.show_list or puzzle.title != theme.teaser:
        yield "the words are given away"


def broken_in_find_all(puzzle, theme):
    board, level = puzzle.grid.to_rows(), puzzle.edition.level
    shortest, letters = 3 if level is GameLevel.EASY else 4, set(plain("".join(puzzle.grid.cells)))
    first = puzzle.words[0]
    possible = filter(letters.issuperset, [first, *english().well_known])
    paths = {word: list(every_path(board, word, "boggle")) for word in possible}
    held = {word for word in paths if paths[word] and len(word) >= shortest}
    if sorted(held) != sorted(puzzle.words):
        yield f"the list and the board differ in {sorted(held ^ set(puzzle.words))}"
    if first not in map(str.lower, theme.words) or len(first) < 6:
        yield "no long word of the theme comes first"
    used = {cell for word in held for path in paths[word] for cell in path}
    if len(held) < FEWEST_TO_FIND[level] or len(used) < len(puzzle.grid.cells):
        yield "the board is poor in words"
    shown = held | {text for _, text in straight_runs(board)}
    yield from (f"{word} appears" for word in sorted(shown & offensive_words()))
    for word in filter(letters.issuperset, GRAVEST.split()):
        if any(every_path(board, word, "boggle")):
            yield f"{word} can be traced"


@cache
def offensive_words():
    return set(offensive().split())

"""The letters that no word uses, and whether they can be trusted as a message."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, batches
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard
from wordsearch.engine.echoes import every_trail, is_stretch
from wordsearch.engine.findings import Found, whole_keys

if TYPE_CHECKING:
    from wordsearch.engine.wildcards.match import Match

# Past this many other paths (or pauses in looking for them), leftovers count as path-dependent.
_PATH_BUDGET = 5_000


@dataclass(frozen=True)
class Leftovers:
    cells: Path
    # Straight rules: words with several occurrences that each strike a letter nothing else does.
    doubts: dict[str, list[Path]]
    # Bending rules: another choice of paths could leave other letters.
    path_dependent: bool


def are_few(leftovers: int, grid: Grid) -> bool:
    """Tell whether so many leftover letters are few enough to be a message rather than filler."""
    return leftovers <= min(60, 0.3 * (len(grid.cells) - grid.cells.count("")))


def find_leftovers(
    puzzle: Puzzle, found: Found, outer_paths: Found, matches: Mapping[str, "Match"]
) -> Job[Leftovers]:
    """Strike every path that is not spared. Doubts ignore that, so a choice can be undone.

    A bending word's echoes, which lie along its `outer_paths`, are not among its choices.
    """
    grid, rule = puzzle.grid, puzzle.rule
    # "cafe" and "café" may share their occurrences, and then strike them once.
    # "run (verb)" and "run (noun)" each count, since each has a place of its own.
    pairs = list(zip(found, whole_keys(grid, found), strict=True))
    distinct = {(found[word][0], whole): word for word, whole in reversed(pairs)}
    words = list(distinct.values())[::-1]
    strikes = [0] * len(grid.cells)
    struck = bytearray(len(grid.cells))
    for word in words:
        for _, paths in batches(found[word], 1_000):
            yield 0
            for path in paths:
                is_struck = path not in puzzle.spared
                for cell in path:
                    strikes[cell] += 1
                    struck[cell] |= is_struck
    cells = tuple(cell for cell, letter in enumerate(grid.cells) if letter and not struck[cell])
    if puzzle.every_cell and not cells:  # its words may take no paths that would leave any
        return Leftovers(cells, {}, False)
    if rule.bends:
        places = {word: found[word] for word in words}
        settled = yield from _every_choice_strikes(grid, places, rule, struck, outer_paths, matches)
        return Leftovers(cells, {}, not settled)

    doubts = {}
    for word in words:
        deciding = []  # places that strike a letter which nothing else does
        for _, paths in batches(found[word], 1_000):
            yield 1
            deciding += [path for path in paths if any(strikes[cell] == 1 for cell in path)]
        if len(deciding) > 1:
            doubts[word] = deciding
    return Leftovers(cells, doubts, False)


def _every_choice_strikes(
    grid: Grid,
    found: Found,
    rule: Rule,
    struck: bytearray,
    outer_paths: Found,
    matches: Mapping[str, "Match"],
) -> Job[bool]:
    """Tell whether all paths keep to the struck cells, and no choice of paths avoids one."""
    board = Bitboard(grid, rule)
    unavoidable: set[int] = set()
    budget = _PATH_BUDGET + len(found)
    for word, paths in found.items():
        common: set[int] | None = None
        choices: Iterable[Path | None]
        if word not in matches:
            choices = every_trail(grid, board, grid.key_along(paths[0]))
        elif matches[word].are_all:
            choices = matches[word].paths
        else:
            return False
        for path in choices:
            yield 1
            budget -= 1
            if not budget or (path and not all(struck[cell] for cell in path)):
                return False
            if path and not is_stretch(path, outer_paths.get(word, ())):
                common = set(path) if common is None else common.intersection(path)
        unavoidable |= common or set()
    return len(unavoidable) == sum(struck)

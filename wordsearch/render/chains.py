"""Marks for words that fill a board between them, where each must stand out from its neighbours."""

from collections import Counter
from collections.abc import Sequence

from wordsearch.core.grid import Grid, Path
from wordsearch.core.rules import Direction
from wordsearch.render.board import COLOURS, Mark, colour


def chain_marks(grid: Grid, paths: Sequence[Path], spanning: int | None = None) -> list[Mark]:
    """Mark each path as a chain. `spanning` is the index of the spanning word, if there is one."""
    styles = colours_apart(grid, paths)
    if spanning is not None:
        styles[spanning] += " spanning"
    return [Mark(path, style, is_chain=True) for path, style in zip(paths, styles, strict=True)]


def colours_apart(grid: Grid, paths: Sequence[Path]) -> list[str]:
    """Give each path its usual colour or, if a neighbour has that, the next one that is free."""
    neighbours = _neighbours(grid, paths)
    chosen: dict[int, int] = {}
    # A path with many neighbours would find every colour taken if it chose late.
    for index in sorted(range(len(paths)), key=lambda index: -len(neighbours[index])):
        taken = Counter(chosen[other] for other in neighbours[index] if other in chosen)
        from_usual = [(index + shift) % COLOURS for shift in range(COLOURS)]
        chosen[index] = min(from_usual, key=taken.__getitem__)
    return [colour(chosen[index]) for index in range(len(paths))]


def _neighbours(grid: Grid, paths: Sequence[Path]) -> list[set[int]]:
    """Return, for each path, the indices of those that touch it at a side or a corner."""
    owners = {grid.position(cell): index for index, path in enumerate(paths) for cell in path}
    steps = [way.value for way in Direction]
    neighbours: list[set[int]] = [set() for _ in paths]
    for (row, col), index in owners.items():
        for down, across in steps:
            if (other := owners.get((row + down, col + across), index)) != index:
                neighbours[index].add(other)
    return neighbours

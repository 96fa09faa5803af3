"""Which kept grid belongs to which of a book's lists."""

import zlib
from collections.abc import Sequence

from wordsearch.app.pages.print.kept_grids import KeptGrid
from wordsearch.core.recipe import THREE_LEVELS, Recipe, at_level, level_of


def checksum_of(recipe: Recipe) -> int:
    """Sum up all that a list's grid depends on. Stored grids are found by it: never change it."""
    side = recipe.size[0] if isinstance(recipe.size, tuple) else 0
    parts = [level_of(recipe), str(side), *recipe.words]
    if recipe.shape or recipe.message:
        parts += ["", recipe.shape, recipe.message]  # no word is empty
    if recipe.every_cell:
        parts += ["", "spanning" if recipe.spanning else "every cell"]
    if recipe.language:
        parts += ["", "language", recipe.language]
    return zlib.crc32("\n".join(parts).encode(errors="replace"))


def match_grids(
    checksums: Sequence[int], headings: Sequence[str], grids: Sequence[KeptGrid]
) -> tuple[dict[int, KeptGrid], list[KeptGrid]]:
    """Give each list's grid by the list's index, and the grids left over.

    Where several lists have the same words, a grid stays with its heading.
    """
    by_checksum: dict[str, list[KeptGrid]] = {}
    for kept in grids:
        alike = by_checksum.setdefault(str(kept.get("list")), [])
        if all(kept.get("cells") != other.get("cells") for other in alike):
            alike.append(kept)
    known = {}
    for needs_heading in (True, False):
        for index, (checksum, heading) in enumerate(zip(checksums, headings, strict=True)):
            alike = by_checksum.get(str(checksum), [])
            fitting = (k for k in alike if not needs_heading or k.get("heading") == heading)
            if index not in known and (found := next(fitting, None)):
                known[index] = found
                alike.remove(found)
    return dict(sorted(known.items())), [kept for alike in by_checksum.values() for kept in alike]


def at_other_levels(
    recipes: Sequence[Recipe], headings: Sequence[str], grids: Sequence[KeptGrid]
) -> frozenset[str]:
    """Give the headings of lists that have grids here, but only at another of the three levels."""
    had = {(str(kept.get("heading")), str(kept.get("list"))) for kept in grids}

    def has_a_grid(heading: str, recipe: Recipe) -> bool:
        return (heading, str(checksum_of(recipe))) in had

    return frozenset(
        heading
        for heading, recipe in zip(headings, recipes, strict=True)
        if not has_a_grid(heading, recipe)
        and any(has_a_grid(heading, at_level(recipe, level)) for level in THREE_LEVELS)
    )


def headed(kept: KeptGrid, heading: str) -> KeptGrid:
    """Copy a grid only if its heading is new, so that the steps of Undo share their grids."""
    return kept if kept.get("heading") == heading else kept | {"heading": heading}

"""Puzzles and recipes as values that JSON can hold: brief, exact, and read without a search.

A field that has its usual value is left out, and one that is not known is passed over. The readers
raise `ValueError` for a value of the wrong shape. What a release stored must always open.
"""

from dataclasses import fields, replace
from typing import Any, TypeVar

from wordsearch.core.grid import Grid
from wordsearch.core.languages import known_language
from wordsearch.core.limits import check_grid_size
from wordsearch.core.puzzle import KIND_FLAGS, SWITCHES, TRAITS, Puzzle
from wordsearch.core.recipe import Overlap, Recipe
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.shapes import SHAPES
from wordsearch.formats.path_text import read_paths, write_paths

T = TypeVar("T")
Stored = dict[str, Any]

_RECIPE_FLAGS = (
    *("decoys", "filler_after_message", "lower_case", "remove_accents", "remove_articles"),
    *KIND_FLAGS,
)


def write_puzzle(puzzle: Puzzle) -> Stored:
    grid = puzzle.grid
    stored: Stored = {"rows": grid.rows, "cols": grid.cols, "cells": _written_cells(grid)}
    optional = {
        "words": list(puzzle.words),
        "clues": list(puzzle.clues),
        "title": puzzle.title,
        "message": puzzle.message,
        "language": puzzle.language,
        "directions": [way.name for way in puzzle.directions],
        "off": [name for name in SWITCHES if not getattr(puzzle, name)],
        **{name: getattr(puzzle, name) for name in TRAITS},
    }
    stored |= {name: value for name, value in optional.items() if value}
    if puzzle.rule is not Rule.EIGHT:
        stored["rule"] = puzzle.rule.value
    if puzzle.answers:
        stored["answers"] = write_paths(puzzle.answers, grid.cols)
    if puzzle.spared:
        stored["spared"] = write_paths(sorted(puzzle.spared), grid.cols)
    if puzzle.recipe:
        stored["recipe"] = write_recipe(puzzle.recipe, beside=puzzle)
    return stored


def read_stored_puzzle(value: object) -> Puzzle:
    stored = _checked(value, dict)
    grid, off = _read_grid(stored), _texts(stored.get("off", []))
    flags: dict[str, Any] = {name: name not in off for name in SWITCHES}
    flags |= {name: _checked(stored.get(name, False), bool) for name in TRAITS}
    puzzle = Puzzle(
        grid,
        words=_texts(stored.get("words", [])),
        rule=Rule(_checked(stored.get("rule", "eight"), str)),
        title=_checked(stored.get("title", ""), str),
        clues=_texts(stored.get("clues", [])),
        directions=_directions(stored.get("directions", [])),
        message=_checked(stored.get("message", ""), str),
        language=known_language(stored.get("language")),
        **flags,
    )
    _check_clues(puzzle)
    if "answers" in stored:
        puzzle = replace(puzzle, answers=read_paths(_checked(stored["answers"], str), grid.cols))
    if "spared" in stored:
        spared = read_paths(_checked(stored["spared"], str), grid.cols)
        puzzle = replace(puzzle, spared=frozenset(spared))
    if "recipe" in stored:
        puzzle = replace(puzzle, recipe=read_stored_recipe(stored["recipe"], beside=puzzle))
    return puzzle


def write_recipe(recipe: Recipe, beside: Puzzle | None = None) -> Stored:
    """Write a recipe, without what it shares with the puzzle that it is kept `beside`."""
    usual = _usual_recipe(beside)
    stored: Stored = {}
    for field in fields(Recipe):
        value = getattr(recipe, field.name)
        if value == getattr(usual, field.name):
            continue
        if field.name == "directions":
            value = [way.name for way in value]
        elif field.name == "painted":
            is_outline = beside is not None and value == beside.grid.outline
            value = "grid" if is_outline else "".join("1" if inside else "0" for inside in value)
        elif isinstance(value, tuple):
            value = list(value)
        elif isinstance(value, Rule | Overlap):
            value = value.value
        stored[field.name] = value
    return stored


def read_stored_recipe(value: object, beside: Puzzle | None = None) -> Recipe:
    changes: dict[str, Any] = {}
    for name, item in _checked(value, dict).items():
        if name in ("words", "clues"):
            changes[name] = _texts(item)
        elif name in ("title", "message", "shape"):
            changes[name] = _checked(item, str)
        elif name in ("pick", "seed"):
            changes[name] = _whole_number(item)
        elif name in _RECIPE_FLAGS:
            changes[name] = _checked(item, bool)
        elif name == "language":
            changes[name] = known_language(item)
        elif name == "rule":
            changes[name] = Rule(_checked(item, str))
        elif name == "overlap":
            changes[name] = Overlap(_checked(item, str))
        elif name == "directions":
            changes[name] = _directions(item)
        elif name == "size":
            changes[name] = item if item in ("auto", "smallest") else _size(item)
        elif name == "painted":
            changes[name] = beside.grid.outline if beside and item == "grid" else _painted(item)
    recipe = replace(_usual_recipe(beside), **changes)
    _check_clues(recipe)
    if recipe.shape and recipe.shape not in SHAPES:
        raise ValueError("the shape is not known")
    return recipe


def _usual_recipe(beside: Puzzle | None) -> Recipe:
    if beside is None:
        return Recipe(())
    return Recipe(
        beside.words,
        clues=beside.clues,
        title=beside.title,
        rule=beside.rule,
        directions=beside.directions or tuple(Direction),
        message=beside.message,
        language=beside.language,
    )


def _written_cells(grid: Grid) -> str | list[str]:
    """Return the cells as one text with a space for no cell or, if there are tiles, as a list."""
    if any(len(cell) > 1 or cell == " " for cell in set(grid.cells)):
        return list(grid.cells)
    return "".join(cell or " " for cell in grid.cells)


def _read_grid(stored: Stored) -> Grid:
    rows, cols = _size([stored.get("rows"), stored.get("cols")])
    written = stored.get("cells")
    is_text = isinstance(written, str)
    cells = tuple(cell.strip(" ") for cell in str(written)) if is_text else _texts(written)
    if min(rows, cols) < 0 or len(cells) != rows * cols:
        raise ValueError("the cells do not fill the grid")
    check_grid_size(rows, cols)
    return Grid(rows, cols, cells)


def _check_clues(listing: Puzzle | Recipe) -> None:
    if listing.clues and len(listing.clues) != len(listing.words):
        raise ValueError("there must be no clues, or one for each word")


def _checked(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value


def _whole_number(value: object) -> int:
    """Read a count. JSON has one kind of number, and some programs write 2 as 2.0."""
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise ValueError("expected a whole number")


def _texts(value: object) -> tuple[str, ...]:
    return tuple(_checked(item, str) for item in _checked(value, list))


def _directions(value: object) -> tuple[Direction, ...]:
    names = _texts(value)
    if not set(names) <= set(Direction.__members__):
        raise ValueError("a direction is not known")
    return tuple(Direction[name] for name in names)


def _size(value: object) -> tuple[int, int]:
    rows, cols = _checked(value, list)
    return _whole_number(rows), _whole_number(cols)


def _painted(value: object) -> tuple[bool, ...]:
    digits = _checked(value, str)
    if not set(digits) <= {"0", "1"}:
        raise ValueError("a painted shape is written in 0 and 1")
    return tuple(digit == "1" for digit in digits)

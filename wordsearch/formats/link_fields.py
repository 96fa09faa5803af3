"""A puzzle as the tagged fields of a link. docs/formats.md lists the tags."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from wordsearch.core.answers import known_answers
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import finish
from wordsearch.core.kinds import with_true_kind
from wordsearch.core.languages import known_language
from wordsearch.core.limits import MAX_GAME_WORDS, check_grid_size, check_puzzle
from wordsearch.core.puzzle import SWITCHES, TRAITS, Puzzle, recipe_of
from wordsearch.core.recipe import Overlap
from wordsearch.core.respelling import may_be_respelt
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.wildcards import has_pattern
from wordsearch.engine.answer_key import (
    answer_key,
    with_every_answer,
    with_fewest_answers,
    with_patterns_as_written,
    with_plain_vowels,
)
from wordsearch.formats.additions import for_its_own_words, with_additions
from wordsearch.formats.edition_text import read_edition, write_edition
from wordsearch.formats.path_text import read_paths, write_paths
from wordsearch.formats.refusals import DamagedLink
from wordsearch.formats.stored import write_recipe

Fields = dict[str, str]  # by tag
FieldsToWrite = dict[str, Sequence[str]]  # the items of each; one with none is left out

_FIELD, _ITEM = "\x1e", "\x1f"
_MOST_FIELDS = 200
_SWITCHES = dict(zip("lhsm", SWITCHES, strict=True))
_TRAITS = dict(zip("esg", TRAITS, strict=True))


def cells_field(grid: Grid) -> str:
    """Write the field that comes first."""
    if all(len(cell) < 2 for cell in grid.cells):
        return "g" + "".join(cell or " " for cell in grid.cells)
    return "G" + _joined_items(grid.cells)


def joined_fields(fields: FieldsToWrite) -> str:
    """Write the fields that follow the cells."""
    return "".join(
        _FIELD + tag + _joined_items(items) for tag, items in fields.items() if any(items)
    )


def _joined_items(items: Iterable[str]) -> str:
    return _ITEM.join(item.replace(_FIELD, " ").replace(_ITEM, " ") for item in items)


def split_fields(text: str) -> Fields:
    return {part[:1]: part[1:] for part in text.split(_FIELD, _MOST_FIELDS)}


def items_of(fields: Fields, tag: str) -> tuple[str, ...]:
    return tuple(fields[tag].split(_ITEM)) if tag in fields else ()


def puzzle_fields(page: str, puzzle: Puzzle) -> FieldsToWrite:
    """Give all that a page needs of a puzzle, but for its cells."""
    if page == "play" and puzzle.every_cell:  # the early board cannot check what the link claims
        puzzle = with_true_kind(puzzle, finish(answer_key(puzzle)).places)
    return {
        "w": puzzle.words,
        "q": puzzle.clues,
        "t": [puzzle.title],
        "m": [puzzle.message],
        "l": [puzzle.language],
        "r": [] if puzzle.rule is Rule.EIGHT else [puzzle.rule.value],
        "d": [way.name for way in puzzle.directions],
        "o": [tag for tag, name in _SWITCHES.items() if not getattr(puzzle, name)],
        "n": [tag for tag, name in _TRAITS.items() if getattr(puzzle, name)],
        "c": [str(puzzle.grid.cols)],
        "b": [write_edition(puzzle.edition)] if puzzle.edition and page == "play" else [],
        **_added_fields(page, puzzle),
        **_early_board_fields(page, puzzle),
    }


def _added_fields(page: str, puzzle: Puzzle) -> FieldsToWrite:
    """Return as much of the answers and the recipe as this page needs."""
    recipe = puzzle.recipe if page in ("make", "print") else None
    if recipe and page == "print":
        recipe = for_its_own_words(recipe, puzzle)
    # A link to be passed round stays short by leaving out what a search gives back.
    answers = known_answers(puzzle) if recipe else finish(with_fewest_answers(puzzle)).answers
    fields: FieldsToWrite = {
        "k": [write_paths(answers, puzzle.grid.cols).rstrip(",")],
        "y": ["1"] if has_pattern(puzzle.words) else [],
        "u": [write_paths(sorted(puzzle.spared), puzzle.grid.cols)],
    }
    if recipe:
        value = write_recipe(recipe, beside=puzzle)
        fields["p"] = [json.dumps(value, ensure_ascii=False, separators=(",", ":"))]
    return fields


def _early_board_fields(page: str, puzzle: Puzzle) -> FieldsToWrite:
    """Tell the early board what only a search shows. Python works it out again for itself."""
    is_listed = page == "play" and puzzle.show_list and len(puzzle.words) <= MAX_GAME_WORDS
    if not (is_listed and may_be_respelt(puzzle.words)):
        return {}
    respelling = finish(with_every_answer(puzzle)).respelling
    return {"i": ["1"] if respelling.drops_articles else [], "f": [respelling.two_for_one]}


def puzzle_of_fields(fields: Fields) -> Puzzle:
    """Read a puzzle. Damaged fields raise a `ValueError` or a `KeyError`."""
    cells = items_of(fields, "G") or tuple(cell.strip(" ") for cell in fields["g"])
    cols = int(fields["c"][:9])
    if cols < 1 or not cells or len(cells) % cols:
        raise DamagedLink
    check_grid_size(len(cells) // cols, cols)
    words, clues = items_of(fields, "w"), items_of(fields, "q")
    if clues and len(clues) != len(words):
        raise DamagedLink
    check_puzzle(cells, words)
    off, traits = items_of(fields, "o"), items_of(fields, "n")
    flags: dict[str, Any] = {name: tag not in off for tag, name in _SWITCHES.items()}
    flags |= {name: tag in traits for tag, name in _TRAITS.items()}
    puzzle = Puzzle(
        Grid(len(cells) // cols, cols, cells),
        words,
        rule=Rule(fields.get("r", Rule.EIGHT)),
        title=fields.get("t", ""),
        clues=clues,
        directions=tuple(Direction[name] for name in items_of(fields, "d")[:8]),
        message=fields.get("m", ""),
        edition=read_edition(fields["b"]) if "b" in fields else None,
        language=known_language(fields.get("l")),
        **flags,
    )
    return _with_added_fields(puzzle, fields)


def _with_added_fields(puzzle: Puzzle, fields: Fields) -> Puzzle:
    def paths(tag: str) -> tuple[Path, ...]:
        try:
            return read_paths(fields[tag], puzzle.grid.cols)
        except (KeyError, ValueError):
            return ()

    try:
        recipe = json.loads(fields["p"])
    except (KeyError, ValueError, RecursionError):
        recipe = None
    puzzle = with_additions(puzzle, answers=paths("k"), spared=paths("u"), recipe=recipe)
    if "y" not in fields:  # any pattern is from a release that had no wildcards
        puzzle = finish(with_patterns_as_written(puzzle))
    puzzle = finish(with_plain_vowels(puzzle))
    return _with_class_set_recipe(puzzle, fields.get("z", ""))


def _with_class_set_recipe(puzzle: Puzzle, field: str) -> Puzzle:
    """Read the seed, overlap and switches that earlier releases put in a class set's link."""
    parts = re.fullmatch(rf"(-?\d{{1,20}}) ({'|'.join(Overlap)}) (\w*)", field)
    if not parts:
        return puzzle
    recipe = replace(
        recipe_of(puzzle),
        seed=int(parts[1]),
        overlap=Overlap(parts[2]),
        decoys="d" in parts[3],
        filler_after_message="f" in parts[3],
        remove_accents="a" in parts[3],
    )
    return replace(puzzle, recipe=recipe)

"""The labelled lines at the head of our own text and CSV files, such as `Rule: four`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, finish
from wordsearch.core.languages import known_language, languages
from wordsearch.core.puzzle import SWITCHES, TRAITS, Puzzle
from wordsearch.core.recipe import Recipe
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.answer_key import (
    with_every_answer,
    with_fewest_answers,
    with_patterns_as_written,
    with_plain_vowels,
)
from wordsearch.formats.additions import for_its_own_words, with_additions
from wordsearch.formats.fields import fields_of, unquoted
from wordsearch.formats.refusals import UnknownRule
from wordsearch.formats.stored import write_recipe

MAX_HEAD_LINES = 40  # a head is looked for only this far into a text

_LABELS = ("title", "rule", "message", "directions", "off")
# These count only below a Rule line: elsewhere, "Recipe: Apple pie" is a title.
_LABELS_BELOW_RULE = ("language", "kind", "recipe", "key", "spared")
_LABEL_IN_TABLE = re.compile(r'(" *\w+: *"|\w+:)([,;\t])(.*)')
_LABEL_IN_TEXT = re.compile(r" *(\w+):(.*)")
_CELL = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})", re.IGNORECASE)


class HeadLine(NamedTuple):
    """A line near the top of a text, which is not empty."""

    at: int  # its index among the lines
    label: str  # in lower case and without the colon; empty if the line has none
    value: str


Head = dict[str, HeadLine]  # by label


def write_head(puzzle: Puzzle) -> list[tuple[str, str]]:
    """Return each line's label and value. The key has only answers that a search would not give."""
    values = {
        "Title:": puzzle.title,
        "Rule:": puzzle.rule.value,
        "Language:": puzzle.language,
        "Kind:": " ".join(name for name in TRAITS if getattr(puzzle, name)),
        "Directions:": " ".join(way.name for way in puzzle.directions),
        "Message:": puzzle.message,
        "Off:": " ".join(name for name in SWITCHES if not getattr(puzzle, name)),
        "Recipe:": _recipe_text(puzzle),
        "Key:": _paths_text(finish(with_fewest_answers(puzzle)).answers, puzzle.grid),
        "Spared:": _paths_text(sorted(puzzle.spared), puzzle.grid),
    }
    return [(label, " ".join(value.splitlines())) for label, value in values.items() if value]


def read_head(lines: Sequence[str]) -> tuple[Head, list[int]]:
    """Return the labelled lines at the top of a text, and their indices."""
    top = [_head_line(at, line) for at, line in enumerate(lines[:MAX_HEAD_LINES])]
    head = head_among([line for line in top if line.label or line.value])
    return head, sorted(line.at for line in head.values())


def head_among(lines: Sequence[HeadLine]) -> Head:
    """Pick the lines that we know, down to the first that is no part of a head.

    Anything may stand above a Rule line. Below it, an unknown label may stand if no empty line
    comes first, so that a later release can add one.
    """
    rules = (line.at for line in lines if line.label == "rule" and _is_rule(line.value))
    rule_at = next(rules, -1)
    head: Head = {}
    previous_at = -1
    for line in lines:
        is_attached = "rule" in head and line.at == previous_at + 1
        if _counts_anywhere(line) or (line.label in _LABELS_BELOW_RULE and "rule" in head):
            head[line.label] = line
        elif line.at > rule_at and not (line.label and is_attached):
            break
        previous_at = line.at
    return head


def _counts_anywhere(line: HeadLine) -> bool:
    """Take "Language: de" too, which unlike "Language: French" is no word with its clue."""
    return line.label in _LABELS or (line.label == "language" and line.value in languages())


def with_head(puzzle: Puzzle, head: Head) -> Job[Puzzle]:
    """Give a puzzle all that its head lines say."""
    values = {label: line.value for label, line in head.items()}
    rule = values.get("rule", puzzle.rule.value)
    if not _is_rule(rule):
        raise UnknownRule
    ways = dict.fromkeys(values.get("directions", "").upper().split())
    off = values.get("off", "").lower().split()
    flags: dict[str, Any] = {name: name not in off for name in SWITCHES}
    flags |= {name: name in values.get("kind", "").lower().split() for name in TRAITS}
    puzzle = replace(
        puzzle,
        title=values.get("title", puzzle.title),
        rule=Rule(rule.lower()),
        directions=tuple(Direction[way] for way in ways if way in Direction.__members__),
        message=values.get("message", ""),
        language=known_language(values.get("language")),
        **flags,
    )
    puzzle = with_additions(
        puzzle,
        answers=[path for path in _read_paths(values.get("key", ""), puzzle.grid) if path],
        spared=_read_paths(values.get("spared", ""), puzzle.grid),
        recipe=_recipe_value(values.get("recipe", "")),
    )
    if not puzzle.recipe:
        return puzzle
    puzzle = yield from with_plain_vowels(puzzle)
    return (yield from with_every_answer((yield from with_patterns_as_written(puzzle))))


def is_damaged(line: HeadLine, puzzle: Puzzle) -> bool:
    """Tell whether a line says something that `with_head` could not give to this puzzle."""
    match line.label:
        case "directions":
            return not set(line.value.upper().split()) <= set(Direction.__members__)
        case "off":
            return not set(line.value.lower().split()) <= set(SWITCHES)
        case "kind":
            return not set(line.value.lower().split()) <= set(TRAITS)
        case "language":
            return not puzzle.language
        case "recipe":
            return puzzle.recipe is None
        case "key":
            return not set(_read_paths(line.value, puzzle.grid)) <= set(puzzle.answers) - {()}
        case "spared":
            return not set(_read_paths(line.value, puzzle.grid)) <= puzzle.spared
    return False


def _head_line(at: int, line: str) -> HeadLine:
    if in_table := _LABEL_IN_TABLE.fullmatch(line):
        label, delimiter, rest = in_table.groups()
        value = next(filter(None, fields_of(rest, delimiter)), "")
        return HeadLine(at, label.strip('" :').lower(), value)
    line = line.rstrip(",;\t ")  # a spreadsheet pads lines with empty cells
    if in_text := _LABEL_IN_TEXT.fullmatch(line):
        return HeadLine(at, in_text[1].lower(), unquoted(in_text[2].strip()))
    return HeadLine(at, "", line)


def _is_rule(name: str) -> bool:
    return name.lower() in list(Rule)


def _recipe_text(puzzle: Puzzle) -> str:
    """Write the settings as `seed=7 size=12x12 decoys`. The other lines hold the recipe's texts."""
    if not puzzle.recipe:
        return ""
    recipe = replace(
        for_its_own_words(puzzle.recipe, puzzle),
        title=puzzle.title,
        message=puzzle.message,
        language=puzzle.language,
    )
    settings = []
    for name, value in ({"seed": recipe.seed} | write_recipe(recipe, beside=puzzle)).items():
        if isinstance(value, list):
            value = ("x" if name == "size" else "+").join(map(str, value))
        settings.append(name if value is True else f"{name}={value}")
    return " ".join(settings)


def _recipe_value(text: str) -> dict[str, object] | None:
    """Read settings into the form that is stored. A text with none that we know gives None."""
    value: dict[str, object] = {}
    for setting in text.split():
        name, _, written = setting.partition("=")
        if name == "directions":
            value[name] = written.split("+")
        elif size := re.fullmatch("([0-9]{1,3})x([0-9]{1,3})", written):
            value[name] = [int(size[1]), int(size[2])]
        elif name == "seed" and re.fullmatch("-?[0-9]{1,99}", written):
            value[name] = int(written)
        else:
            value[name] = written or True
    return value if any(field.name in value for field in fields(Recipe)) else None


def _paths_text(paths: Iterable[Path], grid: Grid) -> str:
    """Write paths as `r1c3 r1c2 / r2c1 r3c1`, which no spreadsheet takes for numbers."""
    texts = []
    for path in filter(None, paths):
        texts.append(" ".join(f"r{row + 1}c{col + 1}" for row, col in map(grid.position, path)))
    return " / ".join(texts)


def _read_paths(text: str, grid: Grid) -> list[Path]:
    """Read the paths between slashes, with () for one that is damaged."""
    return [_read_path(part, grid) for part in text.split("/")]


def _read_path(text: str, grid: Grid) -> Path:
    path = []
    for place in text.split():
        cell = _CELL.fullmatch(place)
        if not cell or not grid.contains(int(cell[1]) - 1, int(cell[2]) - 1):
            return ()
        path.append((int(cell[1]) - 1) * grid.cols + int(cell[2]) - 1)
    return tuple(path)

"""A puzzle in a URL's fragment. docs/formats.md describes it; released links must always open."""

import json
import re
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from wordsearch.core.answers import known_answers
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import finish
from wordsearch.core.kinds import with_true_kind
from wordsearch.core.languages import known_language
from wordsearch.core.limits import MAX_GAME_WORDS, MAX_LINK_BYTES, check_grid_size, check_puzzle
from wordsearch.core.puzzle import SWITCHES, TRAITS, Puzzle, recipe_of
from wordsearch.core.recipe import Overlap
from wordsearch.core.respelling import may_be_respelt
from wordsearch.core.rules import Algorithm, Direction, Rule
from wordsearch.core.wildcards import has_pattern
from wordsearch.engine.answer_key import (
    answer_key,
    with_every_answer,
    with_fewest_answers,
    with_patterns_as_written,
    with_plain_vowels,
)
from wordsearch.formats.additions import for_its_own_words, with_additions
from wordsearch.formats.daily_link import is_daily_link
from wordsearch.formats.edition_text import read_edition, write_edition
from wordsearch.formats.link_payload import pack, unpack
from wordsearch.formats.path_text import read_paths, write_paths
from wordsearch.formats.refusals import DamagedLink, NewerLink, OnlyADaily, TooLargeForLink
from wordsearch.formats.stored import write_recipe

VERSION = 1
_FIELD, _ITEM = "\x1e", "\x1f"
_SWITCHES = dict(zip("lhsm", SWITCHES, strict=True))
_TRAITS = dict(zip("esg", TRAITS, strict=True))
_MOST_REJECTED = 1_000  # words; each took a tap
_FRAGMENT = re.compile(r"#/(?:solve|make|play|learn|print)/")


@dataclass(frozen=True)
class Link:
    """A puzzle, and how the page that opens it should show it."""

    puzzle: Puzzle
    _: KW_ONLY
    min_length: int | None = None  # Solve: find every English word of at least this length
    guesses_cover: bool = False  # Solve: guess the English words that use every cell once
    rejected: tuple[str, ...] = ()  # Solve: words that the guess may not use
    hint_mode: bool = False  # Solve: show no answer until it is asked for
    algorithm: Algorithm | None = None  # Learn
    every_try: bool = False  # Learn
    step: int = 0  # Learn, counting every try
    is_old_class_set: bool = False  # Print: an earlier release made its other grids from a seed


def _view_fields(link: Link) -> dict[str, list[str]]:
    return {
        "x": [] if link.min_length is None else [str(link.min_length)],
        "v": ["1"] if link.guesses_cover else [],
        "j": list(link.rejected),
        "h": ["1"] if link.hint_mode else [],
        "a": [link.algorithm.value] if link.algorithm else [],
        "e": ["1"] if link.every_try else [],
        "s": [str(link.step)] if link.step else [],
    }


def _with_view(puzzle: Puzzle, fields: dict[str, str]) -> Link:
    """Add the page's own fields. One that makes no sense is passed over."""
    length, step = fields.get("x", "")[:9], fields.get("s", "")[:15]
    return Link(
        puzzle,
        min_length=int(length) if length.isdecimal() else None,
        guesses_cover=bool(fields.get("v")),
        rejected=tuple(filter(None, fields.get("j", "").split(_ITEM)))[:_MOST_REJECTED],
        hint_mode=bool(fields.get("h")),
        algorithm=Algorithm(fields["a"]) if fields.get("a") in list(Algorithm) else None,
        every_try=bool(fields.get("e")),
        step=int(step) if step.isdecimal() else 0,
        is_old_class_set="z" in fields,
    )


def _added_fields(page: str, puzzle: Puzzle) -> dict[str, list[str]]:
    """Return as much of the answers and the recipe as this page needs."""
    recipe = puzzle.recipe if page in ("make", "print") else None
    if recipe and page == "print":
        recipe = for_its_own_words(recipe, puzzle)
    # A link to be passed round stays short by leaving out what a search gives back.
    answers = known_answers(puzzle) if recipe else finish(with_fewest_answers(puzzle)).answers
    fields = {
        "k": [write_paths(answers, puzzle.grid.cols).rstrip(",")],
        "y": ["1"] if has_pattern(puzzle.words) else [],
        "u": [write_paths(sorted(puzzle.spared), puzzle.grid.cols)],
    }
    if recipe:
        value = write_recipe(recipe, beside=puzzle)
        fields["p"] = [json.dumps(value, ensure_ascii=False, separators=(",", ":"))]
    return fields


def _early_board_fields(page: str, puzzle: Puzzle) -> dict[str, list[str]]:
    """Tell the early board what only a search shows. Python works it out again for itself."""
    is_listed = page == "play" and puzzle.show_list and len(puzzle.words) <= MAX_GAME_WORDS
    if not (is_listed and may_be_respelt(puzzle.words)):
        return {}
    respelling = finish(with_every_answer(puzzle)).respelling
    return {"i": ["1"] if respelling.drops_articles else [], "f": [respelling.two_for_one]}


def _with_added_fields(puzzle: Puzzle, fields: dict[str, str]) -> Puzzle:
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


def is_link(text: str) -> bool:
    text = text.strip()
    return bool(re.match(r"\W{0,3}(https?://|#/)", text) and _FRAGMENT.search(text))


def write_link(page: str, link: Link, base_url: str = "") -> str:
    puzzle, cells = link.puzzle, link.puzzle.grid.cells
    if page == "play" and puzzle.every_cell:  # the early board cannot check what the link claims
        puzzle = with_true_kind(puzzle, finish(answer_key(puzzle)).places)
    plain = all(len(cell) < 2 for cell in cells)
    letters = "g" + "".join(cell or " " for cell in cells) if plain else "G" + _items(cells)
    fields = {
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
        **_view_fields(link),
    }
    rest = "".join(_FIELD + tag + _items(items) for tag, items in fields.items() if any(items))
    return f"{base_url}#/{page}/v{VERSION}/{pack(letters, rest)}"


def read_link(link: str) -> Link:
    if len(link) > 2 * MAX_LINK_BYTES:
        raise TooLargeForLink
    if is_daily_link(link):
        raise OnlyADaily
    # Mail wraps long links, and a sentence's punctuation gets taken for part of one.
    payload = re.sub(r"\s|%20|%0[AD]", "", _FRAGMENT.split(link, 1)[-1])
    parts = re.match(r"v([1-9][0-9]{0,5})/([A-Za-z0-9]+)", payload)
    if parts and int(parts[1]) > VERSION:
        raise NewerLink
    try:
        text = unpack(parts[2] if parts else "")
        fields = {part[:1]: part[1:] for part in text.split(_FIELD, 200)}
        return _with_view(_with_added_fields(_puzzle(fields), fields), fields)
    except InputError:
        raise
    except (ValueError, KeyError) as error:
        raise DamagedLink from error


def _items(items: Iterable[str]) -> str:
    return _ITEM.join(item.replace(_FIELD, " ").replace(_ITEM, " ") for item in items)


def _puzzle(fields: dict[str, str]) -> Puzzle:
    def items(tag: str) -> tuple[str, ...]:
        return tuple(fields[tag].split(_ITEM)) if tag in fields else ()

    cells = items("G") or tuple(cell.strip(" ") for cell in fields["g"])
    cols = int(fields["c"][:9])
    if cols < 1 or not cells or len(cells) % cols:
        raise DamagedLink
    check_grid_size(len(cells) // cols, cols)
    words, clues = items("w"), items("q")
    if clues and len(clues) != len(words):
        raise DamagedLink
    check_puzzle(cells, words)
    flags: dict[str, Any] = {name: tag not in items("o") for tag, name in _SWITCHES.items()}
    flags |= {name: tag in items("n") for tag, name in _TRAITS.items()}
    return Puzzle(
        Grid(len(cells) // cols, cols, cells),
        words,
        rule=Rule(fields.get("r", Rule.EIGHT)),
        title=fields.get("t", ""),
        clues=clues,
        directions=tuple(Direction[name] for name in items("d")[:8]),
        message=fields.get("m", ""),
        edition=read_edition(fields["b"]) if "b" in fields else None,
        language=known_language(fields.get("l")),
        **flags,
    )

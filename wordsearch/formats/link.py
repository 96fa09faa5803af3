"""A puzzle in a URL's fragment. docs/formats.md describes it; released links must always open."""

import re
from dataclasses import KW_ONLY, dataclass

from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_LINK_BYTES
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Algorithm
from wordsearch.formats.daily_link import is_daily_link
from wordsearch.formats.link_fields import (
    Fields,
    FieldsToWrite,
    cells_field,
    items_of,
    joined_fields,
    puzzle_fields,
    puzzle_of_fields,
    split_fields,
)
from wordsearch.formats.link_payload import pack, unpack
from wordsearch.formats.refusals import DamagedLink, NewerLink, OnlyADaily, TooLargeForLink

VERSION = 1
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


def _view_fields(link: Link) -> FieldsToWrite:
    return {
        "x": [] if link.min_length is None else [str(link.min_length)],
        "v": ["1"] if link.guesses_cover else [],
        "j": list(link.rejected),
        "h": ["1"] if link.hint_mode else [],
        "a": [link.algorithm.value] if link.algorithm else [],
        "e": ["1"] if link.every_try else [],
        "s": [str(link.step)] if link.step else [],
    }


def _with_view(puzzle: Puzzle, fields: Fields) -> Link:
    """Add the page's own fields. One that makes no sense is passed over."""
    length, step = fields.get("x", "")[:9], fields.get("s", "")[:15]
    return Link(
        puzzle,
        min_length=int(length) if length.isdecimal() else None,
        guesses_cover=bool(fields.get("v")),
        rejected=tuple(filter(None, items_of(fields, "j")))[:_MOST_REJECTED],
        hint_mode=bool(fields.get("h")),
        algorithm=Algorithm(fields["a"]) if fields.get("a") in list(Algorithm) else None,
        every_try=bool(fields.get("e")),
        step=int(step) if step.isdecimal() else 0,
        is_old_class_set="z" in fields,
    )


def is_link(text: str) -> bool:
    text = text.strip()
    return bool(re.match(r"\W{0,3}(https?://|#/)", text) and _FRAGMENT.search(text))


def write_link(page: str, link: Link, base_url: str = "") -> str:
    fields = puzzle_fields(page, link.puzzle) | _view_fields(link)
    letters, rest = cells_field(link.puzzle.grid), joined_fields(fields)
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
        fields = split_fields(unpack(parts[2] if parts else ""))
        return _with_view(puzzle_of_fields(fields), fields)
    except InputError:
        raise
    except (ValueError, KeyError) as error:
        raise DamagedLink from error

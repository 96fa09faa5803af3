"""What a backup adds to the store. Only a Restart on the other device replaces anything here."""

import json
from dataclasses import dataclass, field, replace
from itertools import chain

from wordsearch.app.keeping import my_puzzles
from wordsearch.app.keeping.backup import Backup
from wordsearch.app.keeping.results import load_standing, results_in
from wordsearch.app.keeping.store import (
    ASIDE,
    DICTIONARY,
    PUZZLE_PREFIX,
    WRONG_SHAPE,
    Store,
    aside_key,
    checksum,
    is_from_later_release,
    read_stored,
    text_of_value,
)
from wordsearch.core.jobs import Job
from wordsearch.formats.saved_game import GAME_PREFIX, read_game, write_game
from wordsearch.formats.saved_results import holds_results, write_results
from wordsearch.play.results import Standing


@dataclass
class Merger:
    """The values to be written, each with its text before and after, and what they come to."""

    texts: dict[str, tuple[str | None, str | None]] = field(default_factory=dict)
    puzzles: set[str] = field(default_factory=set)  # the content of each, so that twins count once
    new_games: int = 0
    advanced_games: int = 0
    results: int = 0
    settings: int = 0
    set_aside: int = 0


def plan_merger(backup: Backup, store: Store) -> Job[Merger]:
    """Work out what to add, and write nothing. The dictionary is left to the caller."""
    contents_here = set()
    for key in store.keys(PUZZLE_PREFIX):
        yield 0
        contents_here.add(_content(store.text(key) or ""))
    merger = Merger()
    for number, (key, text) in enumerate(backup.values.items()):
        yield number / len(backup.values)
        here = store.text(key)
        if here == text or key == DICTIONARY:
            continue
        if key.startswith(PUZZLE_PREFIX):
            if _content(text) not in contents_here and not _was_only_named(text, here):
                _add_puzzle(merger, store, key, text)
        elif key.startswith(GAME_PREFIX):
            _add_game(merger, store, key, text)
        elif holds_results(key):
            _add_results(merger, store, key, text)
        elif here is None:
            merger.texts[key] = None, text
            if key.startswith(ASIDE):
                merger.set_aside += 1
            elif key.startswith("settings:"):
                merger.settings += 1
    here_before = yield from load_standing(store)
    added = (results_in(text) for key, (_, text) in merger.texts.items() if holds_results(key))
    after = Standing(chain(here_before.results, *added))
    merger.results = len(after.results) - len(here_before.results)
    return merger


def _add_puzzle(merger: Merger, store: Store, key: str, text: str) -> None:
    while key in merger.texts or store.text(key) is not None:
        key += checksum(text)
    merger.texts[key] = None, text
    merger.puzzles.add(_content(text))


def _add_game(merger: Merger, store: Store, key: str, text: str) -> None:
    here = store.text(key)
    ours, theirs = read_stored(here, read_game), read_stored(text, read_game)
    if here is None:
        merger.texts[key] = None, text
        merger.new_games += 1
    elif ours and theirs:
        merged = ours.merged(theirs)
        if merged != ours:
            merged = replace(merged, played=max(ours.played, theirs.played))
            merger.texts[key] = here, text_of_value(write_game(merged))
            merger.advanced_games += 1
    elif theirs and not is_from_later_release(here):
        _set_aside(merger, store, key, here)
        merger.texts[key] = here, text
        merger.new_games += 1
    else:
        _set_aside(merger, store, key, text)


def _add_results(merger: Merger, store: Store, key: str, text: str) -> None:
    here = store.text(key)
    ours, theirs = results_in(here), results_in(text)
    if here is None:
        merger.texts[key] = None, text
    elif not theirs or is_from_later_release(here):
        _set_aside(merger, store, key, text)
    elif set(merged := Standing([*ours, *theirs]).results) != set(ours):
        if not ours:
            _set_aside(merger, store, key, here)
        merger.texts[key] = here, text_of_value(write_results(merged))


def _set_aside(merger: Merger, store: Store, key: str, text: str) -> None:
    place = aside_key(key, text)
    if store.text(place) is None:
        merger.texts[place] = None, text
        merger.set_aside += 1


def _content(text: str) -> str:
    """Give what makes a record the puzzle that it is. One that cannot be read is only its text."""
    return read_stored(text, my_puzzles.content_of) or text


def _was_only_named(earlier: str, here: str | None) -> bool:
    """Tell whether all that has happened to a puzzle since the backup is that it got a name."""
    try:
        return _content(earlier) == my_puzzles.content_of(json.loads(here or "") | {"name": ""})
    except WRONG_SHAPE:
        return False

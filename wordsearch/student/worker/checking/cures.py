"""Runs in which one suspected mistake is put right. If the word is then found, that was why."""

import functools
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import Any

from wordsearch.student.case import Case, Reply
from wordsearch.student.worker.running import Observer, Program, run

_MOST_STEPS = 5_000


def is_found(program: Program, case: Case, word: str, observe: Observer | None = None) -> bool:
    outcome = run(program, case, most_steps=_MOST_STEPS, observe=observe).outcome
    return isinstance(outcome, Reply) and word in (outcome.claimed or ())


def is_found_without_caches(program: Program, case: Case, word: str) -> bool:
    """Run the code with `cache` and `lru_cache` given no room to remember anything."""
    # Both make their caches with this, by whatever name the code has imported them.
    names = vars(functools)
    make_cache, cached = names["_lru_cache_wrapper"], []

    def make_empty_cache(function: object, _size: object, *rest: object) -> object:
        cached.append(function)
        return make_cache(function, 0, *rest)

    names["_lru_cache_wrapper"] = make_empty_cache
    try:
        return is_found(program, case, word) and bool(cached)
    finally:
        names["_lru_cache_wrapper"] = make_cache


def line_that_shares_rows(program: Program, case: Case, word: str) -> int | None:
    """Give the line that makes a matrix of one row many times, if that is why the word is missed.

    It is 0 if the matrix is there before the solution is called.
    """
    latest_line, made_at = 0, []

    def separate_rows(frame: FrameType, event: str, *_: object) -> None:
        nonlocal latest_line
        for matrix in filter(_repeats_one_row, containers(frame)):
            matrix[:] = map(list, matrix)
            made_at.append(latest_line)
        if event == "line":
            latest_line = frame.f_lineno

    return made_at[0] if is_found(program, case, word, separate_rows) and made_at else None


def _repeats_one_row(value: object) -> bool:
    if not isinstance(value, list) or len(value) < 2:
        return False
    return all(isinstance(row, list) and row is value[0] for row in value)


def containers(frame: FrameType) -> Iterator[Any]:
    """Give the lists, sets and dicts that a call can name, even as attributes such as `self.x`."""
    for name, value in (*frame.f_locals.items(), *frame.f_globals.items()):
        if not name.startswith("__") and not isinstance(value, ModuleType):
            for one in (value, *getattr(value, "__dict__", {}).values()):
                if isinstance(one, list | set | dict):
                    yield one

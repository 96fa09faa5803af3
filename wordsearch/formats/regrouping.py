"""Entries that turn out to be several words: "cat dog", or "Pets: cat, dog"."""

import re
from dataclasses import replace

from wordsearch.core.jobs import Job, batches
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.search import search
from wordsearch.formats.entries import SEPARATORS
from wordsearch.formats.word_text import WordList

_ITEMS = re.compile(rf"\s*(?:[{SEPARATORS}]| [-–—] )\s*")
_PARTS = re.compile(r"[ /・]+")
_MOST_GROUPS = 4


def regroup(puzzle: Puzzle) -> Job[Puzzle]:
    """The grid decides: a phrase or a clue is a list if most of its parts can be found."""
    lists: dict[int, list[str]] = {}
    for _, indices in batches(range(len(puzzle.words)), 5_000):
        yield 0
        for index in indices:
            word, clue = puzzle.words[index], puzzle.clue(index)
            if clue or (not word.isalpha() and _PARTS.search(word)):
                lists[index] = list(
                    filter(None, _ITEMS.split(clue) if clue else _PARTS.split(word))
                )
    if not lists:
        return puzzle
    wanted = [part for index, parts in lists.items() for part in (puzzle.words[index], *parts)]
    findings = yield from search(puzzle.grid, wanted, puzzle.rule)
    found = {*findings.found, *findings.undecided}  # a phrase that may be there stays whole

    entries: dict[str, str] = {}
    for _, indices in batches(range(len(puzzle.words)), 5_000):
        yield 1
        for index in indices:
            word, clue, parts = puzzle.words[index], puzzle.clue(index), lists.get(index, [])
            hits = sum(len(part) > 1 and part in found for part in parts)
            if word in found:
                is_list = bool(clue) and hits == len(parts) > 1
            else:
                is_list = 2 * hits > len(parts) - bool(clue) and hits > 0
            if not is_list or word in found:
                entries.setdefault(word, "" if is_list else clue)
            entries.update((part, "") for part in parts if is_list and part not in entries)
    clues = tuple(entries.values())
    return replace(puzzle, words=tuple(entries), clues=clues if any(clues) else ())


def regroup_unaided(listed: WordList) -> WordList:
    """With no grid to ask, only the plain cases: one long line, or a few labelled groups."""
    if len(listed.words) == 1 and not listed.clues and listed.words[0].count(" ") > 1:
        return replace(listed, words=tuple(listed.words[0].split()))
    groups = [_ITEMS.split(clue) for clue in listed.clues[: _MOST_GROUPS + 1]]
    are_lists = all(len(group) > 1 and " " not in "".join(group) for group in groups)
    if groups and are_lists and len(groups) <= _MOST_GROUPS and max(map(len, groups)) > 2:
        words = tuple(word for group in groups for word in group if word)
        return replace(listed, words=words, clues=(), skipped=listed.skipped + listed.words)
    return listed

"""Our own pages in another language, reworded in English so that one reader serves them all.

Labels are compared by their letters alone. A PDF gives back spaces, stops and brackets as it likes,
and a label may have been wrapped over several lines.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from wordsearch.core.letters import composed
from wordsearch.core.package_data import package_text
from wordsearch.core.sentences import ENGLISH

SHEET_LABELS = "runtime/sheet_labels.json"  # in the site; the build makes it

_NOT_A_LETTER = re.compile(r"[\W\d_]+")
_DIRECTION_MARK = re.compile("[\u061c\u200e\u200f\u2066-\u2069]")
_DIGITS = re.compile(r"\d+")
_DIRECTIONS = ("straight", "bending")  # every sheet has one of these
_KEY_HEADINGS = ("answers", "guessed_answers")
_BEFORE_A_NUMBER = ("number", "count")
# Each of these alone could be a word of the list.
_ONE_WORD = ("name", "date", "number", *_KEY_HEADINGS)
_LONGEST_LINE = 300  # characters
_LONGEST_WORDS = 200  # letters that may stand for {words}

Labels = dict[str, str]  # by name, as in `paper.page_setup`


class Reworded(NamedTuple):
    lines: list[str]  # as many as there were
    language: str = ""  # in which they were worded, if they are a sheet's


def in_english(lines: Sequence[str]) -> Reworded:
    """Reword the labels of our sheets. Any other text stays as it is."""
    letters = _letters("".join(line for line in lines if len(line) <= _LONGEST_LINE))
    for language, labels in _translated().items():
        if not any(_letters(labels[name]) in letters for name in _DIRECTIONS):
            continue
        reworded = _reworded(lines, language)
        if any(_table()[ENGLISH][name] in reworded for name in _DIRECTIONS):
            return Reworded(reworded, language)
    return Reworded(list(lines))


def is_key_heading(line: str) -> bool:
    """Tell whether a line is like "Answers: Pets", in any language.

    It is never reworded, since it may as well be a title, or a word with its clue.
    """
    label, _, _ = _DIRECTION_MARK.sub("", line).partition(":")
    return label.strip().removeprefix("# ") in _key_headings()


def has_own_labels(language: str) -> bool:
    return language in _table()


@cache
def _table() -> dict[str, Labels]:
    try:
        table: dict[str, Labels] = json.loads(package_text("site", *SHEET_LABELS.split("/")))
    except OSError:  # a checkout that has not been built prints no sheets either
        return {}
    return table


@cache
def _translated() -> dict[str, Labels]:
    """Leave out English, and any language whose sheets are still worded in it."""
    return {
        language: labels
        for language, labels in _table().items()
        if all(labels[name] != _table()[ENGLISH][name] for name in _DIRECTIONS)
    }


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", composed(text.replace("{number}", "")))


@cache
def _key_headings() -> set[str]:
    translated = (labels[name] for labels in _translated().values() for name in _KEY_HEADINGS)
    return {"Answers", "Guessed answers", *translated}


def _reworded(lines: Sequence[str], language: str) -> list[str]:
    reworded = [_with_short_labels(line, language) for line in lines]
    for run, english in _sentences(lines, language):
        for at in run:  # each line of a wrapped label then reads as the whole does
            reworded[at] = english
    return reworded


def _with_short_labels(line: str, language: str) -> str:
    """Reword the line for a name and a date, and cells such as "Nr. 3"."""
    labels, english = _table()[language], _table()[ENGLISH]
    name, date = _letters(labels["name"]), _letters(labels["date"])
    if _letters(line) in (name + date, date + name):
        return f"{english['name']} {english['date']}"
    cells = line.split("\t")
    for at, cell in enumerate(cells):
        if number := _DIGITS.search(cell):
            for label in _BEFORE_A_NUMBER:
                if _letters(cell) == _letters(labels[label]) and _is_labelled(cell, labels[label]):
                    cells[at] = f"{english[label]} {number[0]}"
    return "\t".join(cells)


def _is_labelled(cell: str, label: str) -> bool:
    """Tell "№ 3", whose label has no letters, from a number alone."""
    return bool(_letters(label)) or label.strip() in cell


def _sentences(lines: Sequence[str], language: str) -> Iterator[tuple[range, str]]:
    """Yield each run of lines that holds whole labels and nothing else, with their English."""
    parts = list(map(_letters, lines))
    letters, pattern = "".join(parts), _sentence_pattern(language)
    ends = list(accumulate(map(len, parts)))
    line_ending = {end: at for at, end in enumerate(ends) if parts[at]}
    last = -1
    for first, part in enumerate(parts):
        position, english = ends[first] - len(part), []
        while part and first > last and (label := pattern.match(letters, position)):
            position = label.end()
            english.append(_table()[ENGLISH][str(label.lastgroup)])
            if position in line_ending:
                last = line_ending[position]
                yield range(first, last + 1), " ".join(english).replace("{words}", "“…”")


@cache
def _sentence_pattern(language: str) -> re.Pattern[str]:
    patterns = {
        name: f".{{1,{_LONGEST_WORDS}}}?".join(map(_letters, label.split("{words}")))
        for name, label in _table()[language].items()
        if name not in (*_ONE_WORD, *_BEFORE_A_NUMBER) and _letters(label)
    }
    longest_first = sorted(patterns, key=lambda name: -len(patterns[name]))
    return re.compile("|".join(f"(?P<{name}>{patterns[name]})" for name in longest_first))

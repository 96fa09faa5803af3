"""Puzzles written as program code: `board = [['o', 'a'], …], words = […]`."""

import json
import re
from contextlib import suppress
from typing import Any

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_CELLS, check_size, check_word_count
from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.puzzle_json import puzzle_of_document, read_document, words_of_values
from wordsearch.formats.refusals import NestedTooDeeply, NoGrid, UnclosedList, WrongLetterCount
from wordsearch.formats.rows import read_row
from wordsearch.formats.word_text import WordList

_OPENING = re.compile(
    r"""\A\W{0,3}\{|=\s{0,9}(?:"{3}|'{3})\\?\n|[=:(]\s{0,99}"""
    r"""(?:\{\s*\{|\[\s{0,99}(?:["'‘“\[]|list\(|#))"""
    r"""|\A\[\s{0,99}(?:\[|["'][^"']{2})|WordSearch\("""
)
_TOKEN = re.compile(
    r"""(?P<name>\w{1,40})["']?\s{0,9}[=:]|(?P<skip>(?:#|//).*|\w++\(|\[\])"""
    r"""|(?:"{3}|'{3})(?P<block>[^"']*+)(?:"{3}|'{3})"""
    r"""|"(?P<double>(?:[^"\\\n]|\\.)*+)"|'(?P<single>(?:[^'\\\n]|\\.)*+)'"""
    r"""|[‘“](?P<curly>[^’”\n]{0,999}+)[’”]|(?P<bracket>[][{}])|(?P<bare>\w++)"""
)
_GRID_NAMES = ("board", "grid", "puzzle", "matrix", "letters")


def is_literal(text: str) -> bool:
    """Tell whether a text begins as JSON or program code does."""
    return _OPENING.search(text[:2_000].lstrip("\ufeff \t\r\n")) is not None


def read_literal(text: str) -> Job[Puzzle]:
    check_size(len(text))
    text = text.lstrip("\ufeff \t\r\n")
    if re.match(r'\{\s*["}]', text):
        return (yield from _puzzle(read_document(text)))
    values = yield from _values(text)
    if call := re.search(r"WordSearch\(\s*(\d{1,6}),\s*(\d{1,6}),\s*['\"](\w+)", text):
        rows, cols, run = int(call[1]), int(call[2]), call[3]
        if not run or len(run) != rows * cols:
            raise WrongLetterCount(rows, cols, len(run))
        values.insert(0, ("grid", [run[at : at + cols] for at in range(0, len(run), cols)]))
    lists = [
        (name, value) for name, value in values if isinstance(value, list) and name != "output"
    ]
    lists.sort(key=lambda pair: (pair[0] not in _GRID_NAMES, pair[0].startswith("word")))
    if not lists:
        raise NoGrid
    named = [
        value for name, value in values if name.startswith("word") and value is not lists[0][1]
    ]
    candidates = named or [value for _, value in lists[1:]]
    words = candidates[0] if candidates else []
    document = {"grid": lists[0][1], "words": [words] if isinstance(words, str) else words}
    return (yield from _puzzle(document))


def _puzzle(document: dict[str, Any]) -> Job[Puzzle]:
    rows = document.get(next((n for n in ("puzzle", "board") if n in document), "grid"))
    if isinstance(rows, list):
        for at, row in enumerate(rows[:999]):
            if isinstance(row, str) and (read := read_row(row, any_tiles=True)):
                rows[at] = list(read.with_qu().cells)
    words: Any = next((value for name, value in document.items() if "word" in name.lower()), [])
    return (yield from puzzle_of_document({"words": words} | document | {"grid": rows}))


def read_word_literal(text: str) -> Job[WordList]:
    check_size(len(text))
    lists = [value for _, value in (yield from _values(text)) if isinstance(value, list)]
    listed = yield from words_of_values(lists[0] if lists else [])
    return WordList(listed.words, listed.clues, repeats=listed.repeats)


def _values(text: str) -> Job[list[tuple[str, Any]]]:
    """List each outermost list or string, with the name before it."""
    values: list[tuple[str, Any]] = []
    open_lists: list[list[Any]] = []
    name, braces_are_lists = "", re.search(r"=[^=]{0,30}\{\s*\{", text[:2_000])
    for count, token in enumerate(_TOKEN.finditer(text)):
        if not count % 2_000:
            check_word_count(count - 2 * MAX_CELLS)
            yield token.start() / len(text)
        kind = token.lastgroup or ""
        value: Any = token[kind]
        if kind == "name":
            name = value.lower()
        elif kind == "skip" or (token[0] in "{}" and not braces_are_lists):
            continue
        elif kind == "block":
            values.append((name, [line.strip() for line in value.strip().splitlines()]))
        elif token[0] in "]}":
            del open_lists[-1:]
        elif kind != "bare" or open_lists:
            if kind == "bracket":
                value = []
            elif "\\" in value:
                with suppress(ValueError):
                    value = json.loads('"{}"'.format(value.replace("\\'", "'")))
            if open_lists:
                open_lists[-1].append(value)
            else:
                values.append((name, value))
                name = ""
            if kind == "bracket":
                open_lists.append(value)
                if len(open_lists) > 4:
                    raise NestedTooDeeply
    if open_lists:
        raise UnclosedList
    return values

"""The JSON format, described in docs/formats.md."""

import json
from typing import Any

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.limits import check_grid_size
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.engine.solver import Solution, boggle_score

VERSION = 1


def write_json(solution: Solution) -> str:
    puzzle, leftovers = solution.puzzle, solution.leftovers
    words: list[dict[str, Any]] = [
        {
            "word": word,
            "paths": [list(map(puzzle.grid.position, p)) for p in solution.found.get(word, ())],
        }
        for word in puzzle.words
    ]
    document = {
        "version": VERSION,
        "title": puzzle.title,
        "rule": puzzle.rule,
        "grid": puzzle.grid.to_rows(),
        "words": words,
        "leftover": solution.leftover_text,
        "leftover_certain": not (leftovers.doubts or leftovers.path_dependent),
    }
    if puzzle.rule is Rule.BOGGLE:
        for entry in words:
            entry["score"] = boggle_score(entry["word"]) if entry["paths"] else 0
        document["score"] = sum(entry["score"] for entry in words)
    return json.dumps(document, ensure_ascii=False)


def read_json(text: str) -> Puzzle:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not valid JSON: {error}.") from error
    if document.get("version", VERSION) != VERSION:
        raise InputError("This file is from a newer version of wordsearch.")
    rows = _field(document, "grid", list)
    if not rows or not all(isinstance(row, list) and _all_text(row) for row in rows):
        raise InputError("“grid” must be a list of rows, each a list of letters.")
    words = [
        w.get("word", 0) if isinstance(w, dict) else w for w in _field(document, "words", list)
    ]
    if not _all_text(words):
        raise InputError("“words” must be a list of words.")
    rule = _field(document, "rule", str) or Rule.EIGHT
    if rule not in list(Rule):
        raise InputError(f"“rule” must be one of {', '.join(Rule)}.")
    check_grid_size(len(rows), len(rows[0]))
    return Puzzle(Grid.from_rows(rows), tuple(words), Rule(rule), _field(document, "title", str))


def _all_text(values: list[Any]) -> bool:
    return all(isinstance(value, str) for value in values)


def _field(document: dict[str, Any], name: str, kind: type) -> Any:
    value = document.get(name, kind())
    if not isinstance(value, kind):
        raise InputError(f"“{name}” must be {'text' if kind is str else 'a list'}.")
    return value

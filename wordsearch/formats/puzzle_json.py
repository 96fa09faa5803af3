"""The JSON format, described in docs/formats.md."""

import json
from typing import Any

from wordsearch.core.answers import known_answers, spelt_along
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.languages import known_language
from wordsearch.core.letters import composed
from wordsearch.core.limits import check_grid_size, check_word_count
from wordsearch.core.notes import without_note
from wordsearch.core.puzzle import SWITCHES, TRAITS, Puzzle
from wordsearch.core.rules import Direction, Rule
from wordsearch.core.wildcards import is_pattern
from wordsearch.engine.solution import Solution, boggle_score
from wordsearch.formats.additions import with_additions
from wordsearch.formats.cells import grid_of_cells
from wordsearch.formats.refusals import (
    InvalidJson,
    NewerFile,
    NoGrid,
    UnknownDirection,
    UnknownRule,
    WrongJsonField,
    WrongJsonGrid,
    WrongJsonWords,
)
from wordsearch.formats.stored import write_recipe
from wordsearch.formats.word_entries import DistinctEntries, distinct_entries

VERSION = 1
_OUR_VERSION = (VERSION, str(VERSION))  # other programs may put quotes around a number


def write_json(solution: Solution) -> str:
    return json.dumps(document_of(solution), ensure_ascii=False)


def document_of(solution: Solution) -> dict[str, Any]:
    puzzle, leftovers, undecided = solution.puzzle, solution.leftovers, set(solution.undecided)
    words: list[dict[str, Any]] = [
        {
            "word": word,
            "paths": [list(map(puzzle.grid.position, p)) for p in solution.found.get(word, ())],
        }
        for word in puzzle.words
    ]
    document: dict[str, Any] = {
        "version": VERSION,
        "title": puzzle.title,
        "rule": puzzle.rule,
        "grid": puzzle.grid.to_rows(),
        "words": words,
        "leftover": solution.leftover_text,
        "leftover_certain": not (leftovers.doubts or leftovers.path_dependent or undecided),
    }
    for entry in words:
        if entry["word"] in undecided:
            entry["undecided"] = True
        elif entry["paths"] and (letters := solution.found_as(entry["word"])):
            entry["found_as"] = letters
    for entry, answer in zip(words, known_answers(puzzle), strict=False):
        if answer:
            entry["placed"] = True
    for entry, clue in zip(words, puzzle.clues, strict=False):
        entry["clue"] = clue
    optional = {
        "message": puzzle.message,
        "language": puzzle.language,
        "directions": [way.name for way in puzzle.directions],
        "spared": [list(map(puzzle.grid.position, path)) for path in sorted(puzzle.spared)],
        **{name: getattr(puzzle, name) for name in TRAITS},
    }
    document |= {name: value for name, value in optional.items() if value}
    document |= {name: False for name in SWITCHES if not getattr(puzzle, name)}
    if puzzle.recipe:
        document["recipe"] = write_recipe(puzzle.recipe, beside=puzzle)
    if puzzle.rule is Rule.BOGGLE:
        for entry in words:
            entry["score"] = boggle_score(entry["word"]) if entry["paths"] else 0
        document["score"] = sum(entry["score"] for entry in words)
    return document


def parse_json(text: str) -> Any:
    """Parse JSON, and refuse a document from a later version."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InvalidJson(error) from error
    if isinstance(document, dict) and document.get("version", VERSION) not in _OUR_VERSION:
        raise NewerFile
    return document


def puzzle_of_document(document: dict[str, Any]) -> Job[Puzzle]:
    """Build the puzzle that one of our documents describes."""
    grid = yield from stage(_grid(_field(document, "grid", list)), 0, 0.5)
    entries = _field(document, "words", list)
    listed = yield from stage(words_of_values(entries), 0.5, 1)
    rule = _field(document, "rule", str).strip().lower() or Rule.EIGHT
    if rule not in list(Rule):
        raise UnknownRule
    directions = _field(document, "directions", list)
    if not all(name in list(Direction.__members__) for name in directions):
        raise UnknownDirection
    flags: dict[str, Any] = {name: document.get(name) is not False for name in SWITCHES}
    flags |= {name: document.get(name) is True for name in TRAITS}
    puzzle = Puzzle(
        grid,
        listed.words,
        rule=Rule(rule),
        title=text_field(document, "title"),
        clues=listed.clues,
        directions=tuple(Direction[name] for name in dict.fromkeys(directions)),
        message=text_field(document, "message"),
        language=known_language(document.get("language")),
        **flags,
    )
    placed = [entry for entry in entries if isinstance(entry, dict) and _has_answer(entry, puzzle)]
    return with_additions(
        puzzle,
        answers=[path for entry in placed for path in _paths(entry.get("paths"), grid)[:1]],
        spared=_paths(document.get("spared"), grid),
        recipe=document.get("recipe"),
    )


def _has_answer(entry: dict[str, Any], puzzle: Puzzle) -> bool:
    """Tell whether a word's first path is the maker's, or is from a release without wildcards."""
    word, grid = entry.get("word"), puzzle.grid
    if entry.get("placed"):
        return True
    if not (isinstance(word, str) and is_pattern(word)):
        return False
    as_written = grid.alphabet.keys([word, without_note(word)])
    paths = _paths(entry.get("paths"), grid)
    return bool(paths) and spelt_along(grid, puzzle.rule, paths[0]) in as_written


def _grid(rows: list[Any]) -> Job[Grid]:
    cells: list[list[str]] = []
    for row in rows:
        yield len(cells) / len(rows)
        if not isinstance(row, list):
            raise WrongJsonGrid
        check_grid_size(len(rows), len(row))
        if not all(type(cell) in (str, int) for cell in row):
            raise WrongJsonGrid
        cells.append([_clean(str(cell)) for cell in row])
    grid = grid_of_cells(cells)
    if not grid.cells:
        raise NoGrid
    return grid


def _paths(value: Any, grid: Grid) -> list[Path]:
    """Read lists of `[row, column]`. If any is malformed or leaves the grid, none is trusted."""
    row_of, col_of = range(grid.rows).index, range(grid.cols).index  # these take 2.0 for 2
    try:
        return [tuple(row_of(row) * grid.cols + col_of(col) for row, col in path) for path in value]
    except (TypeError, ValueError):
        return []


def words_of_values(values: list[Any]) -> Job[DistinctEntries]:
    """Read a list whose items are words, or objects with a `word` and perhaps a `clue`."""
    check_word_count(len(values))
    entries = []
    for done, batch in batches(values, 2_000):
        yield done / 2
        for value in batch:
            entry = value if isinstance(value, dict) else {"word": value}
            if type(entry.get("word")) not in (str, int):
                raise WrongJsonWords
            entries.append((_clean(str(entry["word"])), text_field(entry, "clue")))
    return (yield from stage(distinct_entries(entries), 0.5, 1))


def text_field(document: dict[str, Any], name: str) -> str:
    """Return a field that must be text if it is there, on one line."""
    return _clean(_field(document, name, str))


def _clean(text: str) -> str:
    """Put text on one line, without the halves of surrogate pairs that JSON can spell."""
    if text.isalnum():
        return composed(text)
    return composed(" ".join(text.replace("\0", " ").encode(errors="replace").decode().split()))


def _field(document: dict[str, Any], name: str, kind: type) -> Any:
    value = document.get(name)
    if not isinstance(value, kind | None):
        raise WrongJsonField(name, kind)
    return value or kind()

"""Puzzles and lists as JSON or program code, such as `board = [['o', 'a']], words = ['oa']`."""

import re
from typing import Any

from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.letters import letters_of
from wordsearch.core.limits import (
    MAX_SIDE,
    MAX_TILE_LENGTH,
    check_grid_size,
    check_size,
    check_word_count,
)
from wordsearch.formats.puzzle_json import (
    parse_json,
    puzzle_of_document,
    text_field,
    words_of_values,
)
from wordsearch.formats.refusals import NoGrid, WrongJsonWords
from wordsearch.reader.account import Account, Role
from wordsearch.reader.exact.code_values import CodeValue, code_values
from wordsearch.reader.grid_layouts.joined_rows import with_tile
from wordsearch.reader.lines import lines_of
from wordsearch.reader.opened import OpenedPuzzle, WordList
from wordsearch.reader.refusals import WrongLetterCount

_GRID_NAMES = ("puzzle", "board", "grid", "matrix", "letters")
_FIELD_NAMES = {"word": ("word", "term", "answer"), "clue": ("clue", "hint", "definition")}
_SAMPLE = 2_000  # characters that tell what a text is

_STRING = r"""(?:"[^"\n]*+"|'[^'\n]*+'|[‘“][^’”\n]*+[’”])"""
_GAP = r"(?:\s|\#.*+|//.*+|/\*(?s:.*?)\*/)*+"  # white space and comments
_LIST_OF_STRINGS = rf"\[{_GAP}{_STRING}{_GAP}(?:,|{_STRING}|\]\W*+\Z)"
_LIST_OF_ROWS = rf"[\[{{]{_GAP}(?:[\[{{]\s*+(?:{_STRING}|\w++\s*+,|\w\s*+\])|list\()"
_ANY_LIST = f"(?:{_LIST_OF_STRINGS}|{_LIST_OF_ROWS})"
_GRID_NAME = f"(?i:{'|'.join(_GRID_NAMES)})"
_END_OF_KEY = r"""['"’”]?\s*+:\s*+"""

_JSON_OBJECT = re.compile(r'\{\s*+(?:"[^"\n]*+"\s*+:|\}\s*+\Z)')
_JSON_OBJECTS = re.compile(rf"\[\s*+{_JSON_OBJECT.pattern}")
_JSON_GRID = re.compile(rf'"{_GRID_NAME}"\s*+:\s*+\[')
_SURELY_CODE = re.compile(
    rf"""\A{_ANY_LIST} | \A\{{\s*+['"‘“]?\w++{_END_OF_KEY}[\['"‘“]
    | =\s*+(?:"{{3}}|'{{3}})\\?\n
    | WordSearch\(\s*+\d | (?i:words?)\s*+=\s*+[\[{{]?\s*+{_STRING}(?s:.*){_LIST_OF_ROWS}
    | {_LIST_OF_ROWS}(?s:.*)(?i:words?)\s*+=""",
    re.VERBOSE,
)
_ASSIGNED_LIST = re.compile(rf"(?:=|\w\(|{_GRID_NAME}{_END_OF_KEY})\s*+{_ANY_LIST}")
_WORD_LIST = re.compile(rf"{_GAP}(?:(?:\w++ )?(?!{_GRID_NAME}\b)\w++\s*+=\s*+)?{_LIST_OF_STRINGS}")
_OBJECT_WITH_WORDS = re.compile(rf"\{{[^][]*?(?i:words){_END_OF_KEY}{_LIST_OF_STRINGS}")
_GRID_KEY = re.compile(rf"{_GRID_NAME}{_END_OF_KEY}")
_PRINTED_ROWS = re.compile(r"\[[^][\n]*+\],?\s*+\[")  # a list to a line, and none around them
_FENCE = re.compile(r"(?m)^```\w*\r?$")
_LINE_OF_CODE = re.compile(r"""[][{}"'‘“;]|^\s*(?:#|//)""")
_CALL = re.compile(r"WordSearch\(\s*(\d{1,6}),\s*(\d{1,6}),\s*['\"](\w+)")


def is_literal(text: str) -> bool:
    """Tell whether a text is JSON or program code that may hold a grid."""
    sample = _trimmed(text[:_SAMPLE])
    if _PRINTED_ROWS.match(sample):
        return False
    if _JSON_OBJECT.match(sample) or _SURELY_CODE.search(sample):
        return True
    # A list of words may quote some code in a clue, but not in most of its lines.
    lines = [line for line in sample.splitlines() if line.strip()]
    of_code = [line for line in lines if _LINE_OF_CODE.search(line)]
    return 2 * len(of_code) > len(lines) and _ASSIGNED_LIST.search(sample) is not None


def is_word_literal(text: str) -> bool:
    """Tell whether a text is JSON or program code for a list of words.

    A list of strings could be the rows of a grid too, so `is_literal` also holds for that.
    """
    sample = _trimmed(text[:_SAMPLE])
    if _JSON_OBJECT.match(sample):
        return not _JSON_GRID.search(text)
    if _OBJECT_WITH_WORDS.match(sample):
        return not _GRID_KEY.search(text)
    return bool(_JSON_OBJECTS.match(sample) or _WORD_LIST.match(sample))


def is_json_object(text: str) -> bool:
    return _JSON_OBJECT.match(_trimmed(text[:_SAMPLE])) is not None


def is_json_puzzle(text: str) -> bool:
    return is_json_object(text) and _JSON_GRID.search(text) is not None


def read_literal(text: str) -> Job[OpenedPuzzle]:
    """Read a puzzle from our own JSON, another program's, or code."""
    check_size(len(text))
    if _JSON_OBJECT.match(_trimmed(text)):
        document = parse_json(_trimmed(text))
        account = _account_of_json(text, Role.ROW)
    else:
        document, account = yield from stage(_document_of_code(text), 0, 0.5)
    grid_name = next((name for name in _GRID_NAMES if isinstance(document.get(name), list)), "grid")
    rows = document.get(grid_name)
    if isinstance(rows, list):
        rows = yield from _rows_of_cells(rows, is_ours="version" in document)
    words = yield from _with_our_field_names(document.get(_words_name(document)))
    ours = document | {"grid": rows, "words": words}
    puzzle = yield from stage(puzzle_of_document(ours), 0.5, 1)
    return OpenedPuzzle(puzzle, names_rule=bool(document.get("rule")), account=account)


def read_word_literal(text: str) -> Job[WordList]:
    """Read a list of words or of objects with a word and a clue, or clues by their words."""
    check_size(len(text))
    title, trimmed = "", _trimmed(text)
    if _JSON_OBJECT.match(trimmed) or _JSON_OBJECTS.match(trimmed):
        values = parse_json(trimmed)
        account = _account_of_json(text, Role.WORD)
        if isinstance(values, dict):
            title, values = _title_and_words(values)
    else:
        lines = yield from lines_of(text)
        found = yield from stage(code_values("\n".join(lines)), 0, 0.5)
        words = _words_among(found)
        values = words.content if words else []
        account = yield from _account_of_code(lines, {Role.WORD: words})
    listed = yield from stage(words_of_values((yield from _with_our_field_names(values))), 0.5, 1)
    return WordList(listed.words, listed.clues, title, listed.repeats, account)


def _trimmed(text: str) -> str:
    return _FENCE.sub("", text.replace("\xa0", " ")).lstrip("\ufeff \t\r\n")


def _words_name(document: dict[str, Any]) -> str:
    """Name the field that holds the words: ours, or one such as `wordList`."""
    lists = (name for name, value in document.items() if isinstance(value, list))
    others = (name for name in lists if "word" in name.lower())
    return "words" if "words" in document else next(others, "words")


def _title_and_words(document: dict[str, Any]) -> tuple[str, list[Any]]:
    if isinstance(words := document.get(_words_name(document)), list):
        return text_field(document, "title"), words
    if "words" in document or not all(isinstance(clue, str) for clue in document.values()):
        raise WrongJsonWords
    return "", [{"word": word, "clue": clue} for word, clue in document.items()]


def _with_our_field_names(values: Any) -> Job[Any]:
    """Give objects such as `{"Term": …, "Hint": …}` a `word` and a `clue`."""
    if not isinstance(values, list):
        return values
    check_word_count(len(values))
    for _, batch in batches(values, 1_000):
        yield 0.5
        for value in batch:
            if isinstance(value, dict):
                theirs = {name.lower(): item for name, item in value.items()}
                for ours, names in _FIELD_NAMES.items():
                    value[ours] = next((theirs[name] for name in names if name in theirs), None)
    return values


def _rows_of_cells(rows: list[Any], is_ours: bool) -> Job[list[Any]]:
    """Cut the rows that are strings into cells."""
    check_grid_size(len(rows), 1)
    # Only we write a single column of tiles. Anyone else's [["cat"], ["dog"]] has joined rows.
    if not is_ours and all(map(_is_one_string, rows)):
        rows = [row[0] for row in rows]
    plain, tiled = [], []
    for row in rows:
        yield 0.5
        if not isinstance(row, str):
            plain.append(row)
            tiled.append(row)
            continue
        check_grid_size(len(rows), len(row) // (MAX_TILE_LENGTH + 2))  # before the slow cutting
        separated = re.sub("[,;|]", " ", row).split(maxsplit=MAX_SIDE)
        cells = separated if len(separated) > 1 else letters_of(row.strip())
        plain.append(cells)
        tiled.append(cells if len(separated) > 1 else with_tile(cells))
    widths = {len(row) for row in tiled if isinstance(row, list)}
    return tiled if len(widths) == 1 else plain


def _is_one_string(row: object) -> bool:
    return isinstance(row, list) and len(row) == 1 and isinstance(row[0], str) and len(row[0]) > 1


def _document_of_code(text: str) -> Job[tuple[dict[str, Any], Account]]:
    """Pick the grid and the words out of code, by their names or else by their order."""
    lines = yield from lines_of(text)
    code = "\n".join(lines)
    values = [value for value in (yield from code_values(code)) if value.name != "output"]
    if call := _CALL.search(code):
        rows, cols, run = int(call[1]), int(call[2]), call[3]
        if len(run) != rows * cols:
            raise WrongLetterCount(rows, cols, len(run))
        cut = [run[at : at + cols] for at in range(0, len(run), cols)]
        values.insert(0, CodeValue("grid", cut, call.start(), call.end()))
    lists = [value for value in values if isinstance(value.content, list)]
    if not lists:
        raise NoGrid
    grid = min(lists, key=lambda value: (value.name not in _GRID_NAMES, "word" in value.name))
    words = _words_among([value for value in values if value is not grid])
    # LeetCode writes a test case with one argument to a line, and no names.
    if not words and code[grid.end : values[-1].start].isspace():
        words = values[-1]
    listed = words.content if words else []
    document = {"grid": grid.content, "words": [listed] if isinstance(listed, str) else listed}
    return document, (yield from _account_of_code(lines, {Role.WORD: words, Role.ROW: grid}))


def _words_among(values: list[CodeValue]) -> CodeValue | None:
    named = [value for value in values if value.name.startswith("word")]
    lists = [value for value in values if isinstance(value.content, list)]
    return next(iter(named + lists), None)


def _account_of_json(text: str, role: Role) -> Account:
    """Give every line the one role, since JSON is read as a whole."""
    lines = text.splitlines()
    return Account(lines, [role if line.strip() else None for line in lines])


def _account_of_code(lines: list[str], used: dict[Role, CodeValue | None]) -> Job[Account]:
    """Give each line the role of the value that lies on it. Other code is passed over."""
    roles: list[Role | None] = []
    start = 0
    for _, batch in batches(lines, 2_000):
        yield 0.5
        for line in batch:
            role = Role.PASSED_OVER if any(map(str.isalnum, line)) else Role.SETTING
            for own_role, value in used.items():
                if value and value.start < start + len(line) and start < value.end:
                    role = own_role
            roles.append(role if line.strip() else None)
            start += len(line) + 1
    return Account(lines, roles)

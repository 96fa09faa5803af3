"""The lists and strings in a piece of program code, whatever its language."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_CELLS, check_word_count
from wordsearch.reader.refusals import NestedTooDeeply, UnclosedList

_TOKEN = re.compile(
    r"""
      (?P<name>\w{1,40})\s{0,9}[=:]
    | ["'‘“](?P<key>\w{1,40})["'’”]\s{0,9}:
    | (?P<comment>(?:\#|//).* | /\*(?s:.*?)(?:\*/|\Z))
    | (?P<noise>\w++\( | \[\])                     # a call, or the [] of a type
    | (?:"{3}|'{3})(?P<block>[^"']*+)(?:"{3}|'{3})
    | "(?P<double>(?:[^"\\\n]|\\.)*+)"
    | '(?P<single>(?:[^'\\\n]|\\.)*+)'
    | (?P<unclosed>["'](?:[^\\\n]*+\\["'])++)      # or each escaped quote is tried in turn
    | [‘“](?P<curly>[^’”\n]{0,999}+)[’”]
    | (?P<open>[\[{]) | (?P<close>[\]}])
    | (?P<bare>\w++)
    """,
    re.VERBOSE,
)
_BRACES_AS_LISTS = re.compile(r"=[^=]{0,30}\{\s*\{")  # as in Java and C
_DEEPEST = 4


@dataclass
class CodeValue:
    """A list or a string that is not inside a list."""

    name: str  # what it is assigned to, in lower case
    content: str | list[Any]
    start: int  # where it lies in the code
    end: int


def code_values(code: str) -> Job[list[CodeValue]]:
    """List the outermost lists and strings. A string in triple quotes is the list of its lines."""
    values: list[CodeValue] = []
    open_lists: list[list[Any]] = []
    name = ""
    braces_are_lists = _BRACES_AS_LISTS.search(code[:2_000]) is not None
    for count, token in enumerate(_TOKEN.finditer(code)):
        if count % 2_000 == 0:
            check_word_count(count - 2 * MAX_CELLS)
            yield token.start() / len(code)
        kind = token.lastgroup or ""
        is_idle_brace = token[0] in ("{", "}") and not braces_are_lists
        if kind in ("comment", "noise", "unclosed") or is_idle_brace:
            continue
        if kind in ("name", "key"):
            name = token[kind].lower()
        elif kind == "close":
            if open_lists:
                open_lists.pop()
                values[-1].end = token.end()
        elif kind != "bare" or open_lists:
            content: Any = _content(kind, token[kind])
            if open_lists:
                open_lists[-1].append(content)
            else:
                values.append(CodeValue(name, content, token.start(), token.end()))
                name = ""
            if kind == "open":
                open_lists.append(content)
                if len(open_lists) > _DEEPEST:
                    raise NestedTooDeeply
    if open_lists:
        raise UnclosedList
    return values


def _content(kind: str, text: str) -> str | list[str]:
    if kind == "open":
        return []
    if kind == "block":
        return [line.strip() for line in text.strip().splitlines()]
    if "\\" in text:
        with suppress(ValueError):  # an escape that JSON lacks stays as it was typed
            return str(json.loads('"{}"'.format(text.replace("\\'", "'"))))
    return text

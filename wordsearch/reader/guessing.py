"""The first look at a text in no fixed form: its head, its rule and its likeliest grid."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.formats.head_lines import Head, read_head
from wordsearch.reader.account import Choices
from wordsearch.reader.grid_layouts.finding import END_LINES, FoundGrid, find_grid
from wordsearch.reader.grid_layouts.layout import GridLayout
from wordsearch.reader.line_kinds import Kind, bare, kind_of
from wordsearch.reader.lines import chosen_roles, lines_of
from wordsearch.reader.own_pages import (
    bending_line,
)
from wordsearch.reader.sheet_labels import Reworded, in_english

WORDS_TRIED = 20  # of a list, to tell whether they lie in a grid
_MOST_LINES_ON_A_SHEET = 800


class Guess(NamedTuple):
    """A text in which the likeliest grid has been looked for."""

    typed: list[str]
    lines: list[str]  # the same, but with the labels of a sheet of ours in English
    worded_in: str  # the language of those labels
    choices: Choices
    head: Head  # lines such as "Rule: four"
    rule: Rule
    found: FoundGrid | None
    bending_at: int | None  # the line that says that words bend, if it decides the rule


def guess(text: str, choices: Choices, rule: Rule) -> Job[Guess]:
    typed = yield from lines_of(text)
    chosen = yield from chosen_roles(typed, choices)
    lines, worded_in = _with_labels_in_english(typed, chosen)
    head = {label: line for label, line in read_head(lines)[0].items() if line.at not in chosen}
    bending_at = None
    if "rule" not in head:
        head.pop("directions", None)  # they are for the pupil
        bending_at = bending_line(emptied(lines, chosen))
        rule = rule if bending_at is None else Rule.BOGGLE
    elif (named := head["rule"].value.lower()) in list(Rule):
        rule = Rule(named)
    found = yield from find_grid(emptied(lines, (line.at for line in head.values())), chosen, rule)
    return Guess(typed, lines, worded_in, choices, head, rule, found, bending_at)


def _with_labels_in_english(typed: list[str], chosen: Collection[int]) -> Reworded:
    """Reword the first page's labels, but for lines that the user has given another role."""
    top, language = in_english(typed[:_MOST_LINES_ON_A_SHEET])
    top = [typed[at] if at in chosen else line for at, line in enumerate(top)]
    return Reworded(top + typed[len(top) :], language)


def lines_around(layout: GridLayout, lines: Sequence[str]) -> list[str]:
    """Return the lines with only the words beside each row in its place."""
    rest = list(lines)
    for row in layout.rows:
        rest[row.line.at] = row.aside
    is_all_quoted = layout.rows[0].line.text.startswith('"')
    for at, line in enumerate(rest[:END_LINES]):
        # These quotes are a spreadsheet's, and do not keep a word whole.
        if line.startswith('"') and line.endswith('"') and line.count('"') == 2:
            is_label = is_all_quoted and kind_of(bare(line)) is not Kind.TEXT
            if is_label or line.count(",") > 1:
                rest[at] = bare(line)
    return rest


def emptied(lines: Sequence[str], indices: Iterable[int]) -> list[str]:
    """Empty some lines, so that the others keep their numbers."""
    rest = list(lines)
    for at in indices:
        rest[at] = ""
    return rest

"""How well a layout explains a list: words that look like words, and lie in the grid."""

import re
from collections.abc import Container, Sequence
from statistics import fmean
from typing import NamedTuple

from wordsearch.formats.word_entries import CluedWord
from wordsearch.reader.account import Role
from wordsearch.reader.kinds import Kind, Line, case_of, is_quoted
from wordsearch.reader.list_layout import ListLayout, RoleGiver
from wordsearch.reader.list_proposals import columns_of
from wordsearch.reader.pieces import is_marked, one_word, words_in
from wordsearch.reader.separators import CLUE_MARK, DELIMITERS, WIDE_GAP, Separator
from wordsearch.reader.vocabulary import LANGUAGE, SMALL_WORD, role_named
from wordsearch.reader.wordliness import wordliness

_WORTH_OF_ROLE = {Role.PASSED_OVER: 0.6, Role.CLUE: 0.7, Role.TITLE: 0.9, Role.SETTING: 1}
_MOST_GROUPS = 4  # more lines such as "Big: large, huge, vast" are words with clues


class Scored(NamedTuple):
    layout: ListLayout
    score: float  # about 1 for each line that is well explained
    entries: list[list[CluedWord]]  # of each line of the sample

    def lead_over(self, rival: "Scored") -> float | None:
        """Return the lead for each line that the two read differently, if there is one."""
        differing = sum(a != b for a, b in zip(self.entries, rival.entries, strict=True))
        return (self.score - rival.score) / differing if differing else None


def scored(sample: Sequence[Line], layout: ListLayout) -> Scored:
    roles = list(RoleGiver(layout).roles(sample))
    whole = [list(layout.entries(line.text)) if role is Role.WORD else [] for line, role in roles]
    entries = whole
    score = 0.0
    if layout.splits_phrases:
        entries = [split_phrases(some, layout.habits.found) for some in whole]
        score -= _cost_of_splitting(whole) * sum(
            a != b for a, b in zip(whole, entries, strict=True)
        )
    filled = [some for some in entries if some]
    score += sum(_WORTH_OF_ROLE.get(role, 0) for _, role in roles)
    score += sum(_worth_of_entries(some, layout, len(filled)) for some in filled)
    score += len(filled) * (_worth_of_columns(sample, layout) - _cost_of_repeats(filled))
    return Scored(layout, score, entries)


def split_phrases(entries: Sequence[CluedWord], whole: Container[str]) -> list[CluedWord]:
    """Cut each phrase into its words, but not one that is known to be `whole`."""
    return [
        (part, clue)
        for word, clue in entries
        for part in ([word] if clue or word in whole else parts_of(word))
    ]


def parts_of(phrase: str) -> list[str]:
    return [part for part in re.split(r"[\s/・,;]+", phrase) if part]


def _worth_of_entries(entries: list[CluedWord], layout: ListLayout, lines: int) -> float:
    found, words = layout.habits.found, [word for word, _ in entries]
    in_grid = [word in found for word in words]
    looks = [1 if word in found else wordliness(word) for word in words]
    if layout.splits_phrases and len(words) > 1:
        are_small = [word not in found and SMALL_WORD.fullmatch(word) for word in words]
        looks = [0 if is_small else look for look, is_small in zip(looks, are_small, strict=True)]
    # Half of a phrase may lie in the grid by chance, so a share counts for less than its size.
    worth = (3 * fmean(looks) + min(looks)) / 4 + fmean(in_grid) ** 2
    return worth + fmean(_worth_of_clue(word, clue, found, lines) for word, clue in entries)


def _worth_of_clue(word: str, clue: str, found: frozenset[str], lines: int) -> float:
    if not clue:
        return 0
    items = list(words_in(clue))
    if (
        items
        and 2 * sum(item in found for item in items) >= len(items)
        and clue.lower() != word.lower()
    ):
        return -1
    if (is_marked(clue) and "__" not in clue) or clue.count(" - ") > 1:
        return -0.5
    if len(items) > 1 and sum(" " in item for item in items) < len(items) / 3:
        is_group = case_of(word) != "a" and len(items) > 2 and lines <= _MOST_GROUPS
        return -0.25 if is_group else -0.05 if len(items) > 2 else -0.12
    if clue.count(" ") > max(word.count(" "), 1):
        return 0.25
    return 0.08 if case_of(clue) == case_of(word) and " " not in clue else 0.15


def _worth_of_columns(sample: Sequence[Line], layout: ListLayout) -> float:
    """Return what the columns' roles add to each line."""
    roles = layout.columns
    if len(roles) == 1:
        return 0
    worth = 0.001  # of two equal layouts, the one with columns gives the user more say
    for role, name in zip(roles, layout.names, strict=False):
        named = role_named(name)
        if not named and role is Role.WORD and Role.WORD in map(role_named, layout.names):
            worth -= 0.3
        if named and role in (Role.WORD, Role.CLUE):
            worth += 0.5 if named is role else -0.3
    columns = columns_of(sample, layout)
    unused = [
        cells
        for at, cells in enumerate(columns)
        if roles[at] is Role.PASSED_OVER and not role_named("".join(layout.names[at : at + 1]))
    ]
    # Tags would repeat themselves, and notes would be long.
    if any(
        len(set(cells)) > 0.8 * len(cells) and min(cell.count(" ") for cell in cells) < 3
        for cells in unused
    ):
        worth -= 0.2
        if Role.CLUE in roles and fmean(map(wordliness, columns[roles.index(Role.CLUE)])) > 0.7:
            worth -= 0.15  # three or more columns of words are all words
    worth -= sum(fmean(one_word(cell) in layout.habits.found for cell in cells) for cells in unused)
    if Role.CLUE in roles and Role.WORD in roles[roles.index(Role.CLUE) :]:
        worth -= 0.18
    if Role.CLUE in roles and len(roles) > 2 and max(map(len, columns[roles.index(Role.CLUE)])) < 3:
        worth -= 0.4  # a level or a code
    is_for_clues = layout.separator.mark not in (*DELIMITERS, WIDE_GAP)
    if roles.count(Role.WORD) > 1 and (is_for_clues or any(map(LANGUAGE.fullmatch, layout.names))):
        worth -= 0.3
    if layout.separator.mark == CLUE_MARK and roles == (Role.WORD, Role.CLUE):
        worth += 2 * any(is_quoted(line.text) and line.text[-1] != '"' for line in sample)
    if layout.separator.mark in (",", ";") and Role.CLUE in roles:
        widest = Separator(layout.separator.mark, len(roles) + 1)
        rows = [widest.cells(line.text) for line in sample if line.kind is Kind.TEXT]
        wrapped = sum(_are_wrapped_words(row, len(roles)) for row in rows)
        worth -= 0.6 * wrapped / max(len(rows), 1) * (not layout.separator.between_rows)
    if layout.separator.between_rows:
        worth += 0.1
    return worth


def _are_wrapped_words(cells: list[str], width: int) -> bool:
    """Tell whether a row has too many cells because it is a list of words, and not for a clue."""
    firsts = [cell.partition(" ")[0] for cell in cells[width:]]
    return (
        bool(firsts) and " " not in cells[width - 1] and not any(map(SMALL_WORD.fullmatch, firsts))
    )


def _cost_of_repeats(entries: list[list[CluedWord]]) -> float:
    """Return a cost for each line if words or clues repeat, as a column of tags does."""
    words = [word for some in entries for word, _ in some]
    clues = [clue for some in entries for _, clue in some if clue]
    return sum(0.5 * (1 - len(set(texts)) / len(texts)) for texts in (words, clues) if texts)


def _cost_of_splitting(entries: list[list[CluedWord]]) -> float:
    """Return the cost for each line, which is high where most words stand alone."""
    words = [word for some in entries for word, _ in some]
    if len(words) < 2:
        return 0.2
    return 0.3 + 0.4 * fmean(" " not in word for word in words)

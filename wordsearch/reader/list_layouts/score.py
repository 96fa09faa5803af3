"""How well a layout explains a list: its words look like words, and lie in the grid."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from wordsearch.core.notes import without_note
from wordsearch.formats.word_entries import CluedWord
from wordsearch.reader.account import Role
from wordsearch.reader.line_kinds import Case, Line, case_of
from wordsearch.reader.list_layouts.column_score import worth_of_columns
from wordsearch.reader.list_layouts.layout import ListLayout
from wordsearch.reader.list_layouts.pieces import parts_of, words_in
from wordsearch.reader.list_layouts.roles import RoleGiver
from wordsearch.reader.list_layouts.separators import BEFORE_CLUE, PUNCTUATION
from wordsearch.reader.list_layouts.wordliness import wordliness
from wordsearch.reader.markers import has_marker
from wordsearch.reader.telltales import SMALL_WORD
from wordsearch.reader.weighing import mean, share

# A line of plain words is worth 1, and 2 if they lie in the grid.
_WORTH_OF_OTHER_LINES = {Role.SETTING: 1, Role.TITLE: 0.9, Role.CLUE: 0.7, Role.PASSED_OVER: 0.6}
_LONGEST_LONE_PHRASE = 5  # words
_MOST_GROUPS = 4  # more lines such as "Big: large, huge, vast" are words with clues


class Scored(NamedTuple):
    layout: ListLayout
    score: float
    entries: list[list[CluedWord]]  # of each line of the sample

    def lead_over(self, rival: "Scored") -> float | None:
        """Return the lead for each line that the two read differently, if there is one."""
        differing = _count_differing(self.entries, rival.entries)
        return (self.score - rival.score) / differing if differing else None


def scored(sample: Sequence[Line], layout: ListLayout) -> Scored:
    roles = list(map(RoleGiver(layout).role_of, sample))
    entries = [
        list(layout.entries(line.text)) if role is Role.WORD else []
        for line, role in zip(sample, roles, strict=True)
    ]
    score = sum(_WORTH_OF_OTHER_LINES.get(role, 0) for role in roles)
    if layout.splits_phrases:
        whole, entries = entries, [split_phrases(some, layout.context.found) for some in entries]
        score -= _cost_of_splitting(whole) * _count_differing(whole, entries)
    lines = list(filter(None, entries))
    score += sum(_worth_of_line(line, layout, len(lines)) for line in lines)
    score += len(lines) * (worth_of_columns(sample, layout) - _cost_of_repeats(lines))
    return Scored(layout, score, entries)


def split_phrases(entries: Sequence[CluedWord], whole: Container[str]) -> list[CluedWord]:
    """Cut each phrase into its words, but not one that is known to be `whole`."""
    return [
        (part, clue)
        for word, clue in entries
        for part in ([word] if clue or word in whole else parts_of(word))
    ]


def _worth_of_line(entries: list[CluedWord], layout: ListLayout, line_count: int) -> float:
    found, was_split = layout.context.found, layout.splits_phrases and len(entries) > 1

    may_be_a_phrase = was_split and (line_count > 1 or len(entries) <= _LONGEST_LONE_PHRASE)

    def looks_of(word: str) -> float:
        if word in found:
            return 1
        return 0 if may_be_a_phrase and SMALL_WORD.fullmatch(word) else wordliness(word)

    looks = [looks_of(word) for word, _ in entries]
    in_grid = share(word in found for word, _ in entries)
    # Half of a phrase may lie in the grid by chance. Other words count even if some are missing.
    in_grid = in_grid**2 if was_split else bool(in_grid)
    clues = mean(_worth_of_clue(word, clue, layout, line_count) for word, clue in entries)
    return 0.75 * mean(looks) + 0.25 * min(looks) + in_grid + clues


def _worth_of_clue(word: str, clue: str, layout: ListLayout, line_count: int) -> float:
    """Return more the less a clue is like a word, and less than 0 if it is like several."""
    if not clue:
        return 0
    found, between, items = layout.context.found, layout.separator.between, list(words_in(clue))
    is_prose = any(" " in item and item not in found for item in items)
    is_found = share(item in found for item in items) >= (0.6 if is_prose else 0.5)
    is_meant = between == BEFORE_CLUE or clue.lower() == word.lower()
    if is_found and not (word in found and len(items) == 1 and is_meant):
        return -1 if len(clue) > 3 else -0.4  # a short one may lie there by chance
    is_between_dashes = clue.count(" - ") > (1 if line_count > 1 else 0)
    if is_between_dashes or (has_marker(clue) and "__" not in clue):
        return -0.5
    if len(items) > 1 and share(" " in item for item in items) < 1 / 3:
        if len(items) > 2 and case_of(word) is not Case.SMALL:  # as in "Pets: cat, dog, hen"
            return -0.25 if line_count <= _MOST_GROUPS or len(items) > 4 else -0.12
        return -0.12 if between in PUNCTUATION else 0.08  # "big: large, huge"
    if word in found and not is_found:
        return 0.25
    if without_note(clue).strip().count(" ") > max(word.count(" "), 1):
        return 0.25
    return 0.08 if case_of(clue) is case_of(word) and " " not in clue else 0.15


def _cost_of_repeats(lines: list[list[CluedWord]]) -> float:
    """Return a cost for each line if words or clues repeat, as a column of tags does."""
    words = [word for line in lines for word, _ in line]
    clues = [clue for line in lines for _, clue in line if clue]
    return sum(0.5 * (1 - len(set(texts)) / len(texts)) for texts in (words, clues) if texts)


def _cost_of_splitting(lines: list[list[CluedWord]]) -> float:
    """Return the cost for each line that is split, which is high where most words stand alone."""
    words = [word for line in lines for word, _ in line]
    return 0.2 if len(words) < 2 else 0.3 + 0.4 * share(" " not in word for word in words)


def _count_differing(some: list[list[CluedWord]], others: list[list[CluedWord]]) -> int:
    return sum(one != other for one, other in zip(some, others, strict=True))

"""A word list's layout, and what each line gives under it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from wordsearch.formats.word_entries import CluedWord
from wordsearch.reader.account import Role
from wordsearch.reader.kinds import Kind, Line, bare, case_of, is_quoted, is_sentence
from wordsearch.reader.pieces import (
    is_marked,
    is_only_a_mark,
    one_word,
    unmarked,
    without_html,
    words_in,
)
from wordsearch.reader.separators import CLUE_MARK, DELIMITERS, Separator
from wordsearch.reader.vocabulary import LEAD, TITLE_WORD
from wordsearch.reader.wordliness import wordliness

_NO_CLUE_YET = re.compile(r"(?::| [-–—=]) {0,9}$")


@dataclass(frozen=True)
class Habits:
    """What most lines of a list do. A line that does otherwise may be no entry."""

    gap: int = 0
    case: str = "a"
    are_marked: bool = False  # with numbers or bullets
    doubtful_marks: bool = False  # "1 cat" and "o cat" are marked too
    are_sentences: bool = False
    are_numbers: bool = False
    have_html: bool = False
    have_headings: bool = False  # the list begins with a line such as "Pets:"
    clues_below: bool = False  # each word's clue is the next line
    are_in_puzzle: bool = False  # the lines stood around a grid
    found: frozenset[str] = frozenset()  # the texts of the sample that lie in the grid


@dataclass(frozen=True)
class ListLayout:
    habits: Habits
    separator: Separator = field(default_factory=Separator)
    columns: tuple[Role, ...] = (Role.WORD,)
    names: tuple[str, ...] = ()  # the columns', from a header
    fixed: Mapping[int, Role] = field(default_factory=dict)  # by index: the head, and choices
    splits_phrases: bool = False

    @property
    def has_clues(self) -> bool:
        return Role.CLUE in self.columns

    def rows(self, text: str) -> Iterator[list[str]]:
        if self.separator.mark not in DELIMITERS:
            text = unmarked(text, self.habits.doubtful_marks)
        has_html = self.habits.have_html and not is_quoted(text)
        for cells in self.separator.rows(text):
            yield list(map(without_html, cells)) if has_html else cells

    def entries(self, text: str) -> Iterator[CluedWord]:
        """Yield the words of a line, each with its clue or an empty one."""
        marks, is_table = self.habits.doubtful_marks, self.separator.mark in DELIMITERS
        if not self.has_clues and (lead := LEAD.match(text)):
            yield from ((word, "") for word in words_in(text[lead.end() :], marks))
            return
        for cells in self.rows(text):
            if len(cells) == 1 and not (is_table and self.has_clues):
                cells[0] = unmarked(cells[0], marks and is_table)
                yield from ((word, "") for word in words_in(_NO_CLUE_YET.sub("", cells[0]), marks))
                continue
            is_marked_inside = (
                marks and is_table and not is_only_a_mark(next(filter(None, cells), ""))
            )
            by_role = list(zip(self.columns, cells, strict=False))
            clue = next((cell for role, cell in by_role if role is Role.CLUE), "")
            for role, cell in by_role:
                if role is not Role.WORD or not cell:
                    continue
                if self.has_clues or (is_table and f'"{cell}"' in text):
                    yield one_word(unmarked(cell, is_marked_inside)), clue
                else:
                    yield from (
                        (word, "")
                        for word in words_in(unmarked(cell, is_marked_inside), is_marked_inside)
                    )


class LineRole(NamedTuple):
    line: Line
    role: Role


@dataclass
class RoleGiver:
    """Gives the lines of a list their roles, from the top down."""

    layout: ListLayout
    last: Role | None = None
    has_begun: bool = False  # whether there has been a word
    is_in_answers: bool = False

    def roles(self, lines: Iterable[Line]) -> Iterator[LineRole]:
        for line in lines:
            role = self.layout.fixed.get(line.at) or self._role_of(line)
            if line.kind is not Kind.DRAWN:
                self.last = role
            if line.kind in (Kind.ANSWERS, Kind.LABEL):
                self.is_in_answers = line.kind is Kind.ANSWERS and role is not Role.WORD
            self.has_begun = self.has_begun or role is Role.WORD
            yield LineRole(line, role)

    def _role_of(self, line: Line) -> Role:
        if line.kind in (Kind.DRAWN, Kind.EXPORT_SETTING):
            return Role.SETTING
        if self.is_in_answers and line.kind is not Kind.LABEL:
            return Role.PASSED_OVER
        if line.kind is Kind.TEXT:
            return self._role_of_text(line)
        if self._is_an_entry_after_all(line):
            return Role.WORD
        if line.kind is Kind.TITLE:
            return Role.TITLE
        could_be_a_word = line.text.strip().isalpha() and self._has_usual_case(line)
        is_label = line.kind is Kind.LABEL and not could_be_a_word
        return Role.SETTING if is_label else Role.PASSED_OVER

    def _role_of_text(self, line: Line) -> Role:
        habits, text = self.layout.habits, bare(line.text)
        if habits.clues_below and self.last is Role.WORD:
            return Role.CLUE
        mark = self.layout.separator.mark
        if self.has_begun and not line.gap and self.layout.has_clues and mark in line.text:
            return Role.WORD
        if is_marked(line.text, habits.doubtful_marks) or is_quoted(line.text):
            return Role.WORD
        if text in habits.found or self._has_word_and_clue(line):
            return Role.WORD
        if self.layout.has_clues and self.last in (Role.WORD, Role.CLUE) and not line.gap:
            is_wrapped = habits.are_marked or (text[:1].islower() and wordliness(text) < 0.7)
            if is_wrapped and len(next(self.layout.rows(line.text))) == 1:
                return Role.CLUE
        if habits.are_sentences or LEAD.match(text):
            return Role.WORD
        parts = text.split()
        is_astray = habits.are_in_puzzle and len(parts) > 3 and habits.found.isdisjoint(parts)
        is_remark = line.gap and (is_astray or (parts[1:] and text[-1] in "!."))
        return (
            Role.PASSED_OVER if is_sentence(text) or (is_remark and "," not in text) else Role.WORD
        )

    def _is_an_entry_after_all(self, line: Line) -> bool:
        """Tell whether a line that looks like a label stands among the entries as one of them."""
        habits, text = self.layout.habits, bare(line.text)
        is_amid = self.last in (Role.WORD, Role.CLUE) and line.gap <= habits.gap
        if line.kind is Kind.NUMBER:
            return habits.are_numbers or text in habits.found or (is_amid and not habits.are_marked)
        if line.text.lstrip().startswith("#"):
            return False
        if habits.are_marked:
            return is_marked(line.text, habits.doubtful_marks)
        if self._has_word_and_clue(line):
            is_wordy = (
                line.kind is Kind.TITLE and text.count(" ") > 3 and not TITLE_WORD.search(text)
            )
            return is_amid or text[0].islower() or (is_wordy and self._has_usual_case(line))
        if line.kind in (Kind.TITLE, Kind.PROSE) or not self._has_usual_case(line):
            return False
        if ":" not in text:
            return is_amid or text[0].islower() or text in habits.found
        if self.layout.has_clues and self.layout.separator.mark == CLUE_MARK:
            return is_amid or text[0].islower()
        if habits.found:
            return text in habits.found and line.kind is not Kind.LABEL
        return is_amid and text.endswith(":") and not habits.have_headings

    def _has_word_and_clue(self, line: Line) -> bool:
        if not self.layout.has_clues:
            return False
        word, clue = next(self.layout.entries(line.text), ("", ""))
        if line.kind is Kind.TEXT:
            # An instruction may have commas too, but it stands first or apart.
            is_prose = is_sentence(line.text.strip()) and not self.layout.habits.are_sentences
            is_apart = line.gap or not self.has_begun
            return bool(clue) and not (is_prose and is_apart and line.text.startswith(f"{word}, "))
        return bool(clue) and _is_clue_of(word, clue)

    def _has_usual_case(self, line: Line) -> bool:
        return case_of(line.text) == self.layout.habits.case


def _is_clue_of(word: str, clue: str) -> bool:
    return wordliness(word) > 0.7 and not clue.startswith(("___", "http", "www."))

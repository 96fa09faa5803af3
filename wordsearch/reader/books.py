"""Many titled word lists in one text: propose ways to cut it, score them, read each list."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_SHEETS
from wordsearch.reader.account import NO_CHOICES, Account, Choices, Column, Role
from wordsearch.reader.book_layouts.by_lines import (
    in_paragraphs,
    under_headings,
    under_unmarked_headings,
)
from wordsearch.reader.book_layouts.in_tables import in_a_table
from wordsearch.reader.book_layouts.layout import BookLayout, Section
from wordsearch.reader.book_layouts.setting_lines import give_settings, part_settings
from wordsearch.reader.exact.literals import is_json_object
from wordsearch.reader.exact.saved_sets import is_saved
from wordsearch.reader.line_kinds import Kind, Line, classified
from wordsearch.reader.lines import check_line_count, chosen_roles, is_empty, lines_of
from wordsearch.reader.lists import words_of_lines
from wordsearch.reader.opened import Book, WordList
from wordsearch.reader.own_pages import holds_a_worksheet
from wordsearch.reader.quoted_cells import with_cells_joined
from wordsearch.reader.refusals import NoLists, PuzzlesForLists, TooManyLists

_LONGEST_TITLE = 200
_CLOSE = 0.1  # a table that reads the other way with less of a difference is a doubt
_MOST_DOUBTS = 3


def read_book(text: str, choices: Choices = NO_CHOICES) -> Job[Book]:
    texts = yield from lines_of(text)
    check_line_count(texts)
    if holds_a_worksheet(text) or (yield from is_saved(text)):
        raise PuzzlesForLists
    if is_json_object(text):
        raise NoLists
    joined = yield from with_cells_joined(texts)
    chosen = yield from chosen_roles(texts, choices)
    lines: list[Line] = []
    for start in range(0, len(texts), 200):
        yield 0
        lines += classified(joined.lines, start, start + 200)
    parted = yield from part_settings(lines, chosen)
    if all(line.kind is Kind.DRAWN for line in parted.others):
        raise NoLists
    layout, doubts = yield from _choose_layout(parted.others, chosen, choices)
    if len(layout.sections) > MAX_SHEETS:
        raise TooManyLists(MAX_SHEETS)
    give_settings(parted, layout)

    roles, lists = dict(layout.roles), []
    for done, section in enumerate(layout.sections):
        since, until = done / len(layout.sections), (done + 1) / len(layout.sections)
        listed = yield from stage(_read_section(section, choices), since, until)
        lists.append(listed)
        for at, role in zip(section.indices, listed.account.roles, strict=False):
            if role:
                roles[at] = Role.PASSED_OVER if role is Role.TITLE else role
    roles |= {line.at: Role.SETTING for line in lines if line.kind is Kind.DRAWN}
    roles |= {at: roles[first] for at, first in joined.moved.items() if not is_empty(texts[at])}

    doubts += dict.fromkeys(parted.doubts)
    doubts += dict.fromkeys(doubt for listed in lists for doubt in listed.account.doubts)
    account = Account(
        texts,
        list(map(roles.get, range(len(texts)))),
        layout.columns or max((listed.account.columns for listed in lists), key=_need_to_show),
        layout.lists_run,
        splits_phrases=any(listed.account.splits_phrases for listed in lists),
        doubts=tuple(doubts[:_MOST_DOUBTS]),
    )
    return Book(layout.title[:_LONGEST_TITLE], tuple(lists), account)


def _need_to_show(columns: Sequence[Column]) -> tuple[bool, int]:
    """Rank a list's columns. The account has room for one list's, and must name any not used."""
    return any(each.role is Role.PASSED_OVER and each.examples for each in columns), len(columns)


def _choose_layout(
    lines: Sequence[Line], chosen: Mapping[int, Role], choices: Choices
) -> Job[tuple[BookLayout, list[Choices]]]:
    """Return the best layout, and a doubt if its table reads about as well the other way."""
    ranked: list[tuple[float, BookLayout]] = []
    for proposals in (
        under_headings(lines, chosen),
        in_a_table(lines, chosen, choices),
        in_paragraphs(lines, chosen),
        under_unmarked_headings(lines, chosen),
    ):
        for layout in proposals:
            yield 0
            ranked.append((layout.score(), layout))
    ranked.sort(
        key=lambda pair: (bool(choices.lists_run and pair[1].lists_run), pair[0]), reverse=True
    )
    (top, best), *rivals = ranked
    doubts = [
        Choices(lists_run=other.lists_run)
        for score, other in rivals
        if best.lists_run and other.lists_run and top - score < _CLOSE
    ]
    return best, [*doubts, best.doubt] if best.doubt else doubts


def _read_section(section: Section, choices: Choices) -> Job[WordList]:
    is_from_a_table = not section.indices
    if is_from_a_table:  # its cells are all words, and the choice of columns was the table's
        cells = tuple((text.strip(), Role.WORD) for text in section.texts)
        choices = Choices(lines=cells, splits_phrases=bool(choices.splits_phrases))
    listed = yield from words_of_lines(section.texts, choices, has_title=True)
    account = Account() if is_from_a_table else listed.account
    return replace(
        listed,
        title=section.title[:_LONGEST_TITLE],
        account=account,
        level=section.settings.get("level", ""),
        shape=section.settings.get("shape", ""),
        message=section.settings.get("message", ""),
    )

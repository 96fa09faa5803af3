"""Many titled word lists in one text: propose ways to cut it, score them, read each list."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_SHEETS, check_word_count
from wordsearch.reader.account import NO_CHOICES, Account, Choices, Role
from wordsearch.reader.book_layouts import BookLayout, Section, in_paragraphs, under_headings
from wordsearch.reader.book_tables import in_a_table
from wordsearch.reader.kinds import Kind, Line, case_of, classified
from wordsearch.reader.lines import is_empty, lines_of
from wordsearch.reader.lists import chosen_roles, words_of_lines
from wordsearch.reader.opened import Book, WordList
from wordsearch.reader.pieces import words_in
from wordsearch.reader.refusals import NoLists, TooManyLists
from wordsearch.reader.separators import CLUE_MARK, Separator, with_cells_joined
from wordsearch.reader.vocabulary import TITLE_WORD
from wordsearch.reader.wordliness import wordliness

_LONGEST_TITLE = 200
_SCORED = 30  # lists of a layout, and lines of each
_CLOSE = 0.1  # a table that reads the other way with less of a difference is a doubt

Proposer = Callable[[Sequence[Line], Mapping[int, Role]], Iterator[BookLayout]]


def read_book(text: str, choices: Choices = NO_CHOICES) -> Job[Book]:
    texts = yield from lines_of(text)
    check_word_count(len(texts) - texts.count("") - 1_000)
    joined, moved = yield from with_cells_joined(texts)
    chosen = yield from chosen_roles(texts, choices)
    lines: list[Line] = []
    for start in range(0, len(texts), 200):
        yield 0
        lines += classified(joined, start, start + 200)
    if all(line.kind is Kind.DRAWN for line in lines):
        raise NoLists

    layouts: list[BookLayout] = []
    proposers: list[Proposer] = [
        under_headings,
        partial(in_a_table, choices=choices),
        in_paragraphs,
    ]
    for propose in proposers:
        yield 0
        layouts += propose(lines, chosen)
    if choices.lists_run and any(layout.lists_run for layout in layouts):
        layouts = [layout for layout in layouts if layout.lists_run]
    ranked = sorted(((_score(layout), layout) for layout in layouts), key=lambda pair: -pair[0])
    top, layout = ranked[0]
    if len(layout.sections) > MAX_SHEETS:
        raise TooManyLists(MAX_SHEETS)

    roles: list[Role | None] = [None] * len(texts)
    for at, role in layout.roles.items():
        roles[at] = role
    lists = []
    for done, section in enumerate(layout.sections):
        job = _read_section(section, choices, roles)
        lists.append((yield from stage(job, *(n / len(layout.sections) for n in (done, done + 1)))))
    for line in lines:
        if line.kind is Kind.DRAWN:
            roles[line.at] = Role.SETTING
    for at, first in moved.items():
        roles[at] = None if is_empty(texts[at]) else roles[first]

    doubts = [
        Choices(lists_run=other.lists_run)
        for score, other in ranked[1:]
        if layout.lists_run and other.lists_run and top - score < _CLOSE
    ]
    doubts += dict.fromkeys(doubt for listed in lists for doubt in listed.account.doubts)
    columns = layout.columns or max((listed.account.columns for listed in lists), key=len)
    account = Account(texts, roles, columns, layout.lists_run, doubts=tuple(doubts[:3]))
    return Book(layout.title[:_LONGEST_TITLE], tuple(lists), account)


def _read_section(section: Section, choices: Choices, roles: list[Role | None]) -> Job[WordList]:
    """Read one list, and enter the roles of its lines."""
    if not section.indices:  # a table's cells are all words, and its columns are settled
        choices = Choices(lines=tuple((text.strip(), Role.WORD) for text in section.texts))
    listed = yield from words_of_lines(section.texts, choices, has_title=True)
    for at, role in zip(section.indices, listed.account.roles, strict=False):
        roles[at] = Role.PASSED_OVER if role is Role.TITLE else role
    account = listed.account if section.indices else Account()
    return replace(listed, title=section.title[:_LONGEST_TITLE], account=account)


def _score(layout: BookLayout) -> float:
    """Score lists of a usual length, each under a title that is unlike its words."""
    sections = layout.sections[:_SCORED]
    titles = [section.title for section in sections]
    is_single = len(sections) == 1
    return (
        fmean(map(_worth, sections))
        + layout.certainty
        + 0.5 * len(set(titles)) / len(titles)
        - 0.6 * is_single
    )


def _worth(section: Section) -> float:
    texts, title = section.texts[:_SCORED], section.title
    words = [
        word
        for text in texts
        for word in words_in(Separator(CLUE_MARK, 2).cells(text[:999])[0].partition("\t")[0])
    ]
    if not words:
        return 0
    holes = 0 if section.indices else texts.count("") / len(texts)
    unlike = fmean(
        case_of(title) != case_of(word) or title.count(" ") > word.count(" ") for word in words
    )
    of_title = 0.5 if TITLE_WORD.search(title) else -0.3 if title.islower() else 0.5 * unlike
    return (
        fmean(map(wordliness, words))
        + 0.1 * min(len(words), 5)
        + (0.3 + of_title if title else 0)
        - 3 * holes
    )

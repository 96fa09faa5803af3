"""The ways in which a text might be cut into a book's titled lists, by its lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby

from wordsearch.reader.account import Column, ListsRun, Role
from wordsearch.reader.kinds import Kind, Line, bare, is_sentence, title_of
from wordsearch.reader.pieces import is_marked
from wordsearch.reader.vocabulary import LEAD, TITLE_WORD

_BRACKETED = re.compile(r"\[([^][]{2,})\]")
_CELLS = re.compile(r'[,;]\S|"')  # a table's, since a typed title has a space after a comma
_BEFORE_A_CLUE = re.compile(":|\t| [-–—] ")
_ON_ONE_LINE = re.compile(r"([^\t]{1,200})(?::(?!\d\d)| [-–—]) *+((?:[^:]|:\d\d)*+)")


@dataclass
class Section:
    """One list of a book, still as text."""

    title: str
    texts: list[str] = field(default_factory=list)
    indices: list[int] = field(
        default_factory=list
    )  # of each text's line; none for a table's cells

    def add(self, line: Line) -> None:
        """Add a line, with the empty lines above it, which help to tell what it is."""
        self.texts += [""] * bool(line.gap and self.texts) + [line.text]
        self.indices += [line.at] * (len(self.texts) - len(self.indices))


@dataclass
class BookLayout:
    sections: list[Section]
    roles: dict[int, Role]  # of the lines that are in no section
    title: str = ""
    certainty: float = 0  # what explicit marks add to the score
    columns: tuple[Column, ...] = ()
    lists_run: ListsRun | None = None


def under_headings(lines: Sequence[Line], chosen: Mapping[int, Role]) -> Iterator[BookLayout]:
    """Propose a list under each marked heading, and for each line such as "Pets: cat, dog"."""
    layout = BookLayout([], {})
    preface: list[Line] = []
    has_clues = False  # then "cat: small, furry" is one more clue
    marked = [
        match[2] for line in lines[:200] if (match := _ON_ONE_LINE.fullmatch(line.text[:999]))
    ]
    are_lists = sum(map(_is_list, marked)) >= 0.7 * len(list(filter(str.strip, marked)))
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        is_free = line.at not in chosen
        one_line = _ON_ONE_LINE.fullmatch(line.text.strip()[:9_999]) if is_free else None
        is_list = (
            one_line
            and not has_clues
            and are_lists
            and _is_list(one_line[2])
            and not _CELLS.search(one_line[1])
        )
        is_a_clue = has_clues and not line.gap and layout.sections[-1].texts and line.text[0] != "#"
        is_free = is_free and not (is_a_clue and line.kind is Kind.TITLE)
        if chosen.get(line.at) is Role.TITLE or (
            is_free and _is_heading(line, following, lines[0])
        ):
            bracketed = _BRACKETED.fullmatch(bare(line.text))
            layout.sections.append(Section(bracketed[1] if bracketed else title_of(line.text)))
            layout.roles[line.at], has_clues = Role.TITLE, True
        elif one_line and is_list and not LEAD.match(line.text):
            layout.sections.append(Section(title_of(one_line[1]), [one_line[2]], [line.at]))
        elif not layout.sections:
            preface.append(line)
        else:
            layout.sections[-1].add(line)
            has_clues = bool(_BEFORE_A_CLUE.search(line.text)) or line.kind is not Kind.TEXT
    if layout.sections:
        layout.certainty = 0.8 if layout.sections[1:] else 0.4 if layout.roles else -0.4
        yield _with_preface(layout, preface)


def _is_list(text: str) -> bool:
    return re.search(r"[,;] ?\w", text) is not None


def _is_heading(line: Line, following: Line | None, first: Line) -> bool:
    text = bare(line.text)
    if line.kind is Kind.TITLE:
        return not line.text.startswith("title:") or bool(line.gap) or line is first
    if line.kind is Kind.LABEL:
        return line.text.startswith("#") and not text.endswith(":")
    if text.endswith(":") and line.kind is not Kind.PROSE:
        # "solution:" among small words is a word whose clue is still to come.
        return bool(line.gap or not text[0].islower() or first.text[:1].islower())
    is_underlined = following and following.kind is Kind.DRAWN and following.at == line.at + 1
    stands_above = is_underlined and (line.gap or line is first) and "|" not in line.text
    return bool(stands_above or _BRACKETED.fullmatch(text))


def _with_preface(layout: BookLayout, preface: Sequence[Line]) -> BookLayout:
    """Take what stands above the first list as the book's title, or else as a list without one."""
    texts = [line for line in preface if line.kind is Kind.TEXT and not is_sentence(line.text)]
    if len(texts) > 2 or any(line.text.count(",") > 1 for line in texts):
        layout.sections.insert(0, Section(""))
        for line in preface:
            layout.sections[0].add(line)
        layout.certainty -= 0.3
        return layout
    layout.roles |= {line.at: Role.PASSED_OVER for line in preface}
    if texts:
        layout.title, layout.roles[texts[0].at] = title_of(texts[0].text), Role.TITLE
    elif len(layout.sections) > 1 and not any(map(str.isalpha, "".join(layout.sections[0].texts))):
        layout.title = layout.sections.pop(0).title
    return layout


def in_paragraphs(lines: Sequence[Line], chosen: Mapping[int, Role]) -> Iterator[BookLayout]:
    """Propose a list for each paragraph, whose first line is its title."""
    lines = [line for line in lines if line.kind is not Kind.DRAWN]
    numbers = accumulate(line.gap > 0 or chosen.get(line.at) is Role.TITLE for line in lines)
    grouped = groupby(zip(numbers, lines, strict=True), key=lambda pair: pair[0])
    paragraphs = [[line for _, line in group] for _, group in grouped]
    yield _of_paragraphs(paragraphs, chosen)
    has_clues = [
        bool(_BEFORE_A_CLUE.search(line.text)) for lines in paragraphs[1:2] for line in lines
    ]
    is_second_titled = paragraphs[2:] or has_clues[:3] == [False, True, True]
    if is_second_titled and len(paragraphs[0]) < 3 and paragraphs[0][0].at not in chosen:
        layout = _with_preface(_of_paragraphs(paragraphs[1:], chosen), paragraphs[0])
        # Were the first line a list's title, the other titles would have space under them too.
        are_spaced = any(len(lines) == 1 and "," not in lines[0].text for lines in paragraphs[2:-1])
        layout.certainty += 0 if are_spaced or paragraphs[1][0].text.islower() else 0.45
        if layout.title:
            yield layout


def _of_paragraphs(paragraphs: Sequence[Sequence[Line]], chosen: Mapping[int, Role]) -> BookLayout:
    layout = BookLayout([], {})
    for paragraph in paragraphs:
        first, *rest = paragraph
        is_title = chosen.get(first.at) is Role.TITLE
        if not is_title and layout.sections and not layout.sections[-1].texts:
            rest = list(paragraph)  # a title may have space under it
        elif is_title or (first.at not in chosen and _could_be_title(first, rest)):
            layout.sections.append(Section(title_of(first.text)))
            layout.roles[first.at] = Role.TITLE
        else:
            rest = list(paragraph)
            is_prose = all(line.kind is Kind.PROSE or line.at in chosen for line in paragraph)
            if not (is_prose and layout.sections):
                layout.sections.append(Section(""))
        for line in rest:
            layout.sections[-1].add(line)
    return layout


def _could_be_title(line: Line, below: Sequence[Line]) -> bool:
    text = bare(line.text)
    is_one_of_them = not TITLE_WORD.search(text) and any(
        mark in text and any(mark in other.text for other in below[:2]) for mark in ("\t", ": ")
    )
    is_first_bullet = is_marked(text) and below and is_marked(below[0].text)
    return (
        text.count(",") < 2
        and line.kind is not Kind.PROSE
        and not (is_one_of_them or is_first_bullet)
    )

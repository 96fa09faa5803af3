"""Books whose lists stand under headings, on a line each, or in paragraphs."""

import re
from collections.abc import Iterator, Mapping, Sequence

from wordsearch.reader.account import Choices, Role
from wordsearch.reader.book_layouts.layout import BookLayout, Section
from wordsearch.reader.line_kinds import Kind, Line, bare, is_sentence, title_of
from wordsearch.reader.markers import has_marker, without_marker
from wordsearch.reader.telltales import LEAD, NUMBERED_TITLE, TITLE_WORD
from wordsearch.reader.weighing import share

Paragraph = list[Line]

_BRACKETED = re.compile(r"\[([^][]{2,})\]")
_TITLE_AND_REST = re.compile(r"([^\t]{1,200})(?::(?!\d\d)| [-–—]) *+((?:[^:]|:\d\d)++)")
_BETWEEN_WORDS = re.compile(r"[,;] ?\w")
_BETWEEN_CELLS = re.compile(r'[,;]\S|"')  # a typed title has a space after its comma
_BEFORE_A_CLUE = re.compile(":|\t| [-–—] ")


def under_headings(lines: Sequence[Line], chosen: Mapping[int, Role]) -> Iterator[BookLayout]:
    """Propose a list under each marked heading, and for each line such as "Pets: cat, dog"."""
    rests = [match[2] for line in lines[:200] if (match := _title_and_rest(line))]
    rests_are_lists = share(map(_BETWEEN_WORDS.search, rests)) >= 0.7
    layout, preface = BookLayout(), list[Line]()
    expects_clue = False  # then "cat: small, furry" is no list, and "Title: a name" no heading
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        is_amid_clues = expects_clue and not line.gap and bool(layout.sections[-1].texts)
        is_free = line.at not in chosen
        is_heading = is_free and _is_heading(line, following, lines[0], is_amid_clues)
        may_be_list = is_free and rests_are_lists and not expects_clue
        if is_heading or chosen.get(line.at) is Role.TITLE:
            bracketed = _BRACKETED.fullmatch(bare(line.text))
            title = bracketed[1] if bracketed else title_of(line.text)
            layout.sections.append(Section(title, title_at=line.at))
            layout.roles[line.at], expects_clue = Role.TITLE, True
        elif may_be_list and (section := _list_on_one_line(line)):
            layout.sections.append(section)
        elif layout.sections:
            layout.sections[-1].add(line)
            expects_clue = line.kind is not Kind.TEXT or bool(_BEFORE_A_CLUE.search(line.text))
        else:
            preface.append(line)
    if len(layout.sections) > 1:
        layout.bonus = 0.8
    elif layout.sections:
        layout.bonus = 0.4 if layout.roles else -0.4  # one such line may be a table's row
    if layout.sections:
        yield _with_preface(layout, preface, chosen)


def under_unmarked_headings(
    lines: Sequence[Line], chosen: Mapping[int, Role]
) -> Iterator[BookLayout]:
    """Propose headings that only their looks give away: "Week 2", capitals, or no bullet."""
    texts = [line for line in lines if line.kind is Kind.TEXT]
    markers = list(map(_kind_of_marker, texts))
    if markers[1:] and markers[0] != markers[1]:
        headings = {
            line.at for line, marker in zip(texts, markers, strict=True) if marker == markers[0]
        }
    elif texts[1:] and texts[0].text.isupper() and not texts[1].text.isupper():
        headings = {line.at for line in texts if line.text.isupper()}
    else:
        headings = {line.at for line in texts if NUMBERED_TITLE.match(line.text.strip())}
    if 1 < len(headings) <= len(texts) / 3 and not any(at + 1 in headings for at in headings):
        for layout in under_headings(lines, dict.fromkeys(headings, Role.TITLE) | dict(chosen)):
            layout.bonus = 0
            yield layout


def _kind_of_marker(line: Line) -> str:
    """Return a line's marker, with 1 for any number and a for any letter."""
    text = line.text.strip()
    marker = text.removesuffix(without_marker(text, bare_too=True))
    return re.sub("[a-z]+", "a", re.sub(r"\d+", "1", marker))


def _title_and_rest(line: Line) -> re.Match[str] | None:
    return _TITLE_AND_REST.fullmatch(line.text.strip()[:9_999])


def _list_on_one_line(line: Line) -> Section | None:
    match = _title_and_rest(line)
    if not match or LEAD.match(line.text) or _BETWEEN_CELLS.search(match[1]):
        return None
    words = line.text.strip()[match.start(2) :]
    return Section(title_of(match[1]), [words], [line.at]) if _BETWEEN_WORDS.search(words) else None


def _is_heading(line: Line, following: Line | None, first: Line, is_amid_clues: bool) -> bool:
    text, has_hash = bare(line.text), line.text.startswith("#")
    stands_apart = line.gap > 0 or line is first
    if line.kind is Kind.TITLE:
        return has_hash or stands_apart or not (is_amid_clues or text[0].islower())
    if line.kind is Kind.LABEL:
        return has_hash and not text.endswith(":")
    if text.endswith(":") and line.kind is not Kind.PROSE:
        # "solution:" among small words is a word whose clue is still to come.
        return stands_apart or not text[0].islower() or first.text[:1].islower()
    has_underline = following and following.kind is Kind.DRAWN and following.at == line.at + 1
    is_underlined = has_underline and stands_apart and "|" not in line.text
    return bool(is_underlined or _BRACKETED.fullmatch(text))


def _with_preface(
    layout: BookLayout, preface: Sequence[Line], chosen: Mapping[int, Role]
) -> BookLayout:
    """Take what stands above the first list as the book's title, or else as a list without one."""
    texts = [line for line in preface if line.kind is Kind.TEXT and not is_sentence(line.text)]
    texts = [line for line in texts if line.at not in chosen]
    has_words = any(chosen.get(line.at) is Role.WORD for line in preface)
    if has_words or len(texts) > 2 or any(line.text.count(",") > 1 for line in texts):
        layout.sections.insert(0, Section(""))
        for line in preface:
            layout.sections[0].add(line)
        layout.bonus -= 0.3
        return layout
    layout.roles |= {line.at: Role.PASSED_OVER for line in preface}
    first_is_empty = not any(map(str.isalnum, "".join(layout.sections[0].texts)))
    if texts:
        layout.title, layout.roles[texts[0].at] = title_of(texts[0].text), Role.TITLE
    elif first_is_empty and len(layout.sections) > 1:
        heading = layout.sections.pop(0)
        layout.title = heading.title
        layout.roles |= dict.fromkeys(heading.indices, Role.PASSED_OVER)
    return layout


def in_paragraphs(lines: Sequence[Line], chosen: Mapping[int, Role]) -> Iterator[BookLayout]:
    """Propose a list for each paragraph, and the same with the first as the book's title."""
    paragraphs: list[Paragraph] = []
    for line in lines:
        if line.kind is not Kind.DRAWN:
            if line.gap or not paragraphs or chosen.get(line.at) is Role.TITLE:
                paragraphs.append([])
            paragraphs[-1].append(line)
    layout = _of_paragraphs(paragraphs, chosen)
    titles = [line for line in lines if line.at in layout.roles and line.at not in chosen]
    if any(line.text.islower() for line in titles):
        layout.doubt = Choices(lines=tuple((line.text.strip(), Role.WORD) for line in titles))
    yield layout

    first, *rest = paragraphs
    if not rest or len(first) > 2 or first[0].at in chosen:
        return
    has_clue = [bool(_BEFORE_A_CLUE.search(line.text)) for line in rest[0][:3]]
    if len(rest) > 1 or has_clue == [False, True, True]:
        layout = _with_preface(_of_paragraphs(rest, chosen), first, chosen)
        # Were the first line a list's title, the other titles would have space under them too.
        others_stand_alone = any(len(p) == 1 and "," not in p[0].text for p in rest[1:-1])
        if not (others_stand_alone or rest[0][0].text.islower()):
            layout.bonus += 0.45
        if layout.title:
            yield layout


def _of_paragraphs(paragraphs: Sequence[Paragraph], chosen: Mapping[int, Role]) -> BookLayout:
    layout = BookLayout()
    for paragraph in paragraphs:
        first = paragraph[0]
        is_under_a_title = layout.sections and not layout.sections[-1].texts
        is_guessed_title = first.at not in chosen and not is_under_a_title and _has_title(paragraph)
        is_aside = all(line.kind is Kind.PROSE or line.at in chosen for line in paragraph)
        if is_guessed_title or chosen.get(first.at) is Role.TITLE:
            layout.sections.append(Section(title_of(first.text), title_at=first.at))
            layout.roles[first.at] = Role.TITLE
            paragraph = paragraph[1:]
        elif not layout.sections or not (is_under_a_title or is_aside):
            layout.sections.append(Section(""))
        for line in paragraph:
            layout.sections[-1].add(line)
    return layout


def _has_title(paragraph: Paragraph) -> bool:
    """Tell whether the first line is no entry like those below it."""
    text, below = bare(paragraph[0].text), [line.text for line in paragraph[1:3]]
    has_clue_too = any(between in text and between in "".join(below) for between in ("\t", ": "))
    has_marker_too = has_marker(text) and any(map(has_marker, below[:1]))
    is_entry = (
        text.count(",") > 1 or has_marker_too or (has_clue_too and not TITLE_WORD.search(text))
    )
    return not is_entry and paragraph[0].kind is not Kind.PROSE

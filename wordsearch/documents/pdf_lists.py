"""A block as lines of text: one entry to a line, or a table's rows with tabs between cells."""

import re
from dataclasses import replace
from itertools import pairwise

from wordsearch.core.letters import is_right_to_left
from wordsearch.documents.pdf_blocks import TextBlock
from wordsearch.documents.pdf_spans import Span, in_lines, mirrored
from wordsearch.documents.pdf_tables import is_drawn_by_column, table_rows
from wordsearch.documents.pdf_wrapping import (
    MARKED,
    Phrases,
    holds_clues,
    is_wrapped,
    line_lengths,
    unwrapped,
)
from wordsearch.reader.markers import BULLETS

_MARKER = re.compile(rf"\(?\d{{1,3}}[.)]?|[a-z][.)]|[{BULLETS}o*–-]|_+")
_WORD_AND_CLUE = re.compile(r"\S+(?: \S+){0,2}(?::| [-–—=]) ")
_BETWEEN_COMMAS = re.compile(r"(?:, [^\s,]+(?: [^\s,]+)?){3}$|,$")  # a list that runs on


def block_lines(block: TextBlock, *, has_grid: bool) -> list[str]:
    """Write a block in reading order. On a page that `has_grid`, a table may be its word bank."""
    columns = [strip.phrases for strip in block.strips]
    if is_right_to_left("".join(phrase.text for column in columns for phrase in column)):
        columns = [[mirrored(phrase) for phrase in column] for column in reversed(columns)]
    columns = _with_markers_joined([_one_to_a_line(column) for column in columns])
    columns, captions = _without_captions(columns)
    if _is_list(columns):
        lines = _entries(columns)
    elif has_grid and len(columns) > 2 and not _has_words_and_clues(columns):
        lines = [cell for cells in zip(*table_rows(columns), strict=True) for cell in cells if cell]
    else:
        lines = ["\t".join(row).rstrip("\t") for row in table_rows(columns)]
    for caption in captions:
        lines += ["", *(phrase.text for phrase in caption)]
    return lines


def _one_to_a_line(column: Phrases) -> Phrases:
    """Join the phrases that share a line of a column, as a justified line's may."""
    return [
        replace(line[-1], text=" ".join(phrase.text for phrase in line), left=line[0].left)
        for line in in_lines(column)
    ]


def _with_markers_joined(columns: list[Phrases]) -> list[Phrases]:
    """Join each column of numbers or bullets to the column of entries that follows it."""
    joined: list[Phrases] = []
    for column in columns:
        if joined and all(_MARKER.fullmatch(phrase.text) for phrase in joined[-1]):
            joined[-1] = _one_to_a_line([*map(_as_typed, joined[-1]), *column])
        else:
            joined.append(column)
    return joined


def _as_typed(marker: Span) -> Span:
    """Write a marker so that it cannot be taken for a part of its entry, as in "1 Kings"."""
    if marker.text.isdigit():
        return replace(marker, text=f"{marker.text}.")
    return replace(marker, text="•") if marker.text == "o" else marker


def _without_captions(columns: list[Phrases]) -> tuple[list[Phrases], list[Phrases]]:
    """Set apart a line or two in other type that stands beside a list, as under a QR code."""
    longest = max(columns, key=len)
    kept, captions = [], []
    for column in columns:
        is_alone = len(column) == 1 or 2 * len(column) < len(longest)
        if is_alone and len(column) <= 2 and not column[-1].is_sized_like(longest[-1]):
            captions.append(column)
        else:
            kept.append(column)
    return kept, captions


def _is_list(columns: list[Phrases]) -> bool:
    """Tell a list, which may be set in columns, from a table."""
    if len(columns) == 1 or all(map(_is_marked, columns)):
        return True
    if len(columns) == 2 and len(columns[0]) == len(columns[1]) and _has_words_and_clues(columns):
        return False
    return max(map(len, columns)) > 1 and is_drawn_by_column(columns)


def _is_marked(column: Phrases) -> bool:
    return 4 * sum(bool(MARKED.match(phrase.text)) for phrase in column) >= len(column)


def _has_words_and_clues(columns: list[Phrases]) -> bool:
    return len(set(map(holds_clues, columns))) > 1


def _entries(columns: list[Phrases]) -> list[str]:
    entries: list[Phrases] = []
    for column, line_length in zip(columns, line_lengths(columns), strict=True):
        entries.append([column[0]])
        for before, phrase in pairwise(column):
            if _goes_on(entries[-1], phrase, is_wrapped(before, phrase, line_length)):
                entries[-1].append(phrase)
            else:
                entries.append([phrase])
    texts = list(map(unwrapped, entries))
    return _in_numbered_order(texts) if len(columns) > 1 else texts


def _goes_on(entry: Phrases, phrase: Span, follows_full_line: bool) -> bool:
    """Tell whether a phrase is the next line of an entry, and not the start of another."""
    first, last = entry[0], entry[-1]
    if MARKED.match(phrase.text):
        return False
    is_indented = phrase.left > first.left + phrase.size / 2
    if MARKED.match(first.text):
        return is_indented or (follows_full_line and holds_clues([last]))
    if _WORD_AND_CLUE.match(phrase.text) or not follows_full_line:
        return False
    if _WORD_AND_CLUE.match(first.text) or _BETWEEN_COMMAS.search(last.text[-80:]):
        return True
    return last.text.count(" ") >= 4 and (phrase.text[0].islower() or is_indented)


def _in_numbered_order(entries: list[str]) -> list[str]:
    """Sort a list whose numbers run across its columns."""
    by_number = {}
    for entry in entries:
        if (marked := MARKED.match(entry)) and marked[1]:
            by_number[int(marked[1])] = entry
    if len(by_number) < len(entries):
        return entries
    return [by_number[number] for number in sorted(by_number)]

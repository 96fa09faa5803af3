"""A line read as a row with spaces or delimiters between its cells."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from wordsearch.core.wildcards import QUESTION_MARKS
from wordsearch.formats.fields import fields_of
from wordsearch.reader.grid_layouts.rows import (
    LONGEST_ROW,
    Row,
    Spacing,
    as_spaces,
    is_letter,
    is_letter_or_number,
    is_number,
    is_tile,
    plain_text,
)
from wordsearch.reader.line_kinds import Line
from wordsearch.reader.weighing import share

Token = re.Match[str]

_FEWEST_BESIDE_WORDS = 3  # letters in a line that has words too
_MOST_CUT_OFF = 3  # short tokens that may be a word and its marker
_STAND_INS = {"·", ".", *QUESTION_MARKS}  # for a gap, or for a letter that is not known
_PRINTED_LIST = re.compile(r"\s*+[\[({]++\s*+'.{1,3}'.*[\])}][,;]?\s*")  # ['A', 'B'],
_EMPHASIS = re.compile(r"(?<=\w)[*\])]++|(?<![*\[(])[*\[(]++(?=\w)")  # **A**, [A] or (A)


def separated_row(line: Line, any_tiles: bool = False) -> Row | None:
    """Read a line as cells. Most must be single letters, unless `any_tiles` are allowed."""
    is_one_word = len(line.text) > 2 and line.text.isascii() and line.text.isalnum()
    if is_one_word or len(line.text) > LONGEST_ROW:
        return None
    text = plain_text(line)
    if _PRINTED_LIST.fullmatch(text):
        text = re.sub(r"[][(){}']", "", text).rstrip(",; ")
    text = _EMPHASIS.sub(as_spaces, text)
    delimiter = _delimiter_of(text)
    fields = fields_of(text, delimiter)
    filled = list(filter(None, fields))
    # The tip of a spaced shape may be one letter between borders, or after its row's number.
    is_padded = (delimiter == "|" or "  " in text) and len(fields) <= 3
    is_tip = is_padded and sum(not is_number(field) for field in filled) == 1
    if len(fields) > 1 and not is_tip:
        are_cells = " " not in "".join(filled) if any_tiles else _are_cells(filled)
        if are_cells or _have_cells_among_words(filled):
            return Row(line, Spacing.DELIMITED, fields)
    return _spaced_row(line, text.replace(delimiter, "\t"), any_tiles)


def tip_beside_words(line: Line, neighbour: Row) -> Row | None:
    """Read a line with words beside just a letter or two, which stand over the neighbour's."""
    if len(line.text) > LONGEST_ROW:
        return None
    if neighbour.spacing is Spacing.DELIMITED:
        fields = fields_of(line.text, _delimiter_of(neighbour.line.text))
        pairs = zip(fields, neighbour.cells, strict=False)
        is_tip = any(all(map(_is_of_an_alphabet, pair)) for pair in pairs)
        return Row(line, Spacing.DELIMITED, fields) if is_tip else None
    start = len(neighbour.outline) - len(neighbour.outline.lstrip())
    end = len(neighbour.outline.rstrip())
    cells = line.text[max(start - 1, 0) : end + 1].split()
    if neighbour.aside and cells and all(map(_is_of_an_alphabet, cells)):
        return _with_aside(line, line.text, cells, start, end)
    return None


def _spaced_row(line: Line, text: str, any_tiles: bool) -> Row | None:
    tokens = list(re.finditer(r"\S+", text))
    run = tokens if any_tiles else _run_of_cells(tokens)
    cells = [token[0] for token in run]
    if not cells or not (any_tiles or _are_cells(cells, has_words=len(run) < len(tokens))):
        return None
    return _with_aside(line, text, cells, run[0].start(), run[-1].end())


def _with_aside(line: Line, text: str, cells: list[str], start: int, end: int) -> Row:
    """Make a spaced row of a stretch of a text. All the rest is beside it."""
    aside = "\t".join(filter(None, [text[:start].strip(), text[end:].strip()]))
    outline = " " * start + text[start:end] if aside else text
    return Row(line, Spacing.SPACED, cells, aside, outline.replace("\t", " "))


def _run_of_cells(tokens: list[Token]) -> list[Token]:
    """Return the longest run of short tokens, without a short word or a marker at either end."""
    runs = [list(run) for are, run in groupby(tokens, lambda token: is_tile(token[0])) if are]
    run = max(runs, key=len, default=[])
    if len(run) <= _FEWEST_BESIDE_WORDS:
        return run
    following = tokens[tokens.index(run[-1]) + 1 :]
    runs_into_word = bool(following) and _gap((run[-1], following[0])) == " "  # as "o clock" does
    return _without_words_at_ends(_cut_at_wide_gaps(run, runs_into_word))


def _cut_at_wide_gaps(run: list[Token], runs_into_word: bool) -> list[Token]:
    """Cut off a few tokens at either end that stand apart and belong to a word."""
    gaps = list(map(_gap, pairwise(run)))
    usual = Counter(gaps).most_common(1)[0][0]
    wide = [at for at, gap in enumerate(gaps, 1) if gap != usual and len(gap) >= len(usual)]
    start, end = 0, len(run)
    for at in wide:
        before, after = run[:at], run[at:]
        if len(before) <= _MOST_CUT_OFF <= len(after) and not start and _has_word(before):
            start = at
        if len(after) <= _MOST_CUT_OFF <= len(before) and (runs_into_word or _has_word(after)):
            end = at
    return run[start:end]


def _without_words_at_ends(run: list[Token]) -> list[Token]:
    """Drop tokens of three letters at either end. Between other cells, they could be tiles."""
    cells = [at for at, token in enumerate(run) if len(token[0]) < 3 or not _has_word([token])]
    return run[cells[0] : cells[-1] + 1] if cells else []


def _are_cells(tokens: Sequence[str], has_words: bool = False) -> bool:
    """Tell whether tokens are mostly letters, and enough of them if there are words too."""
    if not all(map(is_tile, tokens)) or share(map(is_letter_or_number, tokens)) < 0.5:
        return False
    if has_words or any(t.isalpha() and not is_letter(t) and t.lower() != "qu" for t in tokens):
        letters = [t for t in tokens if is_letter(t) and (t[0].isalpha() or t in _STAND_INS)]
        return len(letters) >= _FEWEST_BESIDE_WORDS
    return True


def _have_cells_among_words(fields: Sequence[str]) -> bool:
    """Tell whether three fields in a row are letters, or the numbers of the first columns."""
    return any(
        "".join(three) in ("012", "123") or all(is_letter(f) and not f.isdigit() for f in three)
        for three in zip(fields, fields[1:], fields[2:], strict=False)
    )


def _delimiter_of(text: str) -> str:
    return max(",;\t|", key=re.sub('"[^"]*"', "", text).count)


def _gap(pair: tuple[Token, Token]) -> str:
    return pair[0].string[pair[0].end() : pair[1].start()]


def _has_word(tokens: Sequence[Token]) -> bool:
    return not all(is_letter_or_number(token[0]) for token in tokens)


def _is_of_an_alphabet(token: str) -> bool:
    return token in QUESTION_MARKS or (token.isalpha() and is_letter(token))

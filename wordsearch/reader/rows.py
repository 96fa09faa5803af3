"""One line of text, read as a row of cells."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from wordsearch.core.letters import letters_of
from wordsearch.core.limits import MAX_SIDE, MAX_TILE_LENGTH
from wordsearch.formats.fields import fields_of
from wordsearch.reader.kinds import Line
from wordsearch.reader.pieces import is_marked

LONGEST_ROW = MAX_SIDE * (MAX_TILE_LENGTH + 4)  # in characters
_LONGEST_TILE = 3
_WIDEST_BOGGLE = 6
_PLAIN_SEPARATORS = str.maketrans("│┃║¦、，،；", "||||,,,;")
_ROW_NAME = re.compile(r"(?i)^\s*+row +(?=\d)")
_PRINTED_LIST = re.compile(r"\s*+[\[({]++\s*+'.{1,3}'.*[\])}][,;]?\s*")
_EMPHASIS = re.compile(r"(?<=\w)[*\])]++|(?<![*\[(])[*\[(]++(?=\w)")
_NUMBER = re.compile(r"\d{1,3}[.:)]?")
_TOKEN = re.compile(r'[^\s,;|"]+')


class Spacing(Enum):
    """What stands between a row's cells: nothing, spaces, or a mark such as a comma."""

    JOINED = auto()
    SPACED = auto()
    DELIMITED = auto()


class Row(NamedTuple):
    line: Line
    spacing: Spacing
    cells: Sequence[str]  # a delimited row's may include words beside the grid
    aside: str = ""  # words beside any other row
    outline: str = ""  # a spaced row's cells as they stand in the line
    is_cramped: bool = False  # only one space parts the aside from a joined row


def is_letter(token: str) -> bool:
    return (
        len(token) == 1
        or token == "Qu"
        or (len(token) <= MAX_TILE_LENGTH and len(letters_of(token)) == 1)
    )


def is_number(token: str) -> bool:
    return _NUMBER.fullmatch(token) is not None


def is_tile(token: str) -> bool:
    """Tell whether a token is short enough for a cell, or for a row's number."""
    return (
        (len(token) <= _LONGEST_TILE and " " not in token) or is_letter(token) or is_number(token)
    )


def separated_row(line: Line, any_tiles: bool = False) -> Row | None:
    """Read a line as cells with something between them. Most must be letters, or `any_tiles`."""
    if len(line.text) > LONGEST_ROW or (
        line.text.isascii() and line.text.isalnum() and line.text[2:]
    ):
        return None
    text = _plain(line.text)
    if _PRINTED_LIST.fullmatch(text):
        text = re.sub(r"[][(){}']", "", text).rstrip(",; ")
    text = _EMPHASIS.sub(lambda marks: " " * len(marks[0]), text)
    delimiter = max(",;\t|", key=re.sub('"[^"]*"', "", text).count)
    fields = fields_of(text, delimiter)
    filled = list(filter(None, fields))
    is_padded = (delimiter == "|" or "  " in text) and len(fields) <= 3  # as a shape's tip is
    is_bordered = is_padded and sum(not is_number(field) for field in filled) == 1
    if len(fields) > 1:
        has_words = any(map(_is_word, filled)) and sum(map(is_letter, filled)) < 3
        are_cells = not has_words and all(map(is_tile, filled)) and _are_mostly_letters(filled)
        has_words_beside = any(map(_are_cells, zip(filled, filled[1:], filled[2:], strict=False)))
        if (
            (are_cells and not is_bordered)
            or has_words_beside
            or (any_tiles and " " not in "".join(filled) and not is_bordered)
        ):
            return Row(line, Spacing.DELIMITED, fields)
        text = text.replace(delimiter, "\t")
    return _spaced_row(line, text, any_tiles)


def tip_of_shape(line: Line, neighbour: Row) -> Row | None:
    """Read a line with words beside just a letter or two, which stand over the neighbour's."""
    if len(line.text) > LONGEST_ROW:
        return None
    if neighbour.spacing is Spacing.DELIMITED:
        fields = fields_of(line.text, max(",;\t|", key=neighbour.line.text.count))
        pairs = zip(fields, neighbour.cells, strict=False)
        is_tip = any(all(map(str.isalpha, pair)) and all(map(is_letter, pair)) for pair in pairs)
        return Row(line, Spacing.DELIMITED, fields) if is_tip else None
    start = len(neighbour.outline) - len(neighbour.outline.lstrip())
    end = len(neighbour.outline.rstrip())
    letters = line.text[max(start - 1, 0) : end + 1].split()
    if (
        not neighbour.aside
        or not letters
        or not all(is_letter(each) and each.isalpha() for each in letters)
    ):
        return None
    aside = (line.text[:start] + line.text[end:]).strip()
    return Row(line, Spacing.SPACED, letters, aside, " " * start + line.text[start:end])


def _spaced_row(line: Line, text: str, any_tiles: bool) -> Row | None:
    tokens = list(re.finditer(r"\S+", text))
    cells = tokens if any_tiles else _longest_run_of_tiles(tokens)
    letters = [cell[0] for cell in cells]
    if not cells or not (any_tiles or _are_mostly_letters(letters)):
        return None
    start, end = cells[0].start(), cells[-1].end()
    has_words = len(cells) < len(tokens) or any(map(_is_word, letters))
    if (
        has_words
        and not any_tiles
        and sum(is_letter(each) and (each[0].isalnum() or each in "·.") for each in letters) < 3
    ):
        return None
    if len(cells) == len(tokens):
        return Row(line, Spacing.SPACED, letters, outline=text.replace("\t", " "))
    aside = "\t".join(filter(None, [text[:start].strip(), text[end:].strip()]))
    return Row(line, Spacing.SPACED, letters, aside, " " * start + text[start:end])


def _longest_run_of_tiles(tokens: list[re.Match[str]]) -> list[re.Match[str]]:
    """Return the tokens that are cells, without a short word or its number at either end."""
    runs = [list(run) for are, run in groupby(tokens, lambda token: is_tile(token[0])) if are]
    run = max(runs, key=len, default=[])
    if len(run) < 4:
        return run
    gaps = [a.string[a.end() : b.start()] for a, b in pairwise(run)]
    usual = Counter(gaps).most_common(1)[0][0]
    breaks = [at for at, gap in enumerate(gaps, 1) if gap != usual and len(gap) >= len(usual)]

    def has_word(stretch: list[re.Match[str]]) -> bool:
        return any(not (is_letter(token[0]) or is_number(token[0])) for token in stretch)

    last = tokens.index(run[-1])
    gap_after = tokens[last + 1].start() - run[-1].end() if tokens[last + 1 :] else math.inf
    ends = [
        at
        for at in breaks
        if at >= max(len(run) - 3, 3) and (has_word(run[at:]) or gap_after <= len(usual))
    ]
    starts = [at for at in breaks if at <= min(len(run) - 3, 3) and has_word(run[:at])]
    run = run[min(starts, default=0) : max(ends, default=len(run))]
    while run and len(run[-1][0]) > 2 and has_word(run[-1:]):
        run.pop()
    while run and len(run[0][0]) > 2 and has_word(run[:1]):
        del run[0]
    return run


def _is_word(token: str) -> bool:
    return token.isalpha() and not is_letter(token) and token.lower() != "qu"


def _are_mostly_letters(tokens: Sequence[str]) -> bool:
    return 2 * sum(is_letter(token) or is_number(token) for token in tokens) >= len(tokens)


def _are_cells(three: tuple[str, ...]) -> bool:
    """Tell whether three fields are letters, or the numbers of the first columns."""
    are_letters = all(is_letter(field) and not field.isdigit() for field in three)
    return are_letters or "".join(three) in ("012", "123")


def joined_widths(line: Line) -> set[int]:
    """Return how many cells a line may have, if its first or last token is a row."""
    tokens = _unnumbered_tokens(line.text[:LONGEST_ROW])
    ends = {token[0] for token in tokens[:1] + tokens[-1:]}
    return {len(_with_qu(letters_of(end), "Qu")) for end in ends}


def joined_row(line: Line, width: int, words_first: bool = False) -> Row:
    """Read a line as letters run together, and as `width` of them if that can be done."""
    tokens = _unnumbered_tokens(line.text[:LONGEST_ROW])
    if not tokens:
        return Row(line, Spacing.JOINED, ())
    text = tokens[0].string
    for token in (tokens[-1], tokens[0]) if words_first else (tokens[0], tokens[-1]):
        if cells := cells_of_width(token[0], width):
            if len(tokens) == 1:
                return Row(line, Spacing.JOINED, cells)
            if token is tokens[0]:
                aside, gap = text[tokens[1].start() :], text[token.end() : tokens[1].start()]
            else:
                aside, gap = text[: tokens[-2].end()], text[tokens[-2].end() : token.start()]
            if aside.count('"') % 2:  # the gap took a quote
                aside = aside.replace('"', "")
            return Row(line, Spacing.JOINED, cells, aside, is_cramped=gap in (" ", ", "))
    run_together = "".join(token[0] for token in tokens)
    spaces_as_gaps = [letter.strip() for letter in letters_of(text)]
    if (
        len(spaces_as_gaps) == width
        and not is_marked(text)
        and "".join(spaces_as_gaps) == run_together
    ):
        return Row(line, Spacing.JOINED, spaces_as_gaps)
    if cells := cells_of_width(run_together, width):  # a stray space
        return Row(line, Spacing.JOINED, cells, is_cramped=True)
    nearest = min(tokens[0][0], run_together, key=lambda letters: abs(len(letters) - width))
    return Row(line, Spacing.JOINED, letters_of(nearest), is_cramped=len(tokens) > 1)


def _unnumbered_tokens(text: str) -> list[re.Match[str]]:
    """Cut a line at spaces and separators, without a row's number at either end."""
    tokens = list(_TOKEN.finditer(_plain(text)))
    if len(tokens) > 1 and is_number(tokens[0][0]):
        del tokens[0]
    if len(tokens) > 1 and is_number(tokens[-1][0]):
        del tokens[-1]
    return tokens


def cells_of_width(token: str, width: int) -> list[str] | None:
    """Cut a token into this many cells, with Qu as one if that is what it takes."""
    letters = letters_of(token)
    tiles = ("Qu", "", "QU", "qu") if width <= _WIDEST_BOGGLE else ("Qu", "")
    cuts = (_with_qu(letters, tile) for tile in tiles)
    return next((cells for cells in cuts if len(cells) == width), None)


def _with_qu(letters: list[str], tile: str) -> list[str]:
    if not tile or tile[0] not in letters:
        return letters
    return "\0".join(letters).replace("\0".join(tile), tile).split("\0")


def _plain(text: str) -> str:
    return _ROW_NAME.sub(lambda name: " " * len(name[0]), text.translate(_PLAIN_SEPARATORS))

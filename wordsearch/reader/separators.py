"""The ways in which a list's lines might be cut into columns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from wordsearch.core.jobs import Job, batches
from wordsearch.formats.fields import fields_of
from wordsearch.reader.pieces import QUOTED, unmarked
from wordsearch.reader.vocabulary import LEAD

CLUE_MARK = ":"  # stands for a colon, a dash or an equals sign, whichever comes first
WIDE_GAP = "  "
DELIMITERS = ("\t", ";", "|", ",")  # a spreadsheet's, so cells may be quoted
MOST_COLUMNS = 60

_CLUED = re.compile(
    rf"({QUOTED}|(?:\([^()]{{0,80}}\)|[^\t\"]){{1,200}}?)"
    r"(?:(?<!\d)[:=](?![/>:=])|[:=](?![\d/>:=])|：| --?(?=\s)|(?<=\w)- | ?[–—](?!\d))\s*+(.+)"
)
_ODD_MARK = re.compile(
    r"""(?<=[\w )])(?:[^\w\s"'()\[\].,!?]{2,9}+|(?<= )[~>→*](?= )|(?<=\w)[~@#^\\])(?= ?\w)"""
)
_NAMED = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ",", "colon": CLUE_MARK}
_STATED = re.compile(r"(?i)(?:sep=|#separator:)(\w+|.)")
_OPEN_CELL = re.compile(rf'(?:(?:{QUOTED}|[^",;\t]*+)[,;\t] ?)*+"(?:[^"]|"")*+')
_CELL_END = re.compile(r'(?:[^"]|"")*+"(?:[,;\t]|\s*$)')
_MOST_LINES_IN_A_CELL = 30


@dataclass(frozen=True)
class Separator:
    """What parts a line's cells. With no mark, the whole line is one cell."""

    mark: str = ""
    width: int = 1  # any cells past this many belong to the last
    between_rows: str = ""  # for several rows on one line, as in "dog,Hund;cat,Katze"

    def rows(self, line: str) -> Iterator[list[str]]:
        for row in line.split(self.between_rows) if self.between_rows else [line]:
            yield self.cells(row)

    def cells(self, row: str) -> list[str]:
        if self.mark == CLUE_MARK:
            clued = _CLUED.fullmatch(row.strip())
            return [clued[1].strip(), clued[2]] if clued else [row.strip()]
        if not self.mark:
            return [row]
        if self.mark in DELIMITERS:
            cells = fields_of(row.strip().strip("|") if self.mark == "|" else row, self.mark)
        else:
            cells = [cell.strip() for cell in row.strip().split(self.mark)]
            cells = list(filter(None, cells)) if self.mark == WIDE_GAP else cells
        if len(cells) > self.width:
            joint = f"{self.mark} " if self.mark in (",", ";") else " "
            cells[self.width - 1 :] = [joint.join(filter(None, cells[self.width - 1 :]))]
        return cells


def separators(texts: Sequence[str], settings: Sequence[str]) -> list[Separator]:
    """Propose each separator that cuts most of these lines, unless a setting names one."""
    for stated in filter(None, map(_STATED.match, settings)):
        if tables := _tables(texts, _NAMED.get(stated[1].lower(), stated[1])):
            return tables
    counts = Counter(mark for text in texts for mark in _ODD_MARK.findall(unmarked(text)))
    odd_marks = [mark for mark, _ in counts.most_common(2)]
    marks = [*DELIMITERS, WIDE_GAP, *odd_marks]
    proposed = [*(table for mark in marks for table in _tables(texts, mark)), Separator()]
    if any(_is_clued(text) and not LEAD.match(text) for text in texts):
        proposed.append(Separator(CLUE_MARK, 2))
    for mark, between in product([*marks, CLUE_MARK], [";", ",", *odd_marks]):
        if between != mark and _cuts_into_pairs(separator := Separator(mark, 2, between), texts):
            proposed.append(separator)
    return proposed


def _tables(texts: Sequence[str], mark: str) -> list[Separator]:
    is_punctuation = mark in (",", ";")
    run_on = [text.rstrip().endswith(mark) and f"{mark} " in text.strip() for text in texts]
    if is_punctuation and run_on[1:] and all(run_on[:-1]) and not run_on[-1]:
        return []  # a list that is wrapped over lines
    if is_punctuation and not any(text.partition(mark)[2].startswith(" ") for text in texts):
        # Where no space follows a line's first comma, any with a space is a clue's own.
        texts = [text if '"' in text else text.replace(f"{mark} ", " ") for text in texts]
    widest = Separator(mark, MOST_COLUMNS + 1)
    widths = [width for text in texts if (width := len(widest.cells(text))) > 1]
    if not widths or len(widths) < 0.5 * len(texts) or max(widths) > MOST_COLUMNS:
        return []
    if len(widths) == 1 and (widths != [2] or is_punctuation or mark == WIDE_GAP):
        return []
    # A clue that was typed by hand may hold commas of its own.
    choices = {min(widths), max(widths)} if is_punctuation else {max(widths)}
    return [Separator(mark, width) for width in sorted(choices, reverse=True)]


def _is_clued(text: str) -> bool:
    return len(Separator(CLUE_MARK, 2).cells(unmarked(text))) == 2


def _cuts_into_pairs(separator: Separator, texts: Sequence[str]) -> bool:
    if not all(separator.between_rows in text for text in texts):
        return False
    # The last row of a line may be empty, or cut short in the sample.
    rows = [row for text in texts for row in text.split(separator.between_rows)]
    counted = Separator(separator.mark, 3)
    pairs = sum(len(list(filter(None, counted.cells(row)))) == 2 for row in rows)
    return pairs > len(texts) and pairs >= len(rows) - len(texts) and pairs > 0.6 * len(rows)


def with_cells_joined(lines: Sequence[str]) -> Job[tuple[list[str], dict[int, int]]]:
    """Put each quoted cell that has line breaks on the line where it starts.

    Also return the index of that line for each line that was emptied in this way.
    """
    joined, moved = list(lines), dict[int, int]()
    for _, indices in batches(range(len(lines)), 2_000):
        yield 0
        for at in [at for at in indices if '"' in joined[at]]:
            last = at
            while last - at < _MOST_LINES_IN_A_CELL and _OPEN_CELL.fullmatch(joined[at]):
                rest = lines[last + 1 : last + _MOST_LINES_IN_A_CELL]
                size = next((n for n, line in enumerate(rest, 1) if line.count('"') % 2), 0)
                size = size or next((n for n, line in enumerate(rest, 1) if '"' in line), 0)
                if not size or not _CELL_END.match(rest[size - 1]):
                    break
                joined[at] = " ".join([joined[at].rstrip(), *filter(None, rest[:size])])
                for index in range(last + 1, last + size + 1):
                    joined[index], moved[index] = "", at
                last += size
    return joined, moved

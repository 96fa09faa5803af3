"""The ways in which a list's lines might be cut into columns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from wordsearch.formats.fields import QUOTED, fields_of, whole_field
from wordsearch.reader.list_layouts.pieces import THOUSANDS_COMMA
from wordsearch.reader.markers import without_marker
from wordsearch.reader.telltales import LEAD
from wordsearch.reader.weighing import share

BEFORE_CLUE = ":"  # stands for a colon, a dash or an equals sign, whichever comes first
WIDE_GAP = "  "
DELIMITERS = ("\t", ";", "|", ",")  # a spreadsheet's, so cells may be quoted
PUNCTUATION = (",", ";")  # the delimiters that a clue may hold too
_MOST_COLUMNS = 60

_WORD_AND_CLUE = re.compile(
    rf"""(?x)
    ( {QUOTED} | (?: \([^()]{{0,80}}\) | [^\t"] ){{1,200}}? )
    (?: (?<!\d)[:=](?![/>:=]) | [:=](?![\d/>:=]) | ：  # not as in 10:30, http:// or =>
      | \ --?(?=\s) | (?<=\w)-\  | \ ?[–—](?!\d)       # not as in T-shirt or 1914–18
      | \ \.{{3,99}}+(?=\ )                             # a row of dots
      | (?: (?<=\.\)) | (?<=noun\)) | (?<=verb\)) | (?<=ive\)) )\ (?=\w+\ \w) )  # after "(adj.)"
    \s*+ (.+)"""
)
# Quizlet lets its users choose any, such as "/////" or " ~ ".
_HOME_MADE = re.compile(
    r"""(?<=[\w )])(?:[^\w\s"'()\[\].,!?]{2,9}+|(?<= )[~>→*](?= )|(?<=\w)[~@#^\\])(?= ?\w)"""
)
_THOUSANDS = re.compile(THOUSANDS_COMMA)
_STATED = re.compile(r"(?i)(?:sep=|#separator:)(\w+|.)")
_BY_NAME = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ",", "colon": BEFORE_CLUE}


@dataclass(frozen=True)
class Separator:
    """What stands between a line's cells. If nothing does, the whole line is one cell."""

    between: str = ""
    width: int = 1  # any cells past this many belong to the last
    between_rows: str = ""  # for several rows on one line, as in "dog,Hund;cat,Katze"

    @property
    def is_delimiter(self) -> bool:
        return self.between in DELIMITERS

    def rows(self, line: str) -> Iterator[list[str]]:
        return map(self.cells, line.split(self.between_rows) if self.between_rows else [line])

    def cells(self, row: str) -> list[str]:
        if not self.between:
            return [row]
        if self.between == BEFORE_CLUE:
            match = _WORD_AND_CLUE.fullmatch(row.strip())
            return [match[1].strip(), match[2]] if match else [row.strip()]
        if self.between == "|":
            row = row.strip().strip("|")
        if self.is_delimiter:
            cells = fields_of(row, self.between)
        else:
            cells = [cell.strip() for cell in whole_field(row.strip()).split(self.between)]
        if self.between == WIDE_GAP:
            cells = list(filter(None, cells)) or [""]
        if len(cells) > self.width:
            joint = f"{self.between} " if self.between in PUNCTUATION else " "
            cells[self.width - 1 :] = [joint.join(filter(None, cells[self.width - 1 :]))]
        return cells


WORD_THEN_CLUE = Separator(BEFORE_CLUE, 2)


def separators(texts: Sequence[str], settings: Sequence[str]) -> list[Separator]:
    """Propose each separator that cuts most of these lines, unless a setting names one."""
    for stated in filter(None, map(_STATED.match, settings)):
        if tables := _tables(texts, _BY_NAME.get(stated[1].lower(), stated[1])):
            return tables
    unmarked = list(map(without_marker, texts))
    counts = Counter(between for text in unmarked for between in _HOME_MADE.findall(text))
    home_made = [between for between, _ in counts.most_common(2)]
    betweens = [*DELIMITERS, WIDE_GAP, *home_made]

    proposed = [*(table for between in betweens for table in _tables(texts, between)), Separator()]
    if any(len(WORD_THEN_CLUE.cells(text)) == 2 and not LEAD.match(text) for text in unmarked):
        proposed.append(WORD_THEN_CLUE)
    for between, between_rows in product([*betweens, BEFORE_CLUE], [*PUNCTUATION, *home_made]):
        if between != between_rows and _are_pairs(texts, between, between_rows):
            proposed.append(Separator(between, 2, between_rows))
    return proposed


def _tables(texts: Sequence[str], between: str) -> list[Separator]:
    """Propose the widths of a table with this between its cells, if the lines make one."""
    if between in PUNCTUATION:
        if _run_on(texts, between):
            return []
        if _cuts_other_cells(texts, between):
            return []
        texts = _without_clues_own([_THOUSANDS.sub("", text) for text in texts], between)
    counter = Separator(between, _MOST_COLUMNS + 1)
    widths = [width for text in texts if (width := len(counter.cells(text))) > 1]
    if not widths or 2 * len(widths) < len(texts) or max(widths) > _MOST_COLUMNS:
        return []
    if len(widths) == 1 and (widths != [2] or between in (*PUNCTUATION, WIDE_GAP)):
        return []  # one line of words
    tables = [Separator(between, max(widths))]
    if between in PUNCTUATION and min(widths) < max(widths):
        tables.append(Separator(between, min(widths)))  # a typed clue may hold commas of its own
    return tables


def _cuts_other_cells(texts: Sequence[str], comma: str) -> bool:
    """Tell whether most lines have a tab, or a colon before their first comma."""
    return share("\t" in text.strip() or ": " in text.partition(comma)[0] for text in texts) > 0.6


def _run_on(texts: Sequence[str], comma: str) -> bool:
    """Tell whether these are typed lines that end in a comma, but for the last."""
    typed = [
        text
        for text in texts
        if text.strip().partition(comma)[2].startswith(" ") and '"' not in text
    ]
    if texts and texts[-1] not in typed:
        typed.append(texts[-1])  # it may hold just one word
    run_on = [text.rstrip().endswith(comma) for text in typed]
    return len(run_on) > max(len(texts) - 3, 1) and all(run_on[:-1]) and not run_on[-1]


def _without_clues_own(texts: Sequence[str], comma: str) -> Sequence[str]:
    """Drop each comma with a space after it, if no line's first comma has one."""
    if any(text.partition(comma)[2].startswith(" ") for text in texts):
        return texts
    return [text if '"' in text else text.replace(f"{comma} ", " ") for text in texts]


def _are_pairs(texts: Sequence[str], between: str, between_rows: str) -> bool:
    """Tell whether each line holds several rows of two cells."""
    if not all(between_rows in text for text in texts):
        return False
    rows = [row for text in texts for row in Separator(between, 3, between_rows).rows(text)]
    pairs = sum(len(list(filter(None, row))) == 2 for row in rows)
    # The last row of a line may be empty, or cut short in the sample.
    return pairs > len(texts) and pairs >= len(rows) - len(texts) and pairs > 0.6 * len(rows)

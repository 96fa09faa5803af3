"""A textbook's other forms of a word, as in "der Hund, -e" and "amigo/a", written as its note.

A note is shown with its word and is not hidden, which is what such a form is for.
"""

import re
from collections.abc import Sequence

from wordsearch.core.articles import without_article
from wordsearch.core.jobs import Job, batches
from wordsearch.reader.weighing import nearly_all

_SMALL = "[a-zß-öø-ÿа-яё]"
# Such as -e, -¨er, ¨-e, -(e)s or -euse. A lone dash says that the plural is the same.
_ONE_ENDING = rf'(?:¨ ?[-–]?|[-–][¨"]?)(?:\({_SMALL}\))?{_SMALL}{{0,5}}+'
_ENDING = re.compile(rf"{_ONE_ENDING}(?:(?:/|, ){_ONE_ENDING})?")
_ENDING_IN_TEXT = re.compile(
    rf"(?<=[^\W\d_])(?:, |(?: (?=¨|-¨|-{_SMALL}{{1,2}}\b)))({_ENDING.pattern})"
    r"(?= {0,9}(?:$|[,;:=|\t(])| [-–—] |  )"
)
_SIGN_OF_AN_ENDING = re.compile(" [-–¨]")
# Up to where a clue, another cell or a text in quotes may begin. Those stay as they are.
_FIRST_CELL = re.compile(r'(?:[^:：=|\t"()–— ]|(?<=-)"|(?<=, )–|\([^()]{0,80}\)|(?<=,) | (?!- ))*+')
_HAS_A_DASH_FIRST = re.compile(r"(?:^|[,;] ?)\s{0,9}[-–]\w[^,;]*$")
_LONGEST_LINE = 5_000

_TWO_FORMS = re.compile(r"([^/()]{3,60}?) ?/ ?([^/()]{1,60})")
_FEMININE = re.compile(r"-\w{1,5}|as?|es?|[lnst]e|ve|in(?:nen)?|ère|euse|t?rice|esse|esa|triz|ая|ة")
_SHORTEST_STEM = 3  # letters that two forms of a word begin with


def with_endings_as_notes(lines: Sequence[str]) -> Job[list[str]]:
    """Rewrite the endings in each line's first cell, so that their commas cut no columns."""
    written: list[str] = []
    for _, batch in batches(lines, 1_000):
        yield 0
        has_any = _SIGN_OF_AN_ENDING.search("\n".join(batch))
        written += map(_with_first_cell_noted, batch) if has_any else batch
    return written


def with_forms_as_note(word: str) -> str:
    """Rewrite a text that is known to be one entry."""
    word = _with_first_cell_noted(word)
    forms = _TWO_FORMS.fullmatch(word) if "/" in word else None
    if not forms:
        return word
    first, second = forms.groups()
    if _FEMININE.fullmatch(second):
        return f"{first}({second})"
    stem, other = (without_article(form).lower()[:_SHORTEST_STEM] for form in (first, second))
    return f"{first} ({second})" if stem == other and stem.isalpha() else word


def with_ending(word: str, cell: str) -> str:
    """Add what a column of endings holds for a word."""
    return word + _note(cell) if cell else word


def are_endings(cells: Sequence[str]) -> bool:
    return nearly_all(map(_ENDING.fullmatch, cells)) and any(len(cell) > 1 for cell in cells)


def _with_first_cell_noted(line: str) -> str:
    if len(line) > _LONGEST_LINE or not _SIGN_OF_AN_ENDING.search(line):
        return line
    first_cell = _FIRST_CELL.match(line)
    end = first_cell.end() if first_cell else 0

    def noted(ending: re.Match[str]) -> str:
        before = line[: ending.start()]
        is_among_suffixes = _HAS_A_DASH_FIRST.search(before[-99:])  # as in "-ing, -ed"
        is_in_a_note = before.count("(") > before.count(")")
        stays = ending.start() >= end or is_among_suffixes or is_in_a_note
        return ending[0] if stays else _note(ending[1])

    return _ENDING_IN_TEXT.sub(noted, line)


def _note(ending: str) -> str:
    """Write an ending without the marks that would start a clue or a quotation."""
    return " ({})".format(ending.replace("–", "-").replace('"', "¨"))

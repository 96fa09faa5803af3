"""Markers: the numbers, bullets and tick boxes before a list's entries.

A sure marker, such as "1." or "•", can be nothing else. A bare one is a marker only where the whole
list has them, since it may belong to a word: "1 Kings", "o clock", "E. coli".
"""

import re
from collections.abc import Sequence
from itertools import pairwise

BULLETS = "•◦▪▫■□▢☐☑☒❏❑❒○●◯◆◇➢➤►→‣⁃✓✔"
ANY_BULLET = f"[{BULLETS}①-⑳\uf020-\uf0ff]"  # with circled numbers, and Word's own symbols

_EMOJI = "[\U0001f300-\U0001faff\u2600-\u27bf\u2b50]\ufe0f?"
_ANYWHERE = rf"\(?\d{{1,6}}[.)](?=\s|[^\W\d]|$)|\[[ xX]?\]|{ANY_BULLET}|___*+"
_SURE = rf"{_ANYWHERE}|[-*+–—·](?=\s)|・|\(?[a-z]\)|o(?=\t|  )|{_EMOJI}(?= [^\W\d])"
_BARE = r"#?\d{1,6}(?: ?[-–:])?(?=\s)|o(?=\s)|(?:[A-Za-z]|[IVXivx]{1,5})[.)](?=\s)|[-*](?=\w)"
_SURE_MARKER = re.compile(rf"\s*+(?:(?:{_SURE})\s*+){{1,3}}")
_ANY_MARKER = re.compile(rf"\s*+(?:{_SURE}|{_BARE})\s*+(?:(?:{_ANYWHERE})\s*+)?")
_BARE_NUMBER = re.compile(r"\s*+#?(\d{1,6})[-–:\s]")
# Beside one of these, the "o" of "o gato" is a Portuguese article and not Word's bullet.
_PORTUGUESE = re.compile(r"^\s*+(?:as?|os|uma?) \w|[ãõ]", re.IGNORECASE)
_MOST_TO_A_LINE = 6  # numbered entries


def has_marker(text: str, bare_too: bool = False) -> bool:
    return (_ANY_MARKER if bare_too else _SURE_MARKER).match(text) is not None


def without_marker(text: str, bare_too: bool = False) -> str:
    marker = (_ANY_MARKER if bare_too else _SURE_MARKER).match(text)
    return text[marker.end() :] if marker else text.lstrip()


def is_marker(cell: str) -> bool:
    """Tell whether a table's cell is a number or a bullet for the cell beside it."""
    return _ANY_MARKER.fullmatch(cell + " ") is not None


def are_markers(column: Sequence[str]) -> bool:
    """Tell whether a column holds nothing but bullets, or numbers that count up."""
    cells = list(filter(None, column))
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 9]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    counts_up = not steps or (min(steps) > 0 and (min(steps) == 1 or numbers[0] == 1))
    return all(map(is_marker, cells)) and counts_up


def have_bare_markers(lines: Sequence[str]) -> bool:
    """Tell whether most lines start with one, the numbers count up, and the rest differs."""
    marked = [line for line in lines if has_marker(line, bare_too=True)]
    if len(marked) < max(2, 0.6 * len(lines)) or all(map(has_marker, marked)):
        return False
    if all(line.lstrip().startswith("o ") for line in marked) and any(
        map(_PORTUGUESE.search, lines)
    ):
        return False
    numbers = [int(number[1]) for line in marked if (number := _BARE_NUMBER.match(line))]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    counts_up = len(steps) <= 1 and all(0 < step <= _MOST_TO_A_LINE for step in steps)
    rests = {without_marker(line, bare_too=True) for line in marked}
    return counts_up and len(rests) > 0.8 * len(marked)

"""A line or a cell cut into words, without its numbers, bullets and markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsearch.formats.fields import unguarded, whole_field

SEPARATORS = ",;|\t،、，；•│"
BULLETS = "☐□▢✓✔◦▪■‣●○❏➢➤►→\uf0a7\uf0b7\uf0d8\uf0fc①-⑳"
QUOTED = r'"(?:[^"]|"")*+"'

_SURE = rf"\(?\d{{1,6}}[.)](?=\s|[^\W\d]|$)|\[[ xX]?\]|[{BULLETS}•]|___*+"
_SURE_AT_START = rf"{_SURE}|[-*+–—·](?=\s)|・|\(?[a-z]\)|o(?=\t|  )"
# These are marks only where the whole list has them: "1 Kings", "o clock", "E. coli".
_DOUBTFUL = r"#?\d{1,6}(?: ?[-–:])?(?=\s)|o(?=\s)|(?:[A-Za-z]|[IVXivx]{1,5})[.)](?=\s)|[-*](?=\w)"
_SURE_MARK = re.compile(rf"\s*+(?:(?:{_SURE_AT_START})\s*+){{1,3}}")
_ANY_MARK = re.compile(rf"\s*+(?:{_SURE_AT_START}|{_DOUBTFUL})\s*+(?:(?:{_SURE})\s*+)?")
_LEADING_NUMBER = re.compile(r"\s*+#?(\d{1,6})[-–:\s]")

_PIECE = re.compile(
    rf"[\s{SEPARATORS}]*+"
    rf"(?:({QUOTED})(?=\s*+(?:[,;:|\t]|$))|((?:\([^()\t]{{0,80}}\)|[^{SEPARATORS}])++))"
)
_WITHIN_PIECE = rf"(?<= )\d{{1,6}}[.)](?= |[^\W\d])|\[[ xX]?\]|[{BULLETS}]|___*+|  | [-/–—] "
_BETWEEN = re.compile(_WITHIN_PIECE)
_BETWEEN_OR_NUMBER = re.compile(rf"{_WITHIN_PIECE}| \d{{1,3}} (?=[^\W\d])")
_LETTER_COUNT = re.compile(r" ?\(\d\d?(?:[-, ]{1,2}\d\d?)*\)$")
_LAST_OF_A_SENTENCE = re.compile(r", (?:and|or) (?=\w+\.?$)")

SIGN_OF_HTML = re.compile(r"#html:true|<br ?/?>|</div>|&nbsp;|\[sound:")
_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]{0,999}>|&nbsp;")
_MARKUP = re.compile(r"</?[a-z][^<>]{0,999}>|\[sound:[^][]{0,999}\]")
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&#x27;": "'", "&amp;": "&"}


def has_doubtful_marks(lines: Sequence[str]) -> bool:
    """Tell whether the bare numbers or letters that start these lines are only marks."""
    marked = [line for line in lines if _ANY_MARK.match(line)]
    if len(marked) < max(2, 0.6 * len(lines)) or all(map(_SURE_MARK.match, marked)):
        return False
    numbers = [int(number[1]) for line in marked if (number := _LEADING_NUMBER.match(line))]
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    counts_up = len(set(steps)) <= 1 and all(0 < step < 7 for step in steps)
    rests = {unmarked(line, doubtful_too=True) for line in marked}
    return counts_up and len(rests) > 0.8 * len(marked)


def is_marked(text: str, doubtful_too: bool = False) -> bool:
    return (_ANY_MARK if doubtful_too else _SURE_MARK).match(text) is not None


def is_only_a_mark(cell: str) -> bool:
    """Tell whether a table's cell is a number or a bullet for the cell beside it."""
    return _ANY_MARK.fullmatch(cell + " ") is not None


def are_marks(column: Sequence[str]) -> bool:
    """Tell whether a column holds nothing but bullets, or rising numbers."""
    cells = list(filter(None, column))
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 9]
    return all(map(is_only_a_mark, cells)) and all(a < b for a, b in pairwise(numbers))


def unmarked(text: str, doubtful_too: bool = False) -> str:
    """Take the number or the bullet off the start of a text."""
    mark = (_ANY_MARK if doubtful_too else _SURE_MARK).match(text)
    return text[mark.end() :] if mark else text.lstrip()


def one_word(text: str) -> str:
    """Tidy a text that is known to hold one word or phrase."""
    text = unmarked(text).rstrip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        return whole_field(text)
    if text.endswith(")"):
        text = _LETTER_COUNT.sub("", text)
    return unguarded(text.strip("*`_ "))


def words_in(text: str, doubtful_marks: bool = False) -> Iterator[str]:
    """Yield the words between commas, marks and wide gaps. One in double quotes stays whole.

    A doubtful mark at the very start is left, since the caller has seen to that.
    """
    between = _BETWEEN_OR_NUMBER if doubtful_marks else _BETWEEN
    if '"' not in text:
        text = _LAST_OF_A_SENTENCE.sub(", ", text)
    at = 0
    while piece := _PIECE.match(text, at):
        is_first, at = not at, piece.end()
        if piece[1]:
            yield whole_field(piece[1])
        else:
            parts = between.split(unmarked(piece[2], doubtful_marks and not is_first))
            yield from filter(None, map(one_word, parts))


def without_html(cell: str) -> str:
    """Return the text of a flash card's field."""
    text = _MARKUP.sub("", _BREAK.sub(" ", cell))
    for entity, character in _ENTITIES.items():
        text = text.replace(entity, character)
    return " ".join(text.split())

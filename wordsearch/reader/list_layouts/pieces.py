"""A line or a cell cut into words, without its markers and markup."""

import re
from collections.abc import Iterator

from wordsearch.formats.fields import QUOTED, unguarded, whole_field
from wordsearch.reader.markers import ANY_BULLET, without_marker
from wordsearch.reader.word_forms import with_forms_as_note

THOUSANDS_COMMA = r"(?<=\d),(?=\d{3}\b)"
SIGN_OF_HTML = re.compile(r"#html:true|<br ?/?>|</div>|&nbsp;|\[sound:")

_COMMAS = ",;|\t،、，；•│"  # and all else that stands between words as a comma does
_NOTE = r"\([^()\t]{0,80}\)"
_PIECE = re.compile(
    rf"[\s{_COMMAS}]*+"
    rf"(?:(?P<quoted>{QUOTED})(?=\s*+(?:[,;:|\t]|$))|(?P<plain>(?:{_NOTE}|{THOUSANDS_COMMA}|[^{_COMMAS}])++))"
)
_MARKER = rf"(?<= )(?:\d{{1,6}}[.)](?= |[^\W\d])|[a-z]\) )|\[[ xX]?\]|{ANY_BULLET}|___*+"
_MARKER_OR_GAP = rf"{_MARKER}|  | [-/–—] "
_WITHIN_PIECE = re.compile(_MARKER_OR_GAP)
_WITHIN_NUMBERED_PIECE = re.compile(rf"{_MARKER_OR_GAP}| \d{{1,3}} (?=[^\W\d])")
_LETTER_COUNT = re.compile(r" ?\(\d\d?(?:[-, ]{1,2}\d\d?)*\)$")
_LAST_OF_SEVERAL = re.compile(r" (?:and|or) (\w++)\.?$")
_WITHIN_PHRASE = re.compile(r"[\s/・,;:]+")

_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]{0,999}>|&nbsp;")
_MARKUP = re.compile(r"</?[a-z][^<>]{0,999}>|\[sound:[^][]{0,999}\]")


def one_word(text: str) -> str:
    """Tidy a text that is known to hold one word or phrase."""
    text = without_marker(text).rstrip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        return whole_field(text)
    if text.endswith(")"):
        text = _LETTER_COUNT.sub("", text)
    return text if text.isalpha() else with_forms_as_note(unguarded(text.strip("*`_ ")))


def words_in(text: str, bare_markers: bool = False) -> Iterator[str]:
    """Yield the words between commas, markers and wide gaps. One in double quotes stays whole.

    The caller has taken off the first word's bare marker, so that "3 1 Kings" loses only one.
    """
    within = _WITHIN_NUMBERED_PIECE if bare_markers else _WITHIN_PIECE
    if '"' not in text:
        text = _with_last_comma(text.rstrip())
    at = 0
    while piece := _PIECE.match(text, at):
        if piece["quoted"]:
            yield whole_field(piece["quoted"])
        else:
            plain = without_marker(piece["plain"], bare_markers and at > 0)
            yield from filter(None, map(one_word, within.split(plain)))
        at = piece.end()


def _with_last_comma(text: str) -> str:
    """Write "cat, dog, hen and owl." with commas alone. Another "and" marks a list of phrases."""
    last = _LAST_OF_SEVERAL.search(text, max(len(text) - 99, 0))
    if not last:
        return text
    before = text[: last.start()]
    has_commas = before.endswith(",") or (before.count(", ") > 1 and " and " not in before)
    return f"{before}, {last[1]}" if has_commas else text


def parts_of(phrase: str) -> list[str]:
    return list(filter(None, _WITHIN_PHRASE.split(phrase)))


def without_html(cell: str) -> str:
    """Return the text of a field that Anki exported."""
    from html import unescape  # its table of entities is slow to load, and few lists need it

    return " ".join(unescape(_MARKUP.sub("", _BREAK.sub(" ", cell))).split())

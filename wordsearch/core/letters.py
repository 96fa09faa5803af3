"""What a letter is, and when two are the same."""

import re
import unicodedata
from collections.abc import Callable, Container
from functools import cache

# Latin, Greek and Cyrillic without combining marks: each code point is a whole letter.
_NEEDS_SEGMENTING = re.compile("[^\x00-\u02ff\u0370-\u0482\u2010-\u2027\u2500-\u257f]")
_UNSPOKEN = set("'\"`´ʼ.,!?¡¿:;…·・、。()[]−\u0640")
_SHAPE_VARIANTS = ("<wide>", "<narrow>", "<isolated>", "<initial>", "<medial>", "<final>")
_HEBREW_FINALS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
_FIRST_PICTURE = "\u2190"  # the symbols before this one, such as ° and ™, are no emoji
_SKIN_TONES = "🏻🏼🏽🏾🏿"
_UNDECOMPOSED = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "æ": "ae", "œ": "oe", "ё": "е"}
_UNDECOMPOSED |= dict.fromkeys("أإآٱ", "ا")
# Stress marks that no letter has taken up, Hebrew points and Arabic short vowels.
_OPTIONAL_MARK = re.compile(
    "[\u0300\u0301\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]"
)
_GEORGIAN = re.compile("([\u10d0-\u10ff]+)")


class CharacterTable(dict[int, str]):
    """A table for `str.translate` that works out each character once."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, point: int) -> str:
        self[point] = self._convert(chr(point))
        return self[point]


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def letters_of(text: str) -> list[str]:
    """Cut `text` into letters as a reader sees them (graphemes), composed."""
    text = composed(text)
    if not _NEEDS_SEGMENTING.search(text):
        return list(text)
    import grapheme  # its tables are slow to load, and most puzzles never need them

    return list(grapheme.graphemes(text))


def _fold_character(char: str) -> str:
    if char == "\n":
        return char
    if unicodedata.decomposition(char).startswith(_SHAPE_VARIANTS):
        return "".join(map(_fold_character, unicodedata.normalize("NFKC", char)))
    category = unicodedata.category(char)
    invisible = category in ("Cc", "Cf") and char != "\u200d"  # the joiner builds emoji
    is_selector = "\ufe00" <= char <= "\ufe0f"
    if invisible or is_selector or char.isspace():
        return ""
    if category in ("Pd", "Pi", "Pf") or char in _UNSPOKEN:
        return ""
    return "i" if char in "İı" else _HEBREW_FINALS.get(char) or char.casefold()


@cache
def _folding(turkish: bool, sharp_s: bool) -> CharacterTable:
    table = CharacterTable(_fold_character)
    if turkish:
        table.update(dict.fromkeys(map(ord, "Iı"), "ı"))
    if sharp_s:
        table.update(dict.fromkeys(map(ord, "ẞß"), "ß"))
    return table


def fold(text: str, turkish: bool = False, sharp_s: bool = False) -> str:
    """Drop case, spaces and common punctuation. Line feeds stay, so a list folds at once.

    Turkish pairs I with ı and İ with i; elsewhere all four are one letter.
    Without `sharp_s`, ß becomes ss.
    """
    return composed(composed(text).translate(_folding(turkish, sharp_s)))


def is_sign(char: str) -> bool:
    """Tell whether a character is punctuation or a symbol such as &, and no part of an emoji."""
    category = unicodedata.category(char)
    if category == "So":
        return char < _FIRST_PICTURE
    return category[0] in "PS" and char not in _SKIN_TONES


def without_signs(key: str, kept: Container[str] = "") -> str:
    """Drop the signs that folding leaves, since a cell can hold them, but for those `kept`."""
    if _is_alphanumeric(key.replace("\n", "")):
        return key
    dropped = [char for char in set(key) if is_sign(char) and char not in kept]
    return key.translate(dict.fromkeys(map(ord, dropped))) if dropped else key


def _is_alphanumeric(text: str) -> bool:
    return text.encode().isalnum() if text.isascii() else text.isalnum()  # bytes are much quicker


def has_turkish_i(text: str) -> bool:
    return "İ" in text or "ı" in text


def plainer_forms(char: str) -> list[str]:
    """List a folded Latin or Greek letter, ё or أ, with ever fewer accents.

    A mark that writers may leave out has the form "". Other marks count.
    """
    if _OPTIONAL_MARK.match(char):
        return [""]
    if char in _UNDECOMPOSED:
        return [_UNDECOMPOSED[char]]
    parts = unicodedata.normalize("NFD", char)
    if not unicodedata.name(parts[0], "").startswith(("LATIN", "GREEK")):
        return []
    return [composed(parts[:end]) for end in range(len(parts) - 1, 0, -1)]


def without_accents(key: str) -> str:
    """Write folded text in its plainest letters. Ñ stays, since it is a letter of its own."""
    return "".join(char if char == "ñ" else [char, *plainer_forms(char)][-1] for char in key)


def upper(text: str, turkish: bool = False) -> str:
    """Write in capitals, with ß kept as one letter. Georgian has none, whatever Unicode says."""
    text = text.replace("ß", "ẞ")
    parts = _GEORGIAN.split(text.replace("i", "İ") if turkish else text)
    parts[::2] = map(str.upper, parts[::2])
    return composed("".join(parts))


def lower(text: str, turkish: bool = False) -> str:
    """Write in small letters, with İ kept as one letter."""
    return (text.replace("I", "ı") if turkish else text).replace("İ", "i").lower()


def is_right_to_left(text: str) -> bool:
    """Tell whether most of the letters belong to a script such as Hebrew or Arabic."""
    kinds = [unicodedata.bidirectional(char) for char in text]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def script_of(letter: str) -> str:
    """Name a letter's script as Unicode does: LATIN, CYRILLIC, GREEK and so on."""
    return unicodedata.name(letter[0], "").split(" ")[0]

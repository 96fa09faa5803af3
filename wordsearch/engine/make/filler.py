"""The letters that fill the cells that no word uses."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence

from wordsearch.core.letters import fold, plainer_forms, script_of, without_signs

_LARGEST_SHARE = 1 / 8  # about that of E in English
# Roughly by frequency, and without those that only some languages of a script have.
_COMMON = {
    "LATIN": "eaitonrsludcmpgh",
    "CYRILLIC": "оаентсрвлкмдпузб",
    "GREEK": "αοετινσρπκμλυηγδ",
    "HEBREW": "יוהלראתמבנשדעכחק",
    "ARABIC": "المونرتبعدسفقهجش",
    "GEORGIAN": "აიესრმოლდნვბუთგხ",
}
# In these scripts, a character's neighbours in Unicode are mostly rare, and many fonts lack them.
# The ideographs are written alike in Japanese and in simplified and traditional Chinese.
_EVERYDAY = {
    "CJK": "人大中小山水日月木火土天上下手口心田石王生白子女",
    "HANGUL": "이다는에고하가지기로사리자도시나수대어아구소마무",
}


def usual_filler(letters: Sequence[str], commonest: Sequence[str] = ()) -> list[str]:
    """Return the words' own letters at their frequencies, so that the words do not stand out.

    A short list is a poor sample, so no letter may dominate, and common ones are added: the
    `commonest` of its language, or else some of its script.
    """
    letters = [letter.replace("ς", "σ") for letter in letters]  # ς stands only at a word's end
    counts, most = Counter(letters), math.ceil(_LARGEST_SHARE * len(letters))
    filler = [letter for letter, count in counts.items() for _ in range(min(count, most))]
    [(script, _)] = Counter(map(script_of, letters)).most_common(1)
    common = _of_script(commonest, script) or _COMMON.get(script, "")
    others = [letter for letter in common if letter not in counts]
    added = others[: max(len(common) - len(counts), 0)]
    return filler + added * math.ceil(len(filler) / len(counts) / 2)


def wider_filler(letters: Sequence[str], alphabet: Sequence[str] = ()) -> list[str]:
    """Return more letters of the same script, for when the usual ones keep spelling the words."""
    [(script, _)] = Counter(map(script_of, letters)).most_common(1)
    if of_the_language := _of_script(alphabet, script):
        return of_the_language
    found: dict[str, None] = {}
    for letter in dict.fromkeys(letters):
        if everyday := _EVERYDAY.get(script_of(letter)):
            found |= dict.fromkeys([letter, *everyday])
            continue
        point = ord(letter[0])
        for other in map(chr, range(max(point - 25, 33), min(point + 26, 0x110000))):
            if _kind(other) == _kind(letter[0]) and without_signs(fold(other)) == other:
                found[other] = None
    return [letter for letter in found if not plainer_forms(letter)] or list(_COMMON["LATIN"])


def _of_script(letters: Sequence[str], script: str) -> list[str]:
    return [letter for letter in letters if script_of(letter) == script]


def _kind(char: str) -> tuple[str, str]:
    category = unicodedata.category(char)
    return category, script_of(char) if category[0] == "L" else ""

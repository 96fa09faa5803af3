"""Which fonts set a text, and how wide it then is."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from wordsearch.core.built_site import built_site
from wordsearch.paper.drawing import Typeface
from wordsearch.paper.font import Font
from wordsearch.paper.font_catalogue import CATALOGUE, alphabet_fonts, read_catalogue, script_fonts
from wordsearch.paper.font_refusals import MissingCharacters
from wordsearch.paper.own_font import read_own_font

FontRun = tuple[Font | None, str]  # a stretch of a line, and its font if any has it

# Controls, line breaks and Unicode's Default_Ignorable_Code_Point, none of which is drawn.
UNDRAWN = re.compile(
    "[\0-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    "\u2028-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Ems by Unicode category, for what a browser sets in a font of its system's. They are generous.
_ESTIMATES = {"Mn": 0.0, "Me": 0.0, "Mc": 0.7, "Ll": 0.75, "So": 1.3}
_USUAL_ESTIMATE = 1.05
_STAND_IN_WIDTH = 1.12  # of a system's font, as a share of ours
_ARABIC_FORMS = range(0xFE80, 0xFEF5)
_BEFORE_AN_ARABIC_LETTER = re.compile("[\u0622-\u064a](?=[\u064b-\u0652]*[\u0622-\u064a])")
_WIDTHS_KEPT = 50_000


class Fonts:
    """The built-in fonts by name, and perhaps the user's own.

    A font in `unfetched` could not be had, so its characters are left to the browser.
    """

    def __init__(
        self,
        built_in: Mapping[str, Font],
        own: Font | None = None,
        unfetched: Collection[Font] = (),
    ) -> None:
        def at_hand(names: list[str]) -> list[Font]:
            return [built_in[name] for name in names if built_in[name] not in unfetched]

        self.unfetched = unfetched
        self._own = [own] if own else []
        self._alphabets = {face: at_hand(alphabet_fonts(face)) for face in Typeface}
        self._scripts = {face: at_hand(script_fonts(face)) for face in Typeface}
        # The browser's fonts are about as wide as those that they stand in for.
        self._models = {
            face: [built_in[n] for n in (*alphabet_fonts(face), *script_fonts(face))]
            for face in Typeface
        }
        self._all = [*built_in.values(), *self._own]
        self._kept_width = lru_cache(_WIDTHS_KEPT)(self._measure)

    def width(self, text: str, typeface: Typeface) -> float:
        """Return the width of one line, in ems."""
        return self._kept_width(text, typeface)

    def stack(self, text: str, typeface: Typeface) -> list[Font]:
        """Return the fonts that a line uses. Each character is set in the first that has it."""
        characters = _drawn(text)
        alphabets = self._alphabets[typeface]
        # A script's font leads, so that it also sets the spaces and punctuation between its words.
        scripts = _needed(self._scripts[typeface], _lacking(alphabets, characters))
        # The letters stay in one font if any has them all.
        letters = {char for char in characters if unicodedata.category(char)[0] in "LM"}
        letters -= _lacking(alphabets, letters)
        whole = [font for font in alphabets if font.characters >= letters]
        return _needed([*scripts, *whole[:1], *alphabets, *self._own], characters)

    def runs(self, text: str, typeface: Typeface) -> list[FontRun]:
        """Cut a line where its font changes. What is not drawn stays with its neighbour."""
        stack = self.stack(text, typeface)
        fonts = {char: next((f for f in stack if f.has(char)), None) for char in _drawn(text)}
        font = next((fonts[char] for char in text if char in fonts), None)
        runs, start = [], 0
        for index, char in enumerate(text):
            if fonts.get(char, font) is not font:
                runs.append((font, text[start:index]))
                font, start = fonts[char], index
        return [*runs, (font, text[start:])] if fonts else []

    def cell_runs(self, cell: str, typeface: Typeface, stack: Iterable[Font]) -> list[FontRun]:
        """Keep a cell to the `stack` of its grid, so that its letter looks like the others."""
        whole = next((font for font in stack if font.characters >= _drawn(cell)), None)
        return [(whole, cell)] if whole else self.runs(cell, typeface)

    def needed_for(self, text: str, typeface: Typeface) -> list[Font]:
        """Return every built-in font that a line made of this text's characters may use."""
        choices = [*self._alphabets[typeface], *self._scripts[typeface]]
        return _needed(choices, _drawn(text) | {" "})

    def missing(self, text: str) -> str:
        """Return the characters that no font has, each once and in the text's order."""
        return "".join(sorted(_lacking(self._all, _drawn(text)), key=text.index))

    def require(self, text: str) -> None:
        """Refuse text with a character that no font has."""
        if missing := self.missing(text):
            raise MissingCharacters(missing, has_own_font=bool(self._own))

    def _measure(self, text: str, typeface: Typeface) -> float:
        for font in self._alphabets[typeface][:1]:
            if font.characters >= set(text):  # nearly every line, and much quicker
                return font.width(text)
        runs = self.runs(text, typeface)
        models = self._models[typeface]
        return math.fsum(font.width(run) if font else _estimate(run, models) for font, run in runs)


def installed_fonts(own_font: bytes | None = None) -> Fonts:
    """Return the fonts that the package carries, with the user's own if its file is given."""
    return Fonts(_installed(), None if own_font is None else read_own_font(own_font))


@cache
def _installed() -> dict[str, Font]:
    site = built_site(holding=CATALOGUE)
    catalogue = (site / CATALOGUE).read_text("utf-8")
    return read_catalogue(catalogue, lambda path: (site / path).read_bytes())


def _drawn(text: str) -> set[str]:
    return set(UNDRAWN.sub("", text))


def _lacking(fonts: Iterable[Font], characters: set[str]) -> set[str]:
    """Return the characters that none of these fonts has."""
    for font in fonts:
        characters = {char for char in characters if char not in font.characters}
    return characters


def _needed(fonts: Iterable[Font], characters: set[str]) -> list[Font]:
    """Return each font that is the first to have one of the characters."""
    needed = []
    for font in fonts:
        if found := font.characters & characters:
            needed.append(font)
            characters = characters - found
    return needed


def _estimate(text: str, models: Sequence[Font]) -> float:
    """Guess how wide the browser sets a text, from the catalogued widths of fonts not at hand."""
    ems = []
    for char in _joined(UNDRAWN.sub("", text)):
        if model := next((font for font in models if font.has(char)), None):
            ems.append(model.advances[char] * _STAND_IN_WIDTH)
        else:
            ems.append(_ESTIMATES.get(unicodedata.category(char), _USUAL_ESTIMATE))
    return math.fsum(ems)


def _joined(text: str) -> str:
    """Give each Arabic letter the narrow form that it has before another."""
    return _BEFORE_AN_ARABIC_LETTER.sub(lambda old: _medial_forms().get(old[0], old[0]), text)


@cache
def _medial_forms() -> dict[str, str]:
    forms = map(chr, _ARABIC_FORMS)
    medial = (form for form in forms if unicodedata.decomposition(form).startswith("<medial>"))
    return {unicodedata.normalize("NFKC", form): form for form in medial}

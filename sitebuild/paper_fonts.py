"""The fonts of paper, cut from those of Google Fonts, and the catalogue of their widths."""

import io
import json
import shutil
import string
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import fontTools
import zopfli.zlib
from fontTools import subset
from fontTools.ttLib import TTFont

from sitebuild import font_kerning
from sitebuild.cache import made_once
from sitebuild.node import MODULES, ROOT
from wordsearch.paper import font_catalogue, fonts
from wordsearch.paper.drawing import Typeface

_FACES = {
    Typeface.SANS: "noto-sans/**/NotoSans_400Regular.ttf",
    Typeface.SANS_BOLD: "noto-sans/**/NotoSans_700Bold.ttf",
    Typeface.SERIF_BOLD: "newsreader/**/Newsreader_600SemiBold.ttf",
    Typeface.EARLY: "andika/**/Andika_400Regular.ttf",
    Typeface.EARLY_BOLD: "andika/**/Andika_700Bold.ttf",
}


def _codes(ranges: str) -> frozenset[int]:
    """Read code points in hexadecimal, such as "20-7E A0"."""
    ends = [[int(end, 16) for end in part.split("-")] for part in ranges.split()]
    return frozenset(code for part in ends for code in range(part[0], part[-1] + 1))


_PUNCTUATION = _codes("20-7E A0 AB B7 BB D7 2010 2013-2014 2018-201A 201C-201E 2022 2026 2039-203A")
# Western and Central European letters, with Turkish, Romanian and Welsh.
_LATIN = _PUNCTUATION | _codes("A0-17E 218-21B 1E80-1E85 1E9E 1EF2-1EF3 20AC 2122 2212")
# Latin, phonetic letters, marks, Greek and Cyrillic, then punctuation and common symbols.
_FULL = _codes("20-52F 1E00-1FFF 2000-27BF 2C60-2C7F A720-A7FF FB00-FB06")
# Only Noto Sans has all of Greek. The few letters of the others would make a list a patchwork.
_GREEK = _codes("370-3FF 1F00-1FFF")
_LOOSE_ACCENTS = _codes("300-36F")  # Newsreader misplaces them, as on Yoruba's ọ́
# A script's font has no Latin letters, so that these keep their own typeface. HarfBuzz needs the
# joiners, and a dotted circle to carry a lone mark.
_BESIDE_SCRIPTS = _PUNCTUATION - set(string.ascii_letters.encode()) | _codes("200C-200D 25CC")
_SCRIPTS = {
    "hebrew": ("noto-sans-hebrew", _codes("590-5FF FB1D-FB4F")),
    "arabic": ("noto-sans-arabic", _codes("600-6FF 750-77F 8A0-8FF FB50-FBFF FD3E-FDFF FE70-FEFC")),
    "devanagari": ("noto-sans-devanagari", _codes("900-97F A8E0-A8FF")),
    "thai": ("noto-sans-thai-looped", _codes("E00-E7F")),
}
# Without digits and arrows, which the letters' fonts have. A joiner and tags build some emoji.
_EMOJI = _codes("200D 21A9-21AA 2300-2BFF 3030 303D 3297 3299 1F000-1FAFF E0020-E007F")
_SHAPED = ("arabic", "devanagari")
# With only these, a line is as wide as its letters, and is measured without HarfBuzz.
_MARK_FEATURES = ["ccmp", "mark", "mkmk"]
_FOR_TITLES = Typeface.SERIF_BOLD  # large serifs leave holes unless they are kerned


@dataclass(frozen=True)
class _Cut:
    """A font that is made by leaving things out of another."""

    name: str
    source: str
    codes: frozenset[int]
    features: list[str]
    is_shaped: bool = False
    is_kerned: bool = False


def write_paper_fonts(site: Path) -> None:
    scripts = map(Path, (__file__, font_kerning.__file__, font_catalogue.__file__))
    tools = [ROOT / "package-lock.json", *scripts]
    inputs = [*map(Path.read_bytes, tools), f"{fontTools.version} {fonts.UNDRAWN.pattern}".encode()]
    shutil.copytree(made_once("paper-fonts", inputs, _write_fonts), site, dirs_exist_ok=True)


def _write_fonts(folder: Path) -> None:
    catalogue = {cut.name: _write_font(cut, folder) for cut in _cuts()}
    (folder / font_catalogue.CATALOGUE).write_text(json.dumps(catalogue, separators=(",", ":")))


def _cuts() -> Iterator[_Cut]:
    # Each typeface falls back on Noto Sans and Andika, so none has a character that both lack.
    in_sans = _FULL & set(TTFont(_source(_FACES[Typeface.SANS])).getBestCmap())
    full = {
        Typeface.SERIF_BOLD: in_sans - _GREEK - _LOOSE_ACCENTS,
        Typeface.EARLY: _FULL - _GREEK,
        Typeface.EARLY_BOLD: _FULL - _GREEK,
    }
    for typeface, source in _FACES.items():
        yield _Cut(f"{typeface}-latin", source, _LATIN, [], is_kerned=typeface is _FOR_TITLES)
        yield _Cut(f"{typeface}-full", source, full.get(typeface, _FULL), _MARK_FEATURES)
    # Local forms would follow the language of the browser's page, and widths with them.
    shaping = [feature for feature in subset.Options().layout_features if feature != "locl"]
    for script, (package, codes) in _SCRIPTS.items():
        is_shaped = script in _SHAPED
        features = shaping if is_shaped else _MARK_FEATURES
        for name, weight in ((script, "400Regular"), (f"{script}-bold", "700Bold")):
            source = f"{package}/**/*_{weight}.ttf"
            yield _Cut(name, source, codes | _BESIDE_SCRIPTS, features, is_shaped)
    # Its widths count each part of a joined emoji, which errs on the safe side without HarfBuzz.
    yield _Cut(font_catalogue.EMOJI, "noto-emoji/**/*_400Regular.ttf", _EMOJI, ["ccmp"])


def _source(pattern: str) -> Path:
    [path] = (MODULES / "@expo-google-fonts").glob(pattern)
    return path


def _write_font(cut: _Cut, site: Path) -> dict[str, object]:
    """Write a font, and return its entry in the catalogue."""
    source = _source(cut.source)
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=cut.features, hinting=False, notdef_outline=True)
    options.drop_tables += ["STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=cut.codes)
    subsetter.subset(font)
    kerning = font_kerning.kerning_of(source) if cut.is_kerned else {}
    if kerning:
        font_kerning.set_kerning(font, kerning)
    _rename(font, cut.name)
    file = io.BytesIO()
    font.save(file)
    target = site / font_catalogue.font_path(cut.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(zopfli.zlib.compress(file.getvalue(), numiterations=2))

    glyphs = font.getBestCmap()
    codes = [code for code in sorted(glyphs) if not fonts.UNDRAWN.match(chr(code))]
    return {
        "em": font["head"].unitsPerEm,
        "is_shaped": cut.is_shaped,
        "code_steps": [code - before for before, code in pairwise([0, *codes])],  # these pack well
        "advances": [font["hmtx"][glyphs[code]][0] for code in codes],
        "kerning": kerning,
    }


def _rename(font: TTFont, name: str) -> None:
    """The licence reserves the name Andika for the unchanged font. Copyright notices stay."""
    family = f"Wordsearch {name.replace('-', ' ').title()}"
    postscript = family.replace(" ", "")
    licence = "SIL Open Font License 1.1: https://openfontlicense.org"
    names = {1: family, 2: "Regular", 3: postscript, 4: family, 6: postscript, 13: licence}
    for number, text in names.items():
        font["name"].removeNames(nameID=number)
        font["name"].setName(text, number, platformID=3, platEncID=1, langID=0x409)

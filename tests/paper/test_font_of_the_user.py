import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from tests.paper.font_files import file_of, font_of
from wordsearch.paper import font_refusals as refusals
from wordsearch.paper.drawing import Typeface
from wordsearch.paper.fonts import installed_fonts
from wordsearch.paper.own_font import MOST_FONT_BYTES

WHOLE = file_of(font_of("猫犬a"))


def collection():
    fonts = TTCollection()
    fonts.fonts = [font_of("猫犬a"), font_of("鳥", advance=500)]
    return file_of(fonts)


def variable():
    """Its default is thin and 600 wide. At the regular weight it is 900 wide."""
    builder = FontBuilder(font=font_of("猫犬a", advance=600))
    builder.setupFvar([("wght", 100, 100, 700, "Weight")], [])
    wider = TupleVariation({"wght": (0, 1, 1)}, [(0, 0)] * 4 + [(600, 0), (0, 0), (0, 0)])
    builder.setupGvar({name: [wider] for name in builder.font.getGlyphOrder()})
    return file_of(builder.font)


def changed(add=None, remove=(), flavor=None):
    font = TTFont(io.BytesIO(WHOLE), recalcBBoxes=False)
    if add:
        font[add] = DefaultTable(add)
        font[add].data = bytes(16)
    for table in remove:
        del font[table]
    font.flavor = flavor
    return file_of(font)


USABLE = {
    "ttf": WHOLE,
    "otf": file_of(font_of("猫犬a", is_truetype=False)),
    "ttc": collection(),
    "variable": variable(),
    "for print and preview": file_of(font_of("猫犬a", rights=4)),
}
REFUSED = {
    "empty": (b"", refusals.NotAFont),
    "text": (b"cat dog", refusals.NotAFont),
    "woff2": (changed(flavor="woff2"), refusals.NotAFont),
    "too large": (WHOLE.ljust(MOST_FONT_BYTES + 1), refusals.FontTooLarge),
    "no characters": (changed(remove=["cmap"]), refusals.DamagedFont),
    "no tables": (WHOLE[:4] + bytes(100), refusals.DamagedFont),
    "colour": (changed(add="COLR"), refusals.FontNotPlainOutlines),
    "bitmaps": (changed(add="EBDT", remove=["glyf", "loca"]), refusals.FontNotPlainOutlines),
    "restricted": (file_of(font_of("猫", rights=2)), refusals.FontForbidsEmbedding),
    "no subsets": (file_of(font_of("猫", rights=0x100)), refusals.FontForbidsEmbedding),
}


@pytest.mark.parametrize("data", USABLE.values(), ids=USABLE)
def test_it_sets_only_what_the_built_in_fonts_lack(data):
    fonts = installed_fonts(data)
    [(ours, _), (own, text)] = fonts.runs("a 猫犬", Typeface.EARLY)
    assert (ours.family, text) == ("paper-early-latin", "猫犬")
    assert fonts.width("猫犬", Typeface.EARLY) == pytest.approx(1.8)
    plain = TTFont(io.BytesIO(own.data))
    assert "fvar" not in plain
    assert plain["hmtx"][plain.getBestCmap()[ord("猫")]][0] == 900
    with pytest.raises(refusals.MissingCharacters, match=r"Neither your font .* character 鳥\."):
        fonts.require("猫鳥")


@pytest.mark.parametrize("case", REFUSED)
def test_a_font_that_cannot_be_used_is_refused_for_its_cause(case):
    data, refusal = REFUSED[case]
    with pytest.raises(refusal, match=r"^This .*\.$"):
        installed_fonts(data)


@pytest.mark.parametrize("data", [WHOLE, collection()], ids=["ttf", "ttc"])
def test_a_download_that_stopped_early_is_refused(data):
    for length in range(4, len(WHOLE) - 4):
        with pytest.raises(refusals.DamagedFont):
            installed_fonts(data[:length])

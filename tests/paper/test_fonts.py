import gzip
import io
import pickle
import random
import string
import subprocess
import sys

import pytest
import uharfbuzz
from fontTools.ttLib import TTFont
from PIL import ImageFont

from wordsearch.core.built_site import built_site
from wordsearch.paper.drawing import Typeface
from wordsearch.paper.font_refusals import MissingCharacters
from wordsearch.paper.fonts import installed_fonts

FONTS = installed_fonts()
KNOWN = "".join(char for char in map(chr, range(0x10000)) if not FONTS.missing(char))
LINES = {
    "English": "Today’s Word search: AVATAR, fifty-five “toys” (No. 10) © 2026 …",
    "Polish": "Zażółć gęślą jaźń",
    "Turkish and Romanian": "İğne ışık, țară și",
    "Vietnamese": "Tiếng Việt ở đây",
    "Yoruba": "Ẹ̀kọ́ ọmọ",
    "Greek": "Γάτα, σκύλος και ἄλογο",
    "Cyrillic": "Ёжик, ґава, әже, за́мок",
    "Hebrew": "שָׁלוֹם עולם (12)",
    "Arabic": "السَّلام عليكم، لا ١٢؟",
    "Persian and Urdu": "می\u200cخواهم ٹھیک ہے",
    "Devanagari": "स्वास्थ्य, उज्ज्वल और माँ। र्\u200dय",
    "Thai": "น้ำ ผู้ใหญ่ ปี่ กตัญญู",
}


def families(text, typeface=Typeface.SANS):
    return [font.family.removeprefix("paper-") for font in FONTS.stack(text, typeface)]


def shaped(data, text):
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    font = uharfbuzz.Font(uharfbuzz.Face(data))
    uharfbuzz.shape(font, buffer)
    return [
        (font.get_glyph_extents(glyph.codepoint), place.position)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    ]


@pytest.mark.parametrize("typeface", Typeface)
@pytest.mark.parametrize("line", LINES.values(), ids=LINES)
def test_a_line_is_set_in_one_font_and_is_as_wide_as_pillow_draws_it(line, typeface):
    [font] = FONTS.stack(line, typeface)
    assert FONTS.missing(line) == ""
    drawn = ImageFont.truetype(io.BytesIO(font.data), 2000).getlength(line) / 2000
    assert FONTS.width(line, typeface) == pytest.approx(drawn, abs=0.02)


@pytest.mark.parametrize("typeface", Typeface)
def test_tables_agree_with_harfbuzz_on_every_pair_of_letters(typeface):
    letters = string.ascii_letters + "é.,’ "
    line = "".join(left + right for left in letters for right in letters)
    [font] = FONTS.stack(line, typeface)
    units = sum(position[2] for _, position in shaped(font.data, line))
    assert FONTS.width(line, typeface) == pytest.approx(units / font.harfbuzz.face.upem)


def test_titles_are_kerned_and_conjuncts_are_joined():
    for text, typeface in ("To", Typeface.SERIF_BOLD), ("क्ष", Typeface.SANS):
        apart = sum(FONTS.width(char, typeface) for char in text)
        assert FONTS.width(text, typeface) < apart - 0.05


@pytest.mark.parametrize(
    ("text", "typeface", "expected"),
    [
        ("Żółw", Typeface.EARLY, ["early-latin"]),
        ("Việt Nam", Typeface.EARLY, ["early-full"]),
        ("кот", Typeface.EARLY, ["early-full"]),
        ("γα", Typeface.EARLY, ["sans-full"]),
        ("No. 3 Коты", Typeface.SERIF_BOLD, ["sans-bold-full"]),
        ("Ẹ̀kọ́", Typeface.SERIF_BOLD, ["sans-bold-full"]),
        ("Pets ⅓ ₹", Typeface.EARLY, ["early-latin", "early-full"]),
        ("3. قط (cat)", Typeface.EARLY_BOLD, ["arabic-bold", "early-bold-latin"]),
        ("2 → 3 ✓", Typeface.SANS, ["sans-latin", "early-full"]),
        ("猫", Typeface.SANS, []),
    ],
)
def test_letters_stay_in_the_first_font_that_has_them_all(text, typeface, expected):
    assert families(text, typeface) == expected


def test_runs_keep_joiners_and_punctuation_with_their_script():
    runs = FONTS.runs("\u200fمی\u200cرود، 12 cat猫\ufe0f", Typeface.SANS)
    assert [(font and font.family, text) for font, text in runs] == [
        ("paper-arabic", "\u200fمی\u200cرود، 12 "),
        ("paper-sans-latin", "cat"),
        (None, "猫\ufe0f"),
    ]


@pytest.mark.parametrize("typeface", Typeface)
def test_the_fonts_needed_for_a_text_serve_any_line_of_its_characters(typeface):
    chance = random.Random(1)
    for _ in range(500):
        text = [*chance.sample(KNOWN, 3), *chance.sample(KNOWN[:400], 3)]
        line = "".join(chance.sample(text, 3))
        needed = FONTS.needed_for("".join(text), typeface)
        assert set(FONTS.stack(line, typeface)) <= set(needed)


@pytest.mark.parametrize("typeface", Typeface)
def test_every_typeface_sets_every_character_that_is_not_missing(typeface):
    assert all(font for font, _ in FONTS.runs(KNOWN, typeface))


def test_what_is_not_drawn_is_neither_wide_nor_missing():
    undrawn = "\u200d\u200e\u2067\ufe0f\xad\n\U000e0067"
    assert FONTS.missing(undrawn) == ""
    assert FONTS.width(undrawn, Typeface.SANS) == FONTS.width("", Typeface.SANS) == 0
    assert FONTS.width(f"cat{undrawn}s", Typeface.SANS) == FONTS.width("cats", Typeface.SANS)


def test_characters_that_no_font_has_get_room_and_are_named():
    assert FONTS.width("猫犬", Typeface.SANS) >= 2
    assert FONTS.width("♞", Typeface.SANS) >= 1.25
    assert FONTS.missing("a 猫 ♞ 🐈 猫犬") == "猫♞犬"
    FONTS.require("cat")
    with pytest.raises(MissingCharacters, match=r"lack the character 猫\. Remove it, give a font"):
        FONTS.require("a 猫")
    with pytest.raises(MissingCharacters, match=r"character U\+E000\."):
        FONTS.require("\ue000")
    with pytest.raises(MissingCharacters, match=r"10 characters, such as 一 二 .* 八\.") as refusal:
        FONTS.require("一二三四五六七八九十")
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@pytest.mark.parametrize("line", LINES.values(), ids=LINES)
def test_a_subset_is_small_and_sets_its_text_as_the_whole_font_does(line):
    [font] = FONTS.stack(line, Typeface.SERIF_BOLD)
    subset = font.subset(line)
    assert len(subset) < len(font.data) / 2
    assert shaped(subset, line) == shaped(font.data, line)


def test_fonts_keep_their_copyright_and_give_up_a_reserved_name():
    [font] = FONTS.stack("a", Typeface.EARLY)
    names = TTFont(io.BytesIO(font.data))["name"]
    assert "SIL International" in names.getDebugName(0)
    assert not any("Andika" in names.getDebugName(number) for number in (1, 3, 4, 6))


def test_what_is_kept_offline_is_small():
    files = (built_site() / "runtime" / "paper-fonts").iterdir()
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 110_000


def test_only_joined_scripts_need_harfbuzz_to_be_measured():
    script = """if True:
        import sys
        from wordsearch.paper.drawing import Typeface
        from wordsearch.paper.fonts import installed_fonts
        installed_fonts().width("To γάτα за́мок שָׁלוֹם น้ำ", Typeface.SERIF_BOLD)
        sys.exit("uharfbuzz" in sys.modules or "fontTools" in sys.modules)
    """
    subprocess.run([sys.executable, "-c", script], cwd=built_site().parent.parent, check=True)

"""Letters beyond A to Z. The stand-in knows no more than the real model, and no accents at all."""

import gzip
import struct

import pytest

from sitebuild.recogniser import write_recogniser
from tests import photos
from tests.helpers import grid_of
from tests.photos import NOTO, Look
from tests.vision.stand_ins import CapitalMatcher, page_in
from wordsearch.core.jobs import finish
from wordsearch.core.languages import languages
from wordsearch.core.rules import Rule
from wordsearch.vision.adapters import Symbol
from wordsearch.vision.alphabets import MODELS, printed_alphabet
from wordsearch.vision.cleaning import in_even_case
from wordsearch.vision.lost_letters import with_lost_letters
from wordsearch.vision.refusals import LanguageNotReadable
from wordsearch.vision.symbols import text_of

LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
CYRILLIC = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЬЮЯ"
GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"
# Letters that a model lacks, and what it takes them for.
TAKEN_FOR = dict(zip("ẞÇŞĄĘЫЪЭҐ", "BCSAEЬЬЗГ", strict=True))
SMALL = Look(NOTO, (10, 11), tilt=3, blur=0.8, side=1200)


def every_letter(language, letters=""):
    """Give a grid that has the whole alphabet at least twice."""
    letters = (letters or printed_alphabet(language, lower_case=False).letters) * 5
    return grid_of("/".join(letters[start : start + 11] for start in range(0, 110, 11)))


def read(grid, language, known, look=SMALL):
    twins = {letter: twin for letter, twin in TAKEN_FOR.items() if twin in known}
    recogniser = CapitalMatcher(NOTO, known + "".join(twins), twins)
    image = photos.page(look, grid, ())
    return page_in(image, recogniser=recogniser, language=language).photo_grid


@pytest.mark.parametrize(
    ("language", "known"),
    [
        ("de", LATIN),
        ("fr", LATIN + "ÆŒ"),
        ("pt", LATIN),
        ("cs", LATIN),
        ("pl", LATIN + "Ł"),
        ("tr", LATIN),
        ("ru", CYRILLIC),
        ("uk", CYRILLIC + "ЄІ"),
        ("el", GREEK),
    ],
    ids=lambda value: value[:2],
)
def test_accents_and_twins_are_told_by_their_shapes(language, known):
    grid = every_letter(language)
    photo_grid = read(grid, language, known)
    assert photo_grid.grid.to_rows() == grid.to_rows()
    assert not photo_grid.seems_foreign


def test_an_e_that_russian_s_model_takes_for_an_o_is_put_right():
    grid = every_letter("ru", CYRILLIC + "Э")
    recogniser = CapitalMatcher(NOTO, CYRILLIC + "Э", {"Э": "О"})
    page = page_in(photos.page(SMALL, grid, ()), recogniser=recogniser, language="ru")
    assert page.photo_grid.grid == grid


def test_a_soft_sign_that_bulgarian_s_model_takes_for_a_hard_one_is_put_right():
    grid = every_letter("bg")
    recogniser = CapitalMatcher(NOTO, CYRILLIC + "Ъ", {"Ь": "Ъ"})
    page = page_in(photos.page(SMALL, grid, ()), recogniser=recogniser, language="bg")
    assert page.photo_grid.grid == grid


@pytest.mark.parametrize(
    ("language", "twins"), [("de", "bß"), ("cs", "dď"), ("es", "gq"), ("fr", "cç")]
)
def test_small_twins_are_told_apart(language, twins):
    letters = "aehmnrtuvxz" + twins
    recogniser = CapitalMatcher(NOTO, letters, {twins[1]: twins[0]})
    grid = every_letter(language, letters * 2)
    page = page_in(photos.page(SMALL, grid, ()), recogniser=recogniser, language=language)
    pairs = zip(grid.cells, page.photo_grid.grid.cells, strict=True)
    assert {pair for pair in pairs if pair[0] in twins} == {(twin, twin) for twin in twins}


def test_accents_that_the_language_lacks_are_doubted_and_put_the_language_in_doubt():
    grid = every_letter("de", LATIN + "ÄÖÜ")
    photo_grid = read(grid, "en", LATIN)
    assert {grid.cells[cell] for cell in photo_grid.doubts} == set("ÄÖÜ")
    assert photo_grid.seems_foreign


def test_another_script_that_is_read_with_confidence_puts_the_language_in_doubt():
    as_latin = dict(zip(GREEK, "ABFAEZHOIKAMNEONPZTYOXYQ", strict=True))
    image = photos.page(SMALL, every_letter("el", GREEK), ())
    assert page_in(image, recogniser=CapitalMatcher(NOTO, GREEK, as_latin)).photo_grid.seems_foreign


def test_an_accent_that_touches_the_tail_above_it_is_not_silently_dropped():
    grid = every_letter("pt", "ÇBDFGHKLMNPÔRSTVXZEUIA")  # Ô is under Ç
    photo_grid = read(grid, "pt", LATIN, Look(NOTO, letter=1, side=1200))
    wrong = {n for n, letter in enumerate(photo_grid.grid.cells) if letter != grid.cells[n]}
    assert wrong <= set(photo_grid.doubts)


def test_a_language_with_no_model_is_refused():
    with pytest.raises(LanguageNotReadable, match="हिन्दी"):
        page_in(photos.page(SMALL, every_letter("en"), ()), language="hi")


@pytest.mark.parametrize(
    ("language", "row", "read_as", "meant"),
    [
        ("ru", "ЭКРАН", "ЗКРАН", "ЭКРАН"),
        ("ru", "ЁЖИКЪ", "Ежик", "Ёжик"),
        ("ru", "ОБЪЁМ", "ОББЬЕМ", "ОБЪЁМ"),
        ("ru", "СЪЕЗД", "сбезд", "съезд"),
        ("ru", "ОБЕДОЪЕД", "ОБЕД", "ОБЕД"),
        ("ru", "ЭХОЖ", "зХхо", "эХо"),
        ("de", "FUẞXY", "FUB", "FUẞ"),
        ("fr", "ÉCOLE", "ÈCOLE", "ÉCOLE"),
        ("fr", "MAÏSÉ", "maiïs", "maïs"),
        ("fr", "CAFEÉ", "café", "café"),  # a grid without the accent does not take it away
        ("ru", "ЗКРАН", "ЭКРАН", "ЭКРАН"),
    ],
)
def test_a_listed_word_gets_from_the_grid_what_it_lost(language, row, read_as, meant):
    spellings = finish(with_lost_letters([read_as], grid_of(row), Rule.EIGHT, language))
    assert spellings.get(read_as, read_as) == meant


def test_a_line_is_written_in_its_language_s_own_letters():
    def text(read_as, language):
        symbols = [Symbol(char, 1, 0) for char in read_as]
        return text_of(symbols, printed_alphabet(language, lower_case=True))

    assert text("рьіба МЬІШЬ", "ru") == "рыба МЫШЬ"
    assert text("ПОД'БЕЗД обьеєм д'Артаньян", "ru") == "ПОДЪЕЗД обьем д'Артаньян"
    assert text("ніж б'є", "uk") == "ніж б'є"
    assert text("ἄλογο", "el") == "άλογο"


def test_cyrillic_words_take_the_case_of_their_page():
    assert in_even_case(["дождь", "цвЕТОК"], sample=["ЧАЙКА"]) == ["ДОЖДЬ", "ЦВЕТОК"]
    assert in_even_case(["ДОЖДЬ", "CAT"], sample=["чайка"]) == ["Дождь", "CAT"]


def test_each_shipped_model_knows_the_bodies_of_its_languages_but_for_twins(tmp_path):
    write_recogniser(tmp_path)
    by_shape = set("ẞЫыЪъЭэҐґΉQq")
    for language, name in MODELS.items():
        model = gzip.decompress(next(tmp_path.glob(f"**/{name}.traineddata")).read_bytes())
        assert len(model) < 2_000_000
        start, end = struct.unpack_from("<2q", model, 4 + 8 * 21)  # its list of characters
        known = {line.split()[0] for line in model[start:end].decode().splitlines()}
        bodies = {body for case in (True, False) for body in printed_alphabet(language, case).forms}
        assert bodies - known <= by_shape, languages()[language].name

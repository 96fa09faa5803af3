"""Pages are worded in their puzzle's language, and what is said about them in the interface's."""

import io
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product
from threading import Barrier

import pytest
from pypdf import PdfReader

from tests.paper.in_languages import KINDS, TRANSLATED, labels_in, puzzle_in
from tests.paper.laid_out import FONTS, book_of, made, marks_of, said, sheets_of, texts_of
from tests.paper.pdf_reading import written
from tests.paper.test_layout_properties import check_margins_and_overlaps
from wordsearch.core.jobs import finish
from wordsearch.core.sentences import current_language, gettext, speaking
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.paper import fonts
from wordsearch.paper.drawing import Align, Purpose, Text, Typeface
from wordsearch.paper.fonts import UNDRAWN, Fonts
from wordsearch.paper.html import html_file
from wordsearch.paper.layout.extents import extent_of
from wordsearch.paper.layout.figures import draw_figure
from wordsearch.paper.layout.pens import Pen, one_line, starts_on_the_right
from wordsearch.paper.layout.wording import all_text
from wordsearch.paper.layout.worksheets import worksheets
from wordsearch.paper.page_setup import FrontMatter, PageSetup, Style
from wordsearch.paper.pdf_shaping import shape_line
from wordsearch.paper.svg import svg_file

SITE = "https://example.org/"
PETS = made("cat dog hen", title="Pets")


def every_page(language, style):
    puzzles = [puzzle_in(language, kind) for kind in KINDS]
    front = FrontMatter(year=2027)
    return (
        puzzles,
        front,
        (
            sheets_of(puzzles, SITE, style=style, keys=6),
            book_of(puzzles, front, SITE, "8x10", style=style, keys=4),
        ),
    )


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_puzzle_decides_the_wording_and_not_the_interface(language):
    puzzle, labels = puzzle_in(language, "message"), labels_in(language)
    text = said(sheets_of([puzzle]))
    assert one_line(labels["straight"]) in text and one_line(labels["answers"]) in text
    assert not re.search("Words|Careful|Find all|Answers", text)
    english = replace(puzzle, language="en")
    in_english = book_of([english]).drawings, sheets_of([english]).drawings
    with speaking(language):
        assert (book_of([english]).drawings, sheets_of([english]).drawings) == in_english
        assert said(sheets_of([puzzle])) == text


@pytest.mark.parametrize("language", ["", "it"])
def test_without_sentences_of_its_own_a_puzzle_has_the_interfaces(language):
    puzzle, german = replace(PETS, language=language), labels_in("de")
    assert "Words run in these directions:" in said(sheets_of([puzzle]))
    with speaking("de"):
        assert german["straight"] in said(sheets_of([puzzle]))


def test_notes_stay_in_the_interfaces_language():
    pages = book_of([puzzle_in("de")], type_size=24)
    assert pages.notes[0].startswith("“") and "does not fit" in pages.notes[0]
    assert pages.kdp_problems[0].startswith("KDP needs at least")


def test_other_work_between_the_steps_of_a_layout_keeps_its_language():
    handouts = finish(prepare_handouts([puzzle_in("de")] * 3))
    assert {current_language() for _ in worksheets(handouts, PageSetup(), FONTS)} == {"en"}


def test_threads_do_not_speak_each_others_language():
    both_have_chosen = Barrier(2, timeout=30)

    def title_in(language):
        with speaking(language):
            both_have_chosen.wait()
            title = gettext("Word search")
            both_have_chosen.wait()
        return title

    titles = [labels_in("de")["title"], labels_in("fr")["title"]]
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(title_in, ["de", "fr"])) == titles


def test_a_typed_label_wins_and_the_others_follow_the_puzzle():
    texts = texts_of(sheets_of([puzzle_in("de")], labels={"name": "Kind"}).drawings[0])
    assert texts[:2] == ["Kind", labels_in("de")["date"]]


def test_a_book_has_the_language_of_most_puzzles_and_each_page_its_own():
    puzzles = [puzzle_in("fr"), puzzle_in("de"), puzzle_in("de"), PETS]
    pages = book_of(puzzles)
    assert pages.title == labels_in("de")["title"]
    assert [page.languages.labels for page in pages.drawings[3:8]] == ["de", "fr", "de", "de", "de"]
    assert one_line(labels_in("fr")["straight"]) in texts_of(pages.drawings[4])
    spanish = labels_in("es")["title"]
    assert book_of(puzzles, FrontMatter(language="es")).title == spanish


@pytest.mark.parametrize(("language", "style"), list(product(TRANSLATED, Style)))
def test_no_wording_is_cut_short_overlaps_or_lacks_a_font(language, style):
    puzzles, front, printouts = every_page(language, style)
    known = set(all_text(puzzles, PageSetup(), front))
    for pages in printouts:
        assert "…" not in said(pages)
        assert set(UNDRAWN.sub("", said(pages))) <= known
        FONTS.require(said(pages))
        for page in filter(lambda page: page.marks, pages.drawings):
            check_margins_and_overlaps(page)
        assert not any("margins" in problem for problem in pages.kdp_problems)


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize(("paper", "points"), [("6x9", 12), ("6x9", 14), ("8x10", 18), ("a4", 20)])
def test_a_book_is_no_longer_than_in_english(language, paper, points):
    puzzles = [puzzle_in(language, kind) for kind in KINDS]
    english = [replace(puzzle, language="en") for puzzle in puzzles]
    own, usual = (book_of(some, paper=paper, type_size=points) for some in (puzzles, english))
    assert len(own.drawings) <= len(usual.drawings)


@pytest.mark.parametrize("language", ["de", "es", "fr", "pt"])
def test_latin_wording_needs_only_the_fonts_that_are_kept_offline(language):
    text = all_text([puzzle_in(language)], PageSetup(), FrontMatter()) + "„“«»ßẞ¿¡œ"
    families = {font.family for face in Typeface for font in FONTS.needed_for(text, face)}
    assert families == {f"paper-{face}-latin" for face in Typeface}


@pytest.mark.parametrize("space", ["\xa0", "\u202f"])
def test_a_line_does_not_break_at_a_no_break_space(space):
    pen = Pen(FONTS, Typeface.SANS, 12)
    text = f"Trouve «{space}mer{space}» seul"
    assert pen.wrap(text, pen.width("Trouve « mer")) == ["Trouve", "« mer » seul"]
    assert pen.wrap(f"mer{space}mer", pen.width("mer ")) == ["mer", "mer"]  # as a last resort


def test_an_isolated_word_does_not_decide_a_paragraphs_direction():
    assert starts_on_the_right("\u2068Pets\u2069 كلمة")
    assert not starts_on_the_right("\u2068كلمة\u2069 pets")
    assert starts_on_the_right("\u2068كلمة\u2069")


def test_an_arabic_sheet_is_mirrored_even_with_a_latin_title():
    puzzles = [replace(puzzle_in("ar"), title="Class 3b!")] * 2
    sheet, _, keys = sheets_of(puzzles, keys=4).drawings
    [title] = [text for text in marks_of(sheet, Text) if text.purpose is Purpose.TITLE]
    assert extent_of([title], FONTS).left > sheet.width / 2
    first, second = [text for text in marks_of(keys, Text) if text.purpose is Purpose.TITLE]
    assert first.x > second.x
    shaped = shape_line(FONTS.runs(first.lines[0], first.typeface), first.right_to_left)
    from_the_left = "".join(cluster.text for _, clusters in shaped for cluster in clusters)
    assert from_the_left.startswith("Class 3b! · 1 ")


def test_arabic_instructions_start_on_the_right_above_the_blanks_of_a_latin_message():
    labels_in("ar")
    puzzle = made("cat dog hen", message="Hi", filler_after_message=True, language="ar")
    sheet = sheets_of([puzzle]).drawings[0]
    instruction, blanks = marks_of(sheet, Text)[-1], sheet.marks[-1]
    assert (instruction.align, instruction.x) == (Align.RIGHT, sheet.width - 15)
    assert extent_of([blanks], FONTS).right < sheet.width / 2


def test_an_arabic_book_is_bound_on_the_right():
    def margins(language):
        page = book_of([puzzle_in(language)]).drawings[4]
        extent = extent_of(page.marks, FONTS)
        return round(extent.left), round(page.width - extent.right)

    assert (margins("de"), margins("ar")) == ((20, 13), (13, 20))


@pytest.mark.parametrize(
    ("language", "stated", "direction"),
    [("", None, None), ("de", "de", None), ("it", "it", None), ("ar", "ar", "/R2L")],
)
def test_a_pdf_names_its_language_and_direction(language, stated, direction):
    puzzle = puzzle_in(language) if language else PETS
    root = PdfReader(io.BytesIO(written(sheets_of([puzzle])))).root_object
    assert (root.get("/Lang"), root["/ViewerPreferences"].get("/Direction")) == (stated, direction)


def test_web_pages_and_figures_name_their_languages():
    assert '<html lang="en">' in html_file(sheets_of([PETS]), FONTS)
    assert '<html lang="ar" dir="rtl">' in html_file(sheets_of([puzzle_in("ar")]), FONTS)
    italian = html_file(sheets_of([puzzle_in("it")], keys=0), FONTS)
    assert re.findall(r'<(\w+)[^>]* lang="(\w+)"', italian) == [
        ("html", "en"),
        ("svg", "en"),
        *[("g", "it")] * 9,  # the grid and its eight words
    ]
    german = svg_file(draw_figure(puzzle_in("de"), None, PageSetup(), FONTS), FONTS)
    assert re.search('<svg[^>]* lang="de"', german) and "Letters" not in german


@pytest.mark.parametrize("language", ["ru", "ar"])
@pytest.mark.parametrize("typeface", [Typeface.SANS, Typeface.SANS_BOLD])
def test_without_its_fonts_a_label_gets_enough_room_and_not_far_more(language, typeface):
    built_in = fonts._installed()
    latin = Fonts(built_in, unfetched=[f for n, f in built_in.items() if not n.endswith("-latin")])
    for label in filter(lambda label: len(label) > 20, labels_in(language).values()):
        assert 1 <= latin.width(label, typeface) / FONTS.width(label, typeface) < 1.25

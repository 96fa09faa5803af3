import re

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests import photos
from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE, button, enter, fetched, shared_link
from tests.helpers import SEASIDE, grid_of
from tests.photos import FONTS, NOTO, Look
from wordsearch.formats.link import read_link
from wordsearch.reader.boxes import write_grid


def give(page, image, sideways=False):
    page.get_by_label("Read a photo").set_input_files(photos.as_file(image, sideways))


def grid_box(page):
    return page.get_by_role("textbox", name="Grid")


@pytest.mark.exhaustive
def test_a_worksheet_is_solved_with_no_typing(visit):
    page = visit("#/solve")
    assert "tesseract" not in fetched(page)
    looks = [
        Look(
            FONTS[0], tilt=7, perspective=0.1, curve=0.015, shade=0.5, blur=1, thumb=True, side=4000
        ),
        Look(FONTS[3], (14, 11), lower_case=True, ruled=True, tilt=-4, shade=0.3),
        Look(FONTS[2], dark=True, side=900),
    ]
    for seed, look in enumerate(looks):
        puzzle, image = photos.worksheet(look, seed)
        give(page, image.rotate(90, expand=True) if look.dark else image, sideways=not seed)
        expect(grid_box(page)).to_have_value(write_grid(puzzle.grid))
        # The thumb's edge runs into the list's first word, which may then be missed.
        for word in puzzle.words[look.thumb :]:
            expect(page.locator("#answers .found").filter(has_text=word)).to_have_count(1)
        found = page.locator("#answers .found").count()
        expect(page.locator("#photo-picture polyline")).to_have_count(found)
    assert read_link(shared_link(page)).puzzle.grid == puzzle.grid


@pytest.mark.exhaustive
def test_a_russian_puzzle_is_queried_in_english_and_read_with_only_its_own_model(visit):
    def models_fetched():
        return set(re.findall(r"\w+\.traineddata", fetched(page)))

    grid, words, image = photos.worksheet_in("ru", Look(NOTO, (11, 11), tilt=3, side=1200))
    page = visit("#/solve", **PHONE)
    give(page, image)
    expect(page.locator("#photo-foreign, #photo-error:visible")).to_contain_text("language")
    assert models_fetched() == {"eng.traineddata"}
    page.get_by_label("Language of the puzzle").select_option("ru")
    expect(grid_box(page)).to_have_value(write_grid(grid))
    expect(page.get_by_role("textbox", name="Words")).to_have_value("\n".join(words))
    assert models_fetched() == {"eng.traineddata", "ukr.traineddata"}
    assert read_link(shared_link(page)).puzzle.language == "ru"


@pytest.mark.exhaustive
def test_small_letters_keep_their_accents_once_the_language_is_chosen(visit):
    look = Look(NOTO, (11, 11), lower_case=True, ruled=True, side=1200)
    grid, _, image = photos.worksheet_in("fr", look, seed=2)
    page = visit("#/solve", **PHONE)
    give(page, image)
    expect(page.locator("#photo-foreign")).to_be_in_viewport()
    check_accessible(page)
    button(page, "Choose the language").click()
    expect(page.get_by_label("Language of the puzzle")).to_be_focused()
    page.get_by_label("Language of the puzzle").select_option("fr")
    expect(grid_box(page)).to_have_value(write_grid(grid))
    expect(page.locator("#tally")).to_have_text("Found 9 of 9 words")


def test_a_blotted_letter_is_marked_and_one_key_corrects_it(visit):
    puzzle, image = photos.worksheet(Look(side=2000))
    ImageDraw.Draw(image).rectangle((330, 345, 435, 450), 250)  # row 2, column 3
    page = visit("#/solve", **PHONE)
    give(page, image)
    expect(page.get_by_role("progressbar", name="Reading the picture")).to_be_in_viewport()
    doubt = page.get_by_label("Letter at row 2, column 3")
    expect(doubt).to_have_value("?")
    expect(doubt).to_be_in_viewport()
    check_accessible(page)
    doubt.press(puzzle.grid.cells[14].lower())
    expect(grid_box(page)).to_have_value(write_grid(puzzle.grid))
    button(page, "Done").click()
    expect(doubt).to_have_count(0)


@pytest.mark.exhaustive
def test_cropping_picks_one_of_two_grids_and_a_second_picture_gives_the_words(visit):
    (puzzle, small), (_, large) = (photos.worksheet(Look(size=(n, n)), n) for n in (11, 16))
    both = Image.new("L", (2250, 1150), 250)
    both.paste(small, (0, 0))
    both.paste(large, (1125, 0))
    page = visit("#/solve")
    give(page, both)
    expect(page.locator("#understood")).to_contain_text("16 × 16")
    button(page, "Crop").click()
    page.get_by_role("slider", name="Right").fill("50")
    button(page, "Read this part").click()
    expect(grid_box(page)).to_have_value(write_grid(puzzle.grid))
    words = photos.as_file(small.crop((0, 1150, 1125, 1500)).rotate(3, fillcolor=250))
    page.get_by_label("List from a second picture").set_input_files(words)
    expect(page.locator("#tally")).to_have_text("Found 9 of 9 words")


@pytest.mark.exhaustive
def test_a_word_that_a_wrong_letter_hides_is_missing_and_a_logo_is_no_word(visit):
    grid = grid_of(SEASIDE).with_cell(17, "R")  # in Sea
    words = ("Beach", "Boat", "Sea", "Crab", "Dune", "Kite")
    logo = [(680, 1860, "BRIGHT"), (680, 1910, "PRESS")]
    page = visit("#/solve")
    give(page, photos.page(Look(), grid, words, notes=logo))
    expect(page.locator("#tally")).to_have_text("Found 5 of 6 words")


@pytest.mark.exhaustive
def test_a_page_of_words_in_capitals_is_a_list(visit):
    listed = photos.theme_words(60)
    page = visit("#/solve")
    give(page, photos.list_page(Look(), listed, columns=3))
    words = page.get_by_role("textbox", name="Words")
    expect(words).to_have_value(re.compile(listed[0]))
    read = words.input_value().split("\n")
    assert len(read) == 60
    assert len(set(read) & set(listed)) >= 58  # no grid is there to put a misreading right
    expect(grid_box(page)).to_have_value("")


@pytest.mark.exhaustive
def test_a_bad_picture_loses_nothing(visit):
    page = visit("#/solve", **PHONE)
    enter(page, "CAT/YES", "cat")
    for file, message in [
        (photos.as_file(Image.linear_gradient("L")), "No grid of letters"),
        ({"name": "a.heic", "mimeType": "image/heic", "buffer": b"nonsense"}, "cannot open"),
        (photos.as_file(Image.new("1", (12_000, 11_000))), "120 megapixels"),
    ]:
        page.get_by_label("Read a photo").set_input_files(file)
        expect(page.locator("#photo-error")).to_contain_text(message)
        expect(page.locator("#photo-error")).to_be_in_viewport()
        expect(page.locator("#message")).to_have_text("YES")

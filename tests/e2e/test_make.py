import pytest
from playwright.sync_api import expect

from tests.checker import LISTS, made
from tests.e2e.steps import PHONE, button, cell, drag, link_to, middle, scrolls_sideways, swipe
from tests.helpers import puzzle_of
from wordsearch.core.rules import Rule

FARM = link_to("make", puzzle_of("CATQZQ/OQZQZQ/WZQZQZ/QZQDOG/ZQZQZQ/QZQZQZ", "cat cow dog"))


def words(page):
    return page.get_by_role("textbox", name="Words")


def choose_size(page, rows, cols):
    page.get_by_label("Size").select_option("fixed")
    page.get_by_label("Rows").fill(str(rows))
    page.get_by_label("Columns").fill(str(cols))


def test_the_browser_makes_the_same_puzzle_as_cpython(visit):
    page = visit("#/make")
    words(page).fill(", ".join(LISTS["russian20"]))
    choose_size(page, 10, 10)
    cells = page.locator("#board [role=gridcell]")
    expect(cells).to_have_text(list(made(LISTS["russian20"], size=(10, 10)).grid.cells))

    words(page).fill("\n".join(LISTS["rocks10"]))
    page.get_by_label("Hidden message").fill("Pumice")
    page.get_by_text("More options").click()
    page.get_by_label("Rule").select_option("four")
    choose_size(page, 7, 8)
    rocks = made(LISTS["rocks10"], size=(7, 8), rule=Rule.FOUR, message="Pumice")
    expect(cells).to_have_text(list(rocks.grid.cells))
    button(page, "Solve").click()
    expect(page.locator("#message")).to_have_text("PUMICE")


def test_refusal_settings_and_painting_on_a_phone(visit):
    page = visit("#/make", **PHONE)
    words(page).fill("red\nblue\nRed\nturquoise")
    page.get_by_label("Easy").check()
    choose_size(page, 6, 6)
    expect(page.locator("#error")).to_contain_text("“turquoise” has 9 letters")
    expect(button(page, "Play")).to_be_disabled()
    button(page, "Use 9 × 9").click()
    expect(page.locator("#notice")).to_contain_text("used once: “Red”")
    page.reload()
    expect(page.locator("#understood")).to_have_text("9 × 9, 3 words")
    expect(page.get_by_label("Easy")).to_be_checked()

    page.get_by_label("Shape", exact=True).select_option("own")
    canvas = page.locator("#canvas [role=gridcell]")
    canvas.nth(0).tap()
    canvas.nth(1).tap()
    expect(page.locator("#board [role=gridcell]:empty")).to_have_count(2)
    assert not scrolls_sideways(page)


@pytest.mark.exhaustive
def test_each_remedy_on_offer_gives_a_puzzle(visit):
    page = visit("#/make")
    words(page).fill("red\nblue\ngreen")
    page.get_by_label("Hidden message").fill("Well done")
    for remedy in ("Use 4 × 5", "Allow filler"):
        choose_size(page, 8, 8)
        expect(page.locator("#remedies button")).to_have_text(["Use 4 × 5", "Allow filler"])
        button(page, remedy).click()
        expect(button(page, "Play")).to_be_enabled()
        expect(page.locator("#remedies")).to_be_hidden()


@pytest.mark.exhaustive
def test_work_rests_while_another_page_is_in_view(visit):
    page = visit("#/make")
    words(page).fill("\n".join(LISTS["states50"]))
    choose_size(page, 18, 18)
    page.wait_for_function("() => document.querySelector('#busy progress').value > 0")
    bar = page.query_selector("#busy progress")
    page.get_by_role("link", name="Solve").click()
    expect(page.locator("#message")).to_have_text("PUMICE")
    resting = bar.evaluate("bar => bar.value")
    page.get_by_label("Dictionary", exact=True).select_option("english")
    expect(page.locator("#understood")).to_contain_text("a dictionary")
    assert bar.evaluate("bar => bar.value") == resting
    page.get_by_role("link", name="Make").click()
    page.wait_for_function("([bar, resting]) => bar.value > resting", arg=[bar, resting])


def board_row(page, row):
    return page.get_by_role("grid").get_by_role("row").nth(row)


def test_editing_by_mouse_and_by_keys_outlasts_a_reload(visit):
    page = visit(FARM)
    button(page, "Edit").click()
    drag(page, (3, 3), (5, 0))
    expect(page.locator("#announcer")).to_have_text("“dog” is now at row 6, column 1, right.")
    cell(page, 5, 5).click()
    page.keyboard.type("x")
    expect(board_row(page, 5)).to_have_text("DOGZQX")

    button(page, "dog").press("Enter")
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_have_text("“dog” is now at row 5, column 1, right.")
    page.keyboard.press("Control+z")
    expect(board_row(page, 5)).to_have_text("DOGZQX")
    page.reload()
    expect(board_row(page, 5)).to_have_text("DOGZQX")


def test_a_finger_scrolls_the_page_unless_it_is_editing_a_word(visit):
    page = visit(FARM, **PHONE)
    expect(button(page, "Edit")).to_be_enabled()  # by when the page has its full height

    def swipe_down_from_dog():
        page.locator("#board").scroll_into_view_if_needed()
        before = page.evaluate("scrollY")
        swipe(page, (middle(page, 3, 3), middle(page, 5, 3)))
        return before

    # The page glides on after the finger lifts, and a tap would miss what is still moving.
    page.evaluate("addEventListener('scrollend', () => { window.restedAt = scrollY; })")
    page.wait_for_function("before => window.restedAt < before", arg=swipe_down_from_dog())
    button(page, "Edit").tap()
    before = swipe_down_from_dog()
    expect(page.locator("#announcer")).to_have_text("“dog” is now at row 6, column 4, right.")
    assert page.evaluate("scrollY") == before

    swipe(page, (middle(page, 5, 3), middle(page, 0, 2)))
    expect(page.locator("#edit-refusal")).to_contain_text("would clash")
    expect(page.locator("#edit-refusal")).to_be_in_viewport(ratio=1)
    expect(page.locator("#board .at-fault")).to_be_in_viewport()
    expect(button(page, "Undo")).to_be_in_viewport()

    cell(page, 2, 4).tap()
    expect(page.get_by_role("textbox", name="Letter")).to_be_focused()
    page.keyboard.insert_text("x")
    expect(cell(page, 2, 4)).to_have_text("X")


@pytest.mark.exhaustive
def test_a_table_s_reading_is_changed_by_keyboard_and_kept(visit):
    page = visit("#/make", **PHONE)
    words(page).fill("English\tGerman\tLevel\ndog\tHund\tA1\ncat\tKatze\tA1\nhorse\tPferd\tA2")
    button(page, "3 words with clues; column 3 not used").press("Enter")
    clues = page.locator("#choices-column-1").get_by_role("button", name="Clues")
    clues.press("Enter")
    expect(page.locator(".listed li").first).to_contain_text("Hund")
    expect(clues).to_have_attribute("aria-pressed", "true")
    expect(clues).to_be_focused()
    assert not scrolls_sideways(page)

    page.reload()
    page.locator("#choices-summary").tap()
    expect(clues).to_have_attribute("aria-pressed", "true")
    button(page, "Forget my choices").press("Enter")
    expect(clues).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#choices-summary")).to_be_focused()


@pytest.mark.exhaustive
def test_an_arabic_word_is_read_before_its_clue(visit):
    page = visit("#/make")
    words(page).fill("قطة: حيوان يموء\nكلب: حيوان ينبح\nحصان: It neighs!")
    expect(page.locator("#listed small")).to_have_count(3)
    for entry in page.locator("#listed li").all():
        word, clue = (part.bounding_box() for part in entry.locator("bdi").all())
        assert word["x"] > clue["x"]

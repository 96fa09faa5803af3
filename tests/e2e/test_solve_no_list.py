import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE, button, enter
from tests.helpers import SEASIDE
from wordsearch.content import examples

BREAKFAST = next(example.grid for example in examples() if example.every_cell)
DEVICES = pytest.mark.parametrize(("scheme", "device"), [("light", {}), ("dark", PHONE)])


def without_a_list(visit, grid, scheme, device):
    page = visit("#/solve", color_scheme=scheme, reduced_motion="reduce", **device)
    enter(page, grid, "")
    expect(page.locator("#offer")).to_be_visible()
    return page


@pytest.mark.sampled(1)
@DEVICES
def test_finds_are_ticked_into_the_list_and_nothing_moves(visit, scheme, device):
    page = without_a_list(visit, SEASIDE, scheme, device)
    check_accessible(page)
    button(page, "Look in the dictionary").click()
    words = page.get_by_role("textbox", name="Words")
    page.locator("#finds").get_by_role("button", name="towel").click()
    expect(page.locator("g.lit .mark")).to_have_count(1)

    for count, word in enumerate(["towel", "beach"], 1):
        box = page.get_by_role("checkbox", name=f"{word} is on my list")
        box.scroll_into_view_if_needed()
        place = box.bounding_box()
        box.check()
        expect(page.locator("g.words .mark")).to_have_count(count)
        expect(box).to_be_focused()
        assert box.bounding_box() == place
        expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(words).to_have_value("towel\nbeach")
    expect(page.locator("#message")).to_be_visible()
    page.get_by_text("inside longer words").click()
    expect(page.locator("#finds-inside")).to_contain_text("in towel")
    check_accessible(page)

    box.uncheck()
    expect(words).to_have_value("towel")
    button(page, "Undo").click()
    expect(box).to_be_checked()


@pytest.mark.sampled(1)
@DEVICES
def test_a_cover_is_hinted_at_kept_rejected_and_played(visit, scheme, device):
    page = without_a_list(visit, BREAKFAST, scheme, device)
    button(page, "Hints only").click()
    expect(page.locator("#tally")).to_have_text("The words are hidden")
    expect(page.locator("#board .mark, #answers li")).to_have_count(0)
    button(page, "Reveal the next word").click()
    expect(page.locator("g.words .mark")).to_have_count(1)
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    check_accessible(page)

    page.get_by_label("Hint mode").uncheck()
    expect(page.locator("#tally")).to_have_text("8 words use every cell")
    button(page, "Keep toast").click()
    expect(button(page, "Remove toast from my list")).to_be_focused()
    expect(page.get_by_role("textbox", name="Words")).to_have_value("toast")
    button(page, "Reject coffee").click()
    expect(button(page, "Reject coffee")).to_have_count(0)
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    check_accessible(page)
    button(page, "Allow coffee again").click()
    expect(button(page, "Keep coffee")).to_be_visible()
    button(page, "Play it").click()
    expect(page.locator("#count")).to_have_text("0 of 8")


@pytest.mark.exhaustive
def test_unexplained_cells_are_framed_and_named(visit):
    page = without_a_list(visit, "HORSE/LEMAC/SHEEP/QXZQX", "light", {})
    page.get_by_role("checkbox", name="The words use every cell once").check()
    cell = page.get_by_role("gridcell", name="Z, unexplained")
    expect(cell).to_have_css("outline-style", "dashed")
    expect(page.locator("#unexplained")).to_contain_text("Q X Z Q X")
    check_accessible(page)


@pytest.mark.exhaustive
def test_the_first_tick_moves_nothing_with_the_buttons_below_in_view(visit):
    phone = PHONE | {"viewport": {"width": 360, "height": 740}}
    page = without_a_list(visit, "GALAXYQZ/" + "/".join(["QZXJQZXJ"] * 7), "light", phone)
    button(page, "Look in the dictionary").click()
    box = page.get_by_role("checkbox", name="galaxy is on my list")
    expect(box).to_be_visible()
    page.evaluate("scrollBy(0, document.querySelector('#board').getBoundingClientRect().top)")
    expect(button(page, "Play it")).to_be_in_viewport()
    place = box.bounding_box()
    box.tap()
    expect(page.locator("#message")).to_be_visible()
    assert box.bounding_box() == place

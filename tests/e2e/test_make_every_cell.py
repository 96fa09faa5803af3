import pytest
from playwright.sync_api import expect

from tests.checker import made
from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import PHONE, button, drag
from wordsearch.core.rules import Rule

FRUIT = "pineapple banana cherry mango lemon grape quince damson"


@pytest.mark.sampled(1)
@pytest.mark.parametrize(("scheme", "screen"), [("light", None), ("dark", PHONE["viewport"])])
def test_an_every_cell_puzzle_is_typed_made_and_played_to_its_end(visit, scheme, screen):
    viewport = screen or {"width": 1280, "height": 900}
    page = visit("#/make", color_scheme=scheme, viewport=viewport)
    count, words = page.locator("#letter-count"), page.get_by_role("textbox", name="Words")
    page.get_by_role("radio", name="Every cell").check()
    expect(count).to_have_text("48 letters: 8 × 6")
    expect(button(page, "Play")).to_be_enabled()

    words.fill(FRUIT.replace(" ", "\n").removesuffix("damson"))
    words.press_sequentially("dams")
    expect(count).to_have_text("46 letters: add 2 for 8 × 6, or remove 1 for 9 × 5")
    expect(count).to_be_in_viewport()
    expect(button(page, "Use 7 × 6 without “dams”")).to_be_visible()
    expect(page.locator("#error")).to_be_hidden()
    expect(button(page, "Play")).to_be_disabled()
    check_accessible(page)

    words.press_sequentially("on")
    expect(count).to_have_text("48 letters: 8 × 6")
    page.get_by_label("The first word spans the board").check()
    puzzle = made(FRUIT, rule=Rule.BOGGLE, every_cell=True, spanning=True)
    expect(page.locator("#board [role=gridcell]")).to_have_text(list(puzzle.grid.cells))
    page.get_by_label("Show answers").check()
    expect(page.locator("#board .mark")).to_have_count(8)
    check_accessible(page)

    button(page, "Play").click()
    expect(page.locator("#count")).to_have_text("0 of 8")
    for found, path in enumerate(puzzle.answers, 1):
        page.get_by_role("grid").scroll_into_view_if_needed()
        drag(page, *map(puzzle.grid.position, path))
        expect(page.locator("#count")).to_have_text(f"{found} of 8")
    check_accessible(page)

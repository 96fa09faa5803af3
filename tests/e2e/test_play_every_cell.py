"""An every-cell puzzle, played with a finger."""

import pytest
from playwright.sync_api import expect

from tests.e2e.steps import PHONE, button, cell, link_to, scrolls_sideways, trace, wait_for_python
from tests.helpers import WINDING, puzzle_of

ORCHARD = [(0, 0), (1, 1), (0, 2), (1, 3), (0, 4), (1, 5), (0, 5)]
PLUM = [(0, 1), (1, 0), (2, 0), (2, 1)]


def test_an_every_cell_puzzle_is_finished_by_touch(visit):
    page = visit(link_to("play", WINDING), **PHONE)
    expect(page.locator("#kind")).to_contain_text("One word touches two opposite sides.")
    trace(page, ORCHARD)
    expect(page.locator("g.words .mark.spanning")).to_have_count(1)
    for place in PLUM:
        cell(page, *place).tap()
    expect(page.locator("#count")).to_have_text("2 of 3")
    for _ in range(3):
        button(page, "Hint").tap()
    expect(page.locator("#message")).to_have_text("Yum")
    expect(page.locator("g.words .chain")).to_have_count(3)
    assert not scrolls_sideways(page)


@pytest.mark.exhaustive
def test_a_bending_game_says_how_to_step_and_what_enter_marks(visit, site):
    page = visit(ready=False)
    for rule, steps, keys in [
        ("snake", "No steps are diagonal.", "a word’s first and last letter"),
        ("boggle", "Steps may be diagonal.", "each letter of a word"),
    ]:
        page.goto(site + link_to("play", puzzle_of("FR/GO", "frog", rule)))
        wait_for_python(page)
        how = f"Words bend: trace one cell by cell. {steps}"
        expect(page.locator("#how")).to_have_text(how, use_inner_text=True)
        help_text = f"With keys: arrows move, Enter marks {keys}, Escape clears."
        expect(page.locator("#keys")).to_have_text(help_text, use_inner_text=True)

import pytest
from playwright.sync_api import expect

from tests.e2e.steps import (
    PHONE,
    button,
    cell,
    drag,
    enter,
    from_menu,
    link_to,
    middle,
    scrolls_sideways,
    shared_link,
    swipe,
)
from tests.helpers import ROCKS, puzzle_of
from wordsearch import find_paths

ENDS = [
    (path[0], path[-1])
    for word in ROCKS.words.split()
    for path in find_paths(ROCKS.grid.split(), word)
]
PETS = puzzle_of("CATH/DOGI", "cat dog", title="Pets", message="Hi!")


def by_mouse(page, first, last):
    drag(page, last, first)


def by_touch(page, first, last):
    if first[0] == last[0]:
        swipe(page, (middle(page, *first), middle(page, *last)))
    else:
        cell(page, *first).tap()
        cell(page, *last).tap()


def by_keyboard(page, first, last):
    page.get_by_role("grid").focus()
    for row, col in (first, last):
        for key in ["Home", "PageUp", *["ArrowDown"] * row, *["ArrowRight"] * col, "Enter"]:
            page.keyboard.press(key)


def finish_rocks(page, mark):
    expect(page.locator("#count")).to_have_text("0 of 10")
    assert "PUMICE" not in page.locator("main").inner_text()
    for found, (first, last) in enumerate(ENDS, 1):
        mark(page, first, last)
        if found == 5 and mark is by_mouse:
            page.reload()
        expect(page.locator("#count")).to_have_text(f"{found} of 10")
        expect(page.locator("g.words .mark")).to_have_count(found)
    expect(page.locator("#message")).to_have_text("PUMICE")
    button(page, "Share your result").click()
    expect(page.locator("#share-boast")).to_contain_text("No hints")


def test_a_puzzle_shared_from_solve_is_finished_by_mouse_by_touch_and_by_keyboard(visit):
    teacher = visit("#/solve")
    expect(teacher.locator("#message")).to_have_text("PUMICE")
    link = shared_link(teacher)
    assert "/site/#/play/" in link
    finish_rocks(visit(link), by_mouse)
    finish_rocks(visit(link, **PHONE), by_touch)
    finish_rocks(visit(link), by_keyboard)


def test_snakes_clues_and_hints(visit):
    puzzle = puzzle_of("oaan/etae/ihkr/iflv", "oath eat", "snake", clues=("A vow", "<i>Dine"))
    page = visit(link_to("play", puzzle))
    expect(page.locator("#goals li")).to_have_text(["1. A vow", "2. <i>Dine"])
    drag(page, (0, 0), (0, 1), (0, 2), (0, 1), (1, 1), (2, 1))
    expect(page.locator("#feedback")).to_have_text("Found oath! 1 to go.")
    for hint in ("starts at row 2, column 4", "sets off left", "eat: row 2"):
        page.evaluate("document.querySelector('#hint').click()")
        expect(page.locator("#feedback")).to_contain_text(hint)
    expect(page.locator("#result")).to_contain_text("3 hints.")


@pytest.mark.exhaustive
def test_a_sharer_can_switch_off_hints_and_solve(visit):
    page = visit("#/solve")
    button(page, "Share").click()
    expect(page.locator("#share-note")).to_contain_text("opens only on this machine")
    for switch in ("Allow hints", "Allow Solve", "Show the list"):
        page.get_by_label(switch).uncheck()
    page.goto(page.locator("#share-link").input_value().replace("/play/", "/solve/"))
    expect(page.locator("#count")).to_have_text("0 of 10")
    expect(page.locator("#hint:visible, #solve, #goals li:visible")).to_have_count(0)


def test_two_tabs_and_the_recent_list(visit, site):
    page = visit(link_to("play", PETS))
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#count")).to_have_text("0 of 2")
    drag(page, (0, 0), (0, 2))
    expect(other.locator("#count")).to_have_text("1 of 2")
    other.goto(site + "#/play")
    other.get_by_role("link", name="Pets 1 of 2 found").click()
    expect(other.locator("#count")).to_have_text("1 of 2")
    drag(other, (1, 0), (1, 2))
    expect(page.locator("#message")).to_have_text("Hi!")
    from_menu(page, "Restart")
    expect(other.locator("#count")).to_have_text("0 of 2")
    button(page, "Undo restart").click()
    expect(other.locator("#count")).to_have_text("2 of 2")

    other.goto(site + "#/play")
    button(other, "Remove Pets").click()
    expect(button(other, "Undo removing Pets")).to_be_focused()
    from_menu(page, "Restart")
    expect(other.get_by_role("link", name="Pets 0 of 2 found")).to_be_visible()


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
)
def test_play_goes_on_without_storage(new_page, site, fault):
    page = new_page()
    page.add_init_script(fault)
    page.goto(site + link_to("play", PETS))
    expect(page.locator("#unsaved")).to_be_visible()
    drag(page, (0, 0), (0, 2))
    drag(page, (1, 0), (1, 2))
    expect(page.locator("#message")).to_have_text("Hi!")


@pytest.mark.exhaustive
def test_phone_boards(visit, site):
    words = [f"word{a}{b}xy" for a in "abcd" for b in "abcde"]
    rows = [word.ljust(30, "q") for word in words]
    small = "/".join(row[:15] for row in rows[:15])
    page = visit(link_to("play", puzzle_of(small, words[:15])), **PHONE)
    expect(page.locator("#goals li").last).to_be_in_viewport(ratio=1)
    expect(cell(page, 14, 14)).to_be_in_viewport(ratio=0.99)

    page.goto(site + link_to("play", puzzle_of("/".join(rows), words)))
    expect(page.locator("#count")).to_have_text("0 of 20")
    size = cell(page, 0, 0).bounding_box()["width"]
    swipe(page, ((150, 200), (100, 200)), ((200, 200), (250, 200)))
    assert cell(page, 0, 0).bounding_box()["width"] > 1.5 * size
    left = cell(page, 0, 0).bounding_box()["x"]
    swipe(page, ((200, 200), (100, 200)), ((200, 280), (100, 280)))
    assert cell(page, 0, 0).bounding_box()["x"] < left - 50
    assert not scrolls_sideways(page)


def test_links_history_and_drafts(visit, site):
    page = visit("#/solve")
    grid = page.get_by_role("textbox", name="Grid")
    enter(page, "OWL/YES", "owl")
    page.reload()
    expect(page.locator("#message")).to_have_text("YES")

    page.goto(site + link_to("solve", PETS))
    expect(page.locator("#message")).to_have_text("HI")
    enter(page, "CATN/DOGO", "cat, dog")
    page.reload()
    expect(page.locator("#message")).to_have_text("NO")
    page.go_back()
    expect(grid).to_have_value("OWL\nYES")
    page.go_forward()
    expect(page.locator("#message")).to_have_text("NO")

    page.goto(site + link_to("solve", PETS)[:-5])
    expect(page.locator("#trouble")).to_contain_text("cut off")
    expect(grid).to_be_hidden()
    page.get_by_role("link", name="Solve", exact=True).click()
    button(page, "Clear").click()
    button(page, "Undo").click()
    expect(grid).to_have_value("CATN\nDOGO")


@pytest.mark.exhaustive
def test_a_draft_of_version_1_opens(new_page, site):
    page = new_page()
    fields = '{"grid":"ca\\\\nxt","words":"cat","rule":"snake","source":"list","min-length":"3"}'
    draft = f'{{"version":1,"own":true,"fields":{fields}}}'
    page.add_init_script(f"localStorage.setItem('wordsearch:draft:solve', '{draft}')")
    page.goto(site + "#/solve")
    expect(page.locator("#message")).to_have_text("x")

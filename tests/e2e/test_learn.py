import pytest
from playwright.sync_api import expect

from tests.e2e.steps import (
    PHONE,
    button,
    cell,
    enter,
    scrolls_sideways,
    shared_link,
    wait_for_python,
)
from wordsearch.content import lessons


def lesson(page, name):
    page.get_by_label("Lesson").select_option(label=name)


def test_oath_step_by_step(visit):
    page = visit("#/learn", reduced_motion="reduce")
    screens = []
    for step, line in enumerate(["visited.add"] * 3 + ["word found"], 1):
        expect(page.locator("#step-count")).to_have_text(f"Step {step} of 4")
        expect(page.locator("#status")).to_have_text("dfs 'oath' from (0,0)")
        expect(page.locator("#slots b")).to_have_text([*"oath"[:step], *"—" * (4 - step)])
        expect(page.locator("#slots .matched small")).to_have_text(["0", "1", "5", "9"][:step])
        expect(page.locator("#code [aria-current]")).to_contain_text(line)
        expect(page.locator("#visits-both")).to_contain_text("5 word by word")
        screens.append(page.locator("#theatre").inner_html())
        page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#announcer")).to_contain_text("Step 3 of 4. Going down, cell 5")
    assert page.locator("#theatre").inner_html() == screens[2]

    for name in ("First steps: oath", "A shared prefix", "Strike words until PUMICE is left"):
        lesson(page, name)
        button(page, "Jump to found word").click()
        for part in ("#board", ".player", ".explanation", "#code"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
            assert page.locator(part).evaluate("e => e.scrollHeight <= e.clientHeight + 1")
    button(page, "Last step").click()
    expect(page.locator("#sentence")).to_contain_text("PUMICE")


def test_the_dead_end_plays_to_its_end_on_a_phone(visit):
    page = visit("#/learn", **PHONE)
    lesson(page, "A dead end")
    button(page, "Jump to backtrack").click()
    expect(page.locator("#sentence")).to_contain_text("A dead end")
    page.get_by_label("Speed").select_option("10")
    button(page, "Play").click()
    expect(page.locator("#sentence")).to_contain_text("completes 'start'")
    expect(button(page, "Play")).to_be_visible()
    assert not scrolls_sideways(page)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("width", "height"), [(360, 640), (390, 844)])
def test_a_phone_shows_a_whole_step_and_nothing_moves_between_steps(visit, width, height):
    page = visit("#/learn", **PHONE | {"viewport": {"width": width, "height": height}})
    for name, first in [("A dead end", "'s'"), ("A shared prefix", "'p'"), ("One cell", "'a'")]:
        lesson(page, name)
        expect(page.locator("#caption")).to_contain_text(f"holds {first}")
        trie = ["#trie"] if name == "A shared prefix" else []
        parts = ("#board", *trie, "#strip", "#caption", ".main-buttons")
        boxes = [page.locator(part).bounding_box() for part in parts]
        for above, below in zip(boxes, [*boxes[1:], {"y": height}], strict=True):
            assert 0 <= above["y"] < above["y"] + above["height"] <= below["y"]
        while not button(page, "Next").get_attribute("aria-disabled"):
            count = page.locator("#step-count").text_content()
            button(page, "Next").tap()
            expect(page.locator("#step-count")).not_to_have_text(count)
            running = page.locator("#code [aria-current]").text_content().strip()
            expect(page.locator("#strip .running")).to_contain_text(running)
            assert [page.locator(part).bounding_box() for part in parts] == boxes
    button(page, "More").tap()
    page.get_by_label("Algorithm").select_option("trie")
    expect(page.locator("#trie")).to_be_visible()
    assert not scrolls_sideways(page)


def assert_whole_on_screen(page, *parts):
    for part in parts:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        is_whole = "e => e.scrollHeight <= e.clientHeight + 1 && e.scrollWidth <= e.clientWidth + 1"
        assert page.locator(part).evaluate(is_whole), part


@pytest.mark.exhaustive
@pytest.mark.parametrize(("width", "height"), [(640, 360), (844, 390)])
def test_a_phone_on_its_side_shows_the_board_beside_the_step(visit, width, height):
    page = visit("#/learn", **PHONE | {"viewport": {"width": width, "height": height}})

    def assert_beside_board(*parts):
        assert_whole_on_screen(page, "#board .scroller", *parts)
        board = page.locator("#board .field").bounding_box()
        assert board["width"] > 160
        for part in parts:
            assert page.locator(part).bounding_box()["x"] > board["x"] + board["width"]

    assert_beside_board("#strip", "#caption", ".main-buttons")
    lesson(page, "A shared prefix")
    assert_beside_board("#trie", "#strip", "#caption", ".main-buttons")
    page.get_by_role("switch").tap()
    assert_beside_board("#question", "#show-me", "#feedback")
    assert not scrolls_sideways(page)


@pytest.mark.exhaustive
def test_a_phone_shows_all_of_each_introduction_and_of_a_deep_trie(visit):
    page = visit("#/learn", **PHONE)
    for each in lessons():
        lesson(page, each.name)
        expect(page.locator("#lesson-text")).to_have_text(each.text)
        assert_whole_on_screen(page, "#lesson-text", "#caption")
    lesson(page, "A shared prefix")
    enter(page, "in/et", "internationally\ninternet\nstone")
    expect(page.locator("#verdicts")).to_contain_text("stone")
    page.locator("#trie").scroll_into_view_if_needed()
    assert_whole_on_screen(page, "#trie")


@pytest.mark.exhaustive
def test_a_large_screen_is_filled(visit):
    page = visit("#/learn", viewport={"width": 1920, "height": 1080})
    lesson(page, "A shared prefix")
    assert_whole_on_screen(page, "#trie", "#board", ".player", ".explanation", "#code")
    assert page.locator("#board .field").bounding_box()["width"] > 600


@pytest.mark.exhaustive
def test_a_lesson_s_call_stack_is_in_view_and_a_deep_one_can_be_scrolled_to_its_end(visit):
    page = visit("#/learn")
    lesson(page, "A shared prefix")
    button(page, "Jump to found word").click()
    calls = page.locator("#stack li")
    expect(calls).to_have_count(6)
    expect(calls.last).to_be_in_viewport(ratio=0.99)
    enter(page, "/".join(["a" * 14] * 14), "a" * 40)
    button(page, "Jump to found word").click()
    expect(calls).to_have_count(41)
    page.locator("#stack").hover()
    page.mouse.wheel(0, 5_000)
    expect(calls.last).to_be_in_viewport(ratio=0.9)


def test_a_lesson_is_predicted_by_touch_mouse_and_keyboard(visit):
    page = visit("#/learn", **PHONE)
    page.get_by_role("switch", name="Predict the next step").tap()
    expect(page.locator("#question")).to_contain_text("At cell 1, 'oath' needs 't'.")
    page.reload()
    wait_for_python(page)
    expect(page.locator("#question")).to_contain_text("At cell 0, 'oath' needs 'a'.")
    cell(page, 1, 0).tap()
    expect(page.locator("#announcer")).to_contain_text("Cell 4 holds 'e', the wrong letter")
    for part in ("#lesson-text", "#board", "#question", "#show-me", "#feedback"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    cell(page, 0, 1).click()
    expect(page.locator("#announcer")).to_contain_text("At cell 1, 'oath' needs 't'.")
    for score in ("1 of 2", "2 of 3"):
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator("#score")).to_contain_text(score)
        expect(page.locator("#busy")).to_have_attribute("hidden", "")
    expect(page.locator("#question")).to_contain_text("The search is over.")
    expect(page.get_by_role("grid")).to_be_focused()


@pytest.mark.exhaustive
def test_an_endless_run_and_a_link_into_it(visit):
    page = visit("#/learn")
    enter(page, "/".join(["a" * 14] * 14), "a" * 149 + "b")
    page.get_by_label("Detail").select_option("every")
    button(page, "Last step").click()
    button(page, "Cancel").click()
    expect(page.locator("#busy")).to_be_hidden()
    page.get_by_role("slider").fill("3000")
    button(page, "Back").click()
    expect(page.locator("#step-count")).to_contain_text("Step 2,999 of")
    other = visit(shared_link(page))
    expect(other.locator("#step-count")).to_contain_text("Step 2,999 of")
    expect(other.locator("#slots")).to_have_text(page.locator("#slots").text_content())


def test_solve_shows_how_a_word_was_found(visit):
    page = visit("#/solve")
    button(page, "Show how this was found").first.click()
    button(page, "Jump to found word").click()
    expect(page.locator("#status")).to_have_text("search 'shale' from (3,7)")


@pytest.mark.exhaustive
def test_the_token_glides_and_the_code_is_not_redrawn(visit):
    page = visit("#/learn")
    expect(page.locator("#step-count")).to_have_text("Step 1 of 4")
    token, line = page.query_selector(".token"), page.query_selector("#code span")
    token.evaluate("token => token.ontransitionend = () => token.dataset.glided = 'yes'")
    button(page, "Next").click()
    expect(page.locator(".token")).to_have_attribute("data-glided", "yes")
    assert line.evaluate("line => line.isConnected")


@pytest.mark.exhaustive
def test_another_lesson_takes_the_place_of_a_step_link(visit):
    page = visit("#/learn")
    expect(page.locator("#step-count")).to_have_text("Step 1 of 4")
    button(page, "Last step").click()
    expect(page.locator("#step-count")).to_have_text("Step 4 of 4")
    other = visit(shared_link(page))
    expect(other.locator("#step-count")).to_have_text("Step 4 of 4")
    lesson(other, "A dead end")
    other.reload()
    expect(other.locator("#status")).to_contain_text("'start'")
    expect(other.locator("#step-count")).to_contain_text("Step 1 of")

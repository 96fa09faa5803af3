import pytest
from playwright.sync_api import expect

from tests.checker import LISTS, made
from tests.e2e.steps import PHONE, cell, drag, link_to, middle
from tests.helpers import golden_links, puzzle_of

# What is drawn, and where.
SCREEN = """[...document.querySelectorAll('h1, #count, [role=gridcell], #goals li, .actions *')]
    .filter(part => part.checkVisibility())
    .map(part => [part.textContent, part.className, part.getBoundingClientRect().toJSON()])"""
LINKS = [link for link, *_ in golden_links() if "/play/" in link]


@pytest.fixture
def before_python(new_page, site):
    """Opens a link with Python held back; the second result lets it start."""

    def before_python(link, **options):
        page, held = new_page(service_workers="block", **options), []
        page.route("**/*.wasm", lambda route: held.append(route))
        page.goto(site + link)

        def release():
            held[0].continue_()
            page.wait_for_selector("html[data-ready]", timeout=90_000)

        return page, release

    return before_python


@pytest.mark.parametrize(
    "link", [*LINKS, link_to("play", made(LISTS["states50"]).puzzle)], ids=range(4)
)
def test_the_early_board_is_python_s_board(before_python, link):
    page, release = before_python(link, **PHONE)
    expect(cell(page, 0, 1)).to_be_visible()
    page.evaluate("document.fonts.ready")
    early = page.evaluate(SCREEN)
    release()
    expect(page.locator("#clock")).not_to_have_text("0:00")
    assert page.evaluate(SCREEN) == early


def test_words_marked_meanwhile_count(before_python):
    page, release = before_python(
        link_to("play", puzzle_of("CATX/DOGX/EMUX/OWLX", "cat dog emu owl"))
    )
    drag(page, (0, 2), (0, 0))
    drag(page, (0, 3), (3, 3))
    cell(page, 1, 0).click()
    cell(page, 1, 2).click()
    expect(page.locator(".early")).to_have_count(2)
    page.mouse.move(*middle(page, 2, 0))
    page.mouse.down()
    release()
    page.mouse.move(*middle(page, 2, 2))
    page.mouse.up()
    expect(page.locator("#count")).to_have_text("3 of 4")
    expect(page.locator(".early")).to_have_count(0)


def test_a_damaged_link_shows_no_early_board(before_python):
    page, release = before_python(LINKS[0][:-9] + "A" + LINKS[0][-8:])
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(page.get_by_role("gridcell")).to_have_count(0)
    release()
    expect(page.locator("#trouble")).to_contain_text("altered")


def test_another_link_pasted_meanwhile_starts_clean(before_python, site):
    first, second = (link_to("play", puzzle_of("CAT/DOG", "cat dog", title=t)) for t in "AB")
    page, release = before_python(first)
    drag(page, (0, 0), (0, 2))
    page.goto(site + second)
    expect(page.locator("#title")).to_have_text("B")
    drag(page, (1, 0), (1, 2))
    release()
    expect(page.locator("#goals .found bdi")).to_have_text(["dog"])

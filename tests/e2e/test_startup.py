from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.steps import HeldBack, button, enter
from wordsearch.core.built_site import built_site


def test_what_is_typed_while_python_loads_is_kept(new_page, site):
    page = new_page()
    python = HeldBack(page, "*.wasm")
    page.goto(site + "#/solve")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    enter(page, "CAT/YES", "cat")
    python.release()
    expect(page.locator("#message")).to_have_text("YES")
    expect(page.locator("#loading")).to_be_hidden()


def test_what_is_typed_before_python_is_up_outlasts_a_reload(new_page, site):
    page = new_page()
    page.route("**/*.wasm", lambda route: route.abort())
    page.goto(site + "#/solve")
    enter(page, "CAT/YES", "cat")
    page.unroute("**/*.wasm")
    page.reload()
    expect(page.locator("#message")).to_have_text("YES")
    button(page, "Clear").click()
    page.reload()
    expect(page.locator("#prompt")).to_contain_text("Paste or type a grid")


@pytest.mark.parametrize(
    "lost", ["*.wasm", "core.js", "pyodide.js", "pyodide.asm.js", "app.zip.z", "main.py"]
)
def test_a_runtime_that_fails_to_load(new_page, site, lost):
    page = new_page()
    page.route(f"**/{lost}", lambda route: route.abort())
    page.goto(site)
    expect(page.locator("#trouble")).to_contain_text("Python could not start")


def test_a_runtime_that_throws_as_it_starts(new_page, site):
    page = new_page()
    page.route(
        "**/core.js", lambda route: route.fulfill(body="null.x", content_type="text/javascript")
    )
    page.goto(site)
    expect(page.locator("#trouble")).to_contain_text("Python could not start")


@pytest.mark.parametrize(
    ("lack", "cause"),
    [
        ("delete window.DecompressionStream", "too old"),
        ("CSS.supports = (name) => name !== 'zoom'", "Safari 16.4, Chrome 112, Firefox 126"),
        ("delete window.WebAssembly", "needs WebAssembly"),
    ],
)
def test_a_browser_that_cannot_run_the_site_is_told_why(new_page, site, lack, cause):
    page = new_page()
    page.add_init_script(lack)
    page.goto(site)
    expect(page.locator("#trouble")).to_contain_text(cause)


def test_an_unbuilt_checkout(new_page, serve):
    with serve(Path(__file__).parents[2]) as address:
        page = new_page()
        page.goto(address)
        expect(page.locator("#trouble")).to_contain_text("make serve")


def test_opened_as_a_file(new_page):
    page = new_page()
    page.goto((built_site() / "index.html").as_uri())
    expect(page.locator("#trouble")).to_contain_text("wordsearch serve")


def test_without_javascript(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(site)
    expect(page.locator("noscript p")).to_be_visible()

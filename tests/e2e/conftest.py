import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import find_chromium
from tests.hosts import plain_host
from wordsearch.cli.site import SiteServer
from wordsearch.core.built_site import built_site

expect.set_options(timeout=30_000)


@contextmanager
def serving(folder):
    with SiteServer(folder, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def serve():
    return serving


@pytest.fixture(scope="session")
def site():
    """The built site's address, under a sub-path."""
    with serving(built_site().parent) as address:
        yield address + "site/"


@pytest.fixture
def host(tmp_path):
    with plain_host(tmp_path) as host:
        yield host


@pytest.fixture(scope="module")
def browser():
    """Playwright holds the thread's event loop, so it must stop before tests that run their own."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@pytest.fixture
def new_page(browser):
    """Gives blank pages, each in a fresh context."""
    contexts = []

    def new_page(**options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **options})
        )
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_page, site):
    """Opens a page of the site. Any error, or request to another origin, fails the test.

    The sandbox has no origin, so its own blobs are at "blob:null/".
    """
    problems = []

    def visit(address="", ready=True, **options):
        page = new_page(**options)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.context.on(
            "request",
            lambda request: (
                request.url.removeprefix("blob:").startswith(("http://127.0.0.1:", "null/"))
                or problems.append(request.url)
            ),
        )
        page.goto(address if "://" in address else site + address)
        if ready:
            page.wait_for_selector("html[data-ready]", timeout=90_000)
        return page

    yield visit
    assert problems == []

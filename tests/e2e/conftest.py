from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import QUICK_START, find_headless_shell
from tests.e2e.steps import NOTE_PAGES_FETCHED, wait_for_every_page
from tests.hosts import plain_host, running
from wordsearch.cli.site import SiteServer
from wordsearch.core.built_site import built_site

PATIENCE = 60_000  # milliseconds, which only a failing test or a very busy machine uses up
expect.set_options(timeout=PATIENCE)


@contextmanager
def serving(folder):
    with running(SiteServer(folder, 0)) as server:
        yield f"http://127.0.0.1:{server.server_port}/"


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


@pytest.fixture(scope="package")
def chromium():
    """Playwright holds the thread's event loop, so it must stop before tests that run their own."""
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="package")
def browser(chromium):
    with chromium.launch(executable_path=find_headless_shell(), args=[QUICK_START]) as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Gives blank pages, each in a fresh context. A test of offline use allows service workers."""
    contexts = []

    def new_page(**options):
        usual = {"viewport": {"width": 1280, "height": 720}, "service_workers": "block"}
        contexts.append(browser.new_context(**usual | options))
        contexts[-1].set_default_timeout(PATIENCE)
        contexts[-1].add_init_script(NOTE_PAGES_FETCHED)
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
            # Playwright, unlike a user, can give a file or a key to a page that is still hidden.
            wait_for_every_page(page)
        return page

    yield visit
    assert problems == []

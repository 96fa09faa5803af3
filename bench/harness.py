"""A copy of the site in Chromium, with a record of the tasks that block its main thread."""

import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser import find_chromium
from tests.hosts import running
from wordsearch.cli.site import SiteServer, write_site

HERE = Path(__file__).parent
PUBLIC = "https://example.org/puzzles/"
_WATCH = """window.longTasks = [];
new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
    .observe({entryTypes: ["longtask"]});"""


class Site:
    def __init__(self, browser, folder, address):
        self.browser, self.folder, self.address = browser, folder, address

    @contextmanager
    def open(self, route="", measuring=False):
        """A page with Python up. With `measuring`, bench/in_page.py has run in it."""
        with self.browser.new_context(service_workers="block") as context:
            page = context.new_page()
            page.set_default_timeout(120_000)
            page.on("console", lambda line: line.type == "error" and print(line.text))
            page.add_init_script(_WATCH)
            if measuring:
                main = (self.folder / "static/main.py").read_text() + (
                    HERE / "in_page.py"
                ).read_text()
                page.route("**/main.py", lambda route: route.fulfill(body=main))
            page.goto(self.address + route)
            page.wait_for_selector("html[data-ready]")
            page.wait_for_timeout(500)
            page.evaluate("longTasks.length = 0")
            yield page


@contextmanager
def open_site():
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        write_site(Path(name), PUBLIC)
        with running(SiteServer(Path(name), 0)) as server:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            yield Site(browser, Path(name), f"http://127.0.0.1:{server.server_port}/")


def measure(page, name, *arguments):
    """Milliseconds and result of a function of bench/in_page.py."""
    call = "([name, given]) => measure(name, given)"
    return json.loads(page.evaluate(call, [name, json.dumps(arguments)]))


def longest_task(page):
    """Since the last call. The browser reports only those over 50 ms."""
    longest = max(page.evaluate("longTasks.splice(0)"), default=0)
    return f"{longest:.0f} ms" if longest else "under 50 ms"

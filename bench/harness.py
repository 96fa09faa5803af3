"""The built site in Chromium, with a record of the tasks that block its main thread."""

import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser import find_chromium
from wordsearch.cli.site import SiteServer, built_site

WATCH = """window.longTasks = [];
new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
    .observe({entryTypes: ["longtask"]});"""


@contextmanager
def open_site():
    with SiteServer(built_site(), 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page()
        page.on("console", lambda line: line.type == "error" and print(line.text))
        page.add_init_script(WATCH)
        address = f"http://127.0.0.1:{server.server_port}/"
        page.goto(address)
        page.wait_for_selector("html[data-ready]")
        yield page, address

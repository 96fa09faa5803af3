import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests import pictures
from tests.e2e.steps import button, drag, link_to
from tests.e2e.test_files import PUZZLE, pick
from tests.helpers import puzzle_of
from wordsearch.cli.release import read_release, write_release
from wordsearch.cli.site import write_site

PETS = link_to("play", puzzle_of("CATH/DOGI", "cat dog", message="Hi"))


class PlainHost(SimpleHTTPRequestHandler):
    """Knows few types, lets nothing be cached, and notes what is asked for."""

    def guess_type(self, path):
        known = {
            "html": "text/html",
            "js": "text/javascript",
            "css": "text/css",
            "svg": "image/svg+xml",
        }
        return known.get(path.rpartition(".")[2], "application/octet-stream")

    def send_header(self, name, value):
        if name != "Last-Modified":
            super().send_header(name, value)

    def log_message(self, *_):
        self.server.asked.append(self.path.removeprefix("/a/b/"))


@pytest.fixture
def host(tmp_path):
    write_site(tmp_path / "a/b", None)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=tmp_path)) as server:
        server.asked, server.folder = [], tmp_path / "a/b"
        server.address = f"http://127.0.0.1:{server.server_port}/a/b/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def installed(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.evaluate("""navigator.serviceWorker.controller || new Promise(resolve =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve))""")
    return page


def test_everything_works_offline_after_one_visit(visit, host):
    page = installed(visit(host.address, service_workers="allow"))
    page.get_by_label("Look for").select_option("english")
    expect(page.locator("#understood")).to_contain_text("a dictionary")
    photo = pictures.as_file(pictures.worksheet(pictures.Look())[1])
    page.get_by_label("Read a photo").set_input_files(photo)
    expect(page.locator("#understood")).to_contain_text("12 × 12")
    host.shutdown()
    host.server_close()
    page.context.set_offline(True)

    page.goto(host.address + "?from=mail" + PETS)
    page.reload()
    page.wait_for_selector("html[data-ready]")
    drag(page, (0, 0), (0, 2))
    drag(page, (1, 0), (1, 2))
    expect(page.locator("#message")).to_have_text("Hi")
    page.get_by_role("link", name="Make").click()
    button(page, "Print").click()
    expect(page.locator("#summary")).to_contain_text("2 pages")
    page.get_by_role("link", name="Learn").click()
    expect(page.locator("#step-count")).to_have_text("Step 1 of 4")
    page.get_by_role("link", name="Solve").click()
    pick(page, PUZZLE.encode("utf-16"))
    expect(page.locator("#message")).to_have_text("HI")
    page.get_by_label("Read a photo").set_input_files(photo)
    expect(page.locator("#understood")).to_contain_text("12 × 12")
    page.get_by_label("Look for").select_option("english")
    expect(page.locator("#understood")).to_contain_text("a dictionary")


def edit(file, old, new):
    file.write_bytes(file.read_bytes().replace(old, new))


def finds_new_release(page):
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing) await new Promise(later => setTimeout(later, 20));
        return Boolean(registration.waiting);
    }""")


def test_a_release_arrives_whole_and_never_in_mid_game(visit, host, tmp_path):
    page = installed(visit(host.address + PETS, service_workers="allow"))
    drag(page, (0, 0), (0, 2))
    host.asked.clear()
    second = page.context.new_page()
    second.goto(host.address)
    expect(second.locator("#message")).to_have_text("PUMICE")
    assert set(host.asked) <= {"sw.js"}

    # Half uploaded: the list names a style sheet that has not come yet.
    write_site(newer := tmp_path / "newer", None)
    edit(newer / "index.html", b"Licences", b"Release 2")
    edit(newer / "static/css/base.css", b"52px", b"53px")
    write_release(newer, (newer / "sw.js").read_text("utf-8"), read_release(newer))
    for name in ("index.html", "sw.js", "static/css/base.css"):
        assert not finds_new_release(page)
        shutil.copyfile(newer / name, host.folder / name)
    assert finds_new_release(page) or finds_new_release(
        page
    )  # the browser's own check may cross ours
    assert set(host.asked) == {"sw.js", "", "static/css/base.css"}

    second.reload()
    expect(second.locator("#message")).to_have_text("PUMICE")
    for tab in (page, second):
        expect(tab.locator("footer")).to_contain_text("Licences")
    second.close()
    page.wait_for_timeout(500)  # the browser takes a moment to forget a closed tab
    page.reload()
    expect(page.locator("footer")).to_contain_text("Release 2")
    expect(page.locator(".masthead")).to_have_css("height", "53px")
    expect(page.locator("#count")).to_have_text("1 of 2")


def test_it_can_be_installed_and_embedded(visit, host):
    page = visit(host.address)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.address)
    frame = f'<link rel="icon" href="a/b/static/icon.svg"><iframe src="a/b/{PETS}"></iframe>'
    (host.folder / "../../lesson.html").write_text(frame)
    page.goto(host.address + "../../lesson.html")
    expect(page.frame_locator("iframe").locator("#clock")).not_to_have_text("0:00")

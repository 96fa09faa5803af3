import shutil

from playwright.sync_api import expect

from tests import photos
from tests.e2e.steps import button, cell, drag, link_to
from tests.e2e.test_files import PUZZLE, pick
from tests.helpers import puzzle_of
from wordsearch.cli.release import read_release, write_release
from wordsearch.cli.site import write_site

PETS = link_to("play", puzzle_of("CATH/DOGI", "cat dog", message="Hi"))


def installed(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.evaluate("""navigator.serviceWorker.controller || new Promise(resolve =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve))""")
    return page


def read_a_photo(page):
    photo = photos.as_file(photos.worksheet(photos.Look())[1])
    page.get_by_label("Read a photo").set_input_files(photo)
    expect(page.locator("#understood")).to_contain_text("12 × 12")


def test_everything_works_offline_after_one_visit(visit, host):
    page = installed(visit(host.address + "#/solve", service_workers="allow"))
    page.get_by_label("Dictionary", exact=True).select_option("english")
    expect(page.locator("#understood")).to_contain_text("a dictionary")
    read_a_photo(page)
    host.stop()
    page.context.set_offline(True)

    page.goto(host.address + "?from=mail" + PETS)
    page.reload()
    page.wait_for_selector("html[data-ready]")
    drag(page, (0, 0), (0, 2))
    drag(page, (1, 0), (1, 2))
    expect(page.locator("#message")).to_have_text("Hi")
    page.get_by_role("link", name="All games").click()
    page.get_by_role("link", name="Make", exact=True).click()
    button(page, "Print").click()
    expect(page.locator("#summary")).to_contain_text("2 pages")
    page.get_by_role("link", name="Learn").click()
    expect(page.locator("#step-count")).to_have_text("Step 1 of 4")
    page.get_by_role("link", name="Solve").click()
    pick(page, PUZZLE.encode("utf-16"))
    expect(page.locator("#message")).to_have_text("HI")
    read_a_photo(page)
    page.get_by_label("Dictionary", exact=True).select_option("english")
    expect(page.locator("#understood")).to_contain_text("a dictionary")


def test_offline_use_comes_about_though_the_first_visit_lost_its_connection(new_page, host):
    missing = host.folder / "runtime/on-demand/shared.zip.z"
    aside = missing.rename(host.folder / "aside")
    page = new_page(service_workers="allow")
    with page.context.expect_event("serviceworker"):
        page.goto(host.address + PETS)
    page.evaluate("""async () => {
        const { installing } = await navigator.serviceWorker.getRegistration() ?? {};
        if (installing) await new Promise((failed) => { installing.onstatechange = failed; });
    }""")
    aside.rename(missing)
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    host.stop()
    page.goto(host.address + "?again#/solve")
    expect(page.locator("#message")).to_have_text("PUMICE")


def test_the_licences_can_be_read_offline(new_page, host):
    # Not `visit`: over plain text the browser asks for a favicon, and logs that it gets none.
    page = new_page(service_workers="allow")
    page.goto(host.address)
    installed(page)
    host.stop()
    page.get_by_role("link", name="Licences").click()
    expect(page.locator("pre")).to_contain_text("© 2001 Python Software Foundation")


def test_a_photo_is_read_on_a_host_that_has_the_browser_unpack_gz_files(visit, host):
    host.content_encodings = {".gz": "gzip", ".z": "x-compress"}  # as Apache's AddEncoding does
    read_a_photo(installed(visit(host.address + "#/solve", service_workers="allow")))


def edit(file, old, new):
    file.write_bytes(file.read_bytes().replace(old, new))


def finds_new_release(page):
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        async function check() {
            const { installing } = await registration.update();
            if (installing) await new Promise((done) => { installing.onstatechange = done; });
        }
        await check();  // which may only join a check that the browser began earlier
        await check();
        return Boolean(registration.waiting);
    }""")


def wait_until_only_one_tab_is_known(page):
    page.context.service_workers[0].evaluate("""async () => {
        while ((await clients.matchAll({ includeUncontrolled: true })).length > 1);
    }""")


def test_a_release_arrives_whole_and_never_in_mid_game(visit, host, tmp_path):
    page = installed(visit(host.address + PETS, service_workers="allow"))
    drag(page, (0, 0), (0, 2))
    host.asked.clear()
    second = page.context.new_page()
    second.goto(host.address + "#/solve")
    expect(second.locator("#message")).to_have_text("PUMICE")
    assert set(host.asked) <= {"sw.js"}

    # Half uploaded: the list names a style sheet that has not come yet.
    write_site(newer := tmp_path / "newer", None)
    edit(newer / "index.html", b"Licences", b"Release 2")
    edit(newer / "static/css/site.css", b"min-height:52px;", b"--release:2;")
    write_release(newer, (newer / "sw.js").read_text("utf-8"), read_release(newer))
    for name in ("index.html", "sw.js", "static/css/site.css"):
        assert not finds_new_release(page)
        shutil.copyfile(newer / name, host.folder / name)
    assert finds_new_release(page)
    assert set(host.asked) == {"sw.js", "", "static/css/site.css"}

    second.reload()
    expect(second.locator("#message")).to_have_text("PUMICE")
    for tab in (page, second):
        expect(tab.locator("footer")).to_contain_text("Licences")
    second.close()
    wait_until_only_one_tab_is_known(page)
    page.reload()
    expect(page.locator("footer")).to_contain_text("Release 2")
    expect(page.locator(".masthead")).to_have_css("--release", "2")
    expect(page.locator("#count")).to_have_text("1 of 2")


def test_a_part_that_was_used_stays_offline_when_a_release_renames_its_files(visit, host):
    page = installed(visit(host.address + "#/solve", service_workers="allow"))
    page.evaluate("fetch('runtime/tesseract/worker.min.js').then(() => {})")
    (host.folder / "runtime/tesseract/renamed.js").write_text("renamed")
    names = [*read_release(host.folder), "runtime/tesseract/renamed.js"]
    write_release(host.folder, (host.folder / "sw.js").read_text("utf-8"), names)
    assert finds_new_release(page)
    assert "runtime/tesseract/renamed.js" in host.asked
    assert not [name for name in host.asked if name.startswith(("data/english", "data/glossary"))]


def test_a_new_release_brings_only_the_photo_models_that_were_used(visit, host):
    page = installed(visit(host.address + "#/solve", service_workers="allow"))
    page.evaluate("fetch('runtime/on-demand/models/fra.traineddata').then(() => {})")
    for name in ("fra", "deu"):
        (host.folder / f"runtime/on-demand/models/{name}.traineddata").write_text("newer")
    write_release(
        host.folder, (host.folder / "sw.js").read_text("utf-8"), [*read_release(host.folder)]
    )
    assert finds_new_release(page)
    asked = [name.rpartition("/")[2] for name in host.asked if "traineddata" in name]
    assert set(asked) == {"fra.traineddata"} and len(asked) > 1


def test_it_can_be_installed(visit, host):
    page = visit(host.address)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.address)


def test_a_puzzle_is_played_in_a_frame_on_another_site(new_page, host):
    page = new_page(service_workers="allow")
    page.goto(host.embedding(PETS))
    frame = page.frame_locator("iframe")
    expect(frame.locator("html")).to_have_attribute("data-ready", "")
    expect(frame.get_by_role("navigation")).to_be_hidden()
    cell(frame, 0, 0).drag_to(cell(frame, 0, 2))
    expect(frame.locator("#count")).to_have_text("1 of 2")

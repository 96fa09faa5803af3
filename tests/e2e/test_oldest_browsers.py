"""The site and its runtime, in a Chromium stripped of what any of our oldest browsers lacks."""

import json

import pytest
from playwright.sync_api import expect

from tests.compatibility.support import FEATURES, lacking
from tests.e2e.steps import button, drag, wait_for_python
from tests.e2e.test_offline import PETS, read_a_photo

pytestmark = pytest.mark.exhaustive

REMOVE = """
for (const [name, member] of NAMES) {
    const owner = name === "Window" ? globalThis : globalThis[name];
    if (!member) delete globalThis[name];
    else if (member.endsWith("_static")) delete owner?.[member.replace("_static", "")];
    else for (const holder of [owner, owner?.prototype]) delete holder?.[member];
}
delete WebAssembly.Suspending;
delete WebAssembly.promising;
"""


def removing_newer_features():
    """A script that deletes every such class, function and member."""
    names = [
        path.removeprefix(area).split(".")
        for area in ("api.", "javascript.builtins.")
        for path in FEATURES
        if path.startswith(area) and lacking(path)
    ]
    return REMOVE.replace("NAMES", json.dumps([name for name in names if len(name) <= 2]))


def test_every_page_works_and_is_kept_offline(new_page, host):
    script, worker = removing_newer_features(), host.folder / "sw.js"
    worker.write_text(script + worker.read_text("utf-8"), "utf-8")
    page, errors = new_page(service_workers="allow"), []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(script)
    page.goto(host.address + "#/solve")
    assert page.evaluate("[Response.json, Promise.withResolvers]") == [None, None]
    expect(page.locator("#message")).to_have_text("PUMICE")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    read_a_photo(page)
    host.stop()

    page.goto(host.address + "?offline" + PETS)
    wait_for_python(page)
    drag(page, (0, 0), (0, 2))
    expect(page.locator("#count")).to_have_text("1 of 2")
    page.get_by_role("link", name="All games").click()
    page.get_by_role("link", name="Learn").click()
    expect(page.locator("#step-count")).to_have_text("Step 1 of 4")
    page.get_by_role("link", name="Make").click()
    button(page, "Save").click()
    button(page, "Copy as a table").click()
    expect(page.locator("#save-done")).to_contain_text("Save as CSV instead")
    button(page, "Close").click()
    button(page, "Share").click()
    expect(button(page, "Send…")).to_be_hidden()
    button(page, "Close").click()
    button(page, "Print").click()
    expect(page.locator("#summary")).to_contain_text("2 pages")
    assert errors == []

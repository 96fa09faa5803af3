from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.e2e.steps import button, cell, drag, enter
from wordsearch.formats.link import read_link

PUZZLE = (
    "Pets\n\n| C | A | T | H |\n|---|---|---|---|\n| D | O | G | I |\n\nWords:\n1. cat\n2. dog\n"
)


def pick(page, data, name="puzzle.txt"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    # Just after a link is followed, the last page and its own button are still there.
    name_of_page = page.evaluate("location.hash").split("/")[1]
    page.locator(f"[data-page={name_of_page}]").get_by_label("Open a file").set_input_files(file)


def drop(page, text):
    script = """text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "dropped.txt"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(script, text)


def saved(page, label):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_whole_puzzle_pasted_saved_and_opened_again(visit):
    page = visit("#/solve", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("textbox", name="Grid").fill(PUZZLE)
    expect(page.locator("#understood")).to_have_text("2 × 4, 2 words")
    expect(page.get_by_role("textbox", name="Words")).to_have_value("cat\ndog")
    expect(page.get_by_label("Title")).to_have_value("Pets")
    page.get_by_label("Title").fill("../My <pets>")
    button(page, "Save").click()
    files = [saved(page, label) for label in ("Text", "CSV", "JSON")]
    assert files[1][0] == "My-pets.csv"
    key = ElementTree.fromstring(saved(page, "Key as SVG")[1])
    assert "".join(cell.text for cell in key.iterfind(".//{*}text")) == "CATHDOGI"
    assert saved(page, "Board as PNG")[1].startswith(b"\x89PNG")
    button(page, "Copy as a table").click()
    expect(page.locator("#save-done")).to_contain_text("Copied")
    copied = "navigator.clipboard.read().then(([i]) => i.getType('text/html')).then(b => b.text())"
    assert page.evaluate(copied).count("<td") == 8
    button(page, "Close").click()
    for name, data in files:
        button(page, "Clear").click()
        expect(page.locator("#message")).to_have_count(0)
        pick(page, data, name)
        expect(page.locator("#message")).to_have_text("HI")


def test_a_link_is_copied_and_sent_within_the_click(visit):
    page = visit("#/solve", permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("#message")).to_have_text("PUMICE")
    page.evaluate("""() => {
        window.calls = [];
        const write = navigator.clipboard.writeText.bind(navigator.clipboard);
        navigator.clipboard.writeText = text => (calls.push(event.type), write(text));
        navigator.share = ({ url }) => (calls.push(event.type, url), Promise.reject(new Error()));
    }""")
    button(page, "Share").click()
    expect(button(page, "Copy link")).to_be_focused()
    page.get_by_label("Name for the shared puzzle").press_sequentially("Rocks")
    link = page.get_by_role("textbox", name="Link").input_value()
    assert read_link(link).puzzle.title.endswith("Rocks")
    button(page, "Copy link").click()
    expect(page.locator("#share-done")).to_have_text("Copied.")
    button(page, "Send…").click()
    assert page.evaluate("calls") == ["click", "click", link]
    assert page.evaluate("navigator.clipboard.readText()") == link

    page.keyboard.press("Escape")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
    button(page, "Share").click()
    button(page, "Copy link").click()
    expect(page.get_by_role("textbox", name="Link")).to_be_focused()


def test_encodings_and_binary_files(visit):
    page = visit("#/solve")
    pick(page, "Ř E K A\nŽ Á B A\n\nřeka".encode("cp1250"))
    page.get_by_label("Encoding").select_option("Windows-1250")
    expect(page.get_by_role("textbox", name="Words", exact=True)).to_have_value("řeka")
    expect(page.locator("#message")).to_have_text("ŽÁBA")
    pick(page, bytes(range(256)))
    expect(page.locator("#error")).to_contain_text("binary")
    expect(page.locator("#message")).to_have_text("ŽÁBA")
    pick(page, "žába\nkůň\nmedvěd".encode())
    expect(page.locator("#message")).to_have_text("ŘEKA")


def test_a_file_dropped_on_each_page(visit, site):
    page = visit("#/solve")
    for name, shown, text in [
        ("solve", "#message", "HI"),
        ("make", "#heading", "Pets"),
        ("learn", "#status", "dfs 'cat' from (0,0)"),
        ("play", "#count", "0 of 2"),
    ]:
        page.goto(f"{site}#/{name}")
        expect(page.locator(f"[data-page={name}]")).to_be_visible()
        drop(page, PUZZLE)
        expect(page.locator(shown)).to_have_text(text)


@pytest.mark.exhaustive
def test_right_to_left(visit):
    page = visit("#/solve")
    enter(page, "שלומ/תודה", "שלום")
    expect(page.locator("#message")).to_have_text("תודה")
    assert cell(page, 0, 0).bounding_box()["x"] > cell(page, 0, 3).bounding_box()["x"]
    button(page, "Play it").click()
    expect(page.locator("#count")).to_have_text("0 of 1")
    drag(page, (0, 0), (0, 3))
    expect(page.locator("#count")).to_have_text("1 of 1")


@pytest.mark.exhaustive
def test_a_ragged_paste_is_dealt_out_once_it_is_corrected(visit):
    page = visit("#/solve")
    grid = page.get_by_role("textbox", name="Grid")
    grid.fill("Words: cat, dog\n\nC A T H\nD O G")
    expect(page.locator("#error")).to_contain_text("Row 2 has 3 letters")
    grid.press_sequentially(" I")
    expect(page.locator("#message")).to_have_text("HI")

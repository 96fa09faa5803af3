"""Things that many journeys do."""

from itertools import pairwise

from playwright.sync_api import Route

from wordsearch.formats.link import Link, write_link

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NOTE_PAGES_FETCHED = "addEventListener('pages-fetched', () => { window.hasEveryPage = true; })"


def enter(page, grid, words):
    """Fill one box and then the other. Two edits in a flash would be taken for a single paste."""
    page.get_by_role("textbox", name="Grid").fill(grid.replace("/", "\n"))
    page.evaluate("new Promise(requestAnimationFrame)")
    page.wait_for_selector("html:not([data-ready]), #busy[hidden]", state="attached")
    page.get_by_role("textbox", name="Words").fill(words)


def cell(page, row, col):
    return page.get_by_role("grid").get_by_role("row").nth(row).get_by_role("gridcell").nth(col)


def scrolls_sideways(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    """Press a button in a game's menu."""
    button(page, "Menu").click()
    button(page, name).click()


def middle(page, row, col):
    """Found and measured in one go, since Python replaces the early board's cells."""
    cell(page, row, col).wait_for()
    return page.get_by_role("grid").evaluate(
        """(grid, [row, col]) => {
            const box = grid.children[row].children[col].getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        [row, col],
    )


def drag(page, *places):
    page.mouse.move(*middle(page, *places[0]))
    page.mouse.down()
    for place in places[1:]:
        page.mouse.move(*middle(page, *place), steps=4)
    page.mouse.up()


def swipe(page, *fingers):
    """Each finger is (from, to), in pixels."""
    touch = page.context.new_cdp_session(page)
    for step in range(6):
        points = [
            {"x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5}
            for (x, y), (to_x, to_y) in fingers
        ]
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def link_to(page_name, puzzle, **view):
    return write_link(page_name, Link(puzzle, **view))


def shared_link(page):
    button(page, "Share").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    button(page, "Close").click()
    return link


def trace(page, places):
    """Slide one finger through the cells, a little below their middles, as a thumb does."""
    points = [(x, y + 8) for x, y in (middle(page, *place) for place in places)]
    touch = page.context.new_cdp_session(page)

    def send(kind, *fingers):
        touches = [{"x": x, "y": y} for x, y in fingers]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    send("touchStart", points[0])
    for (x, y), (to_x, to_y) in pairwise(points):
        for step in range(1, 7):
            send("touchMove", (x + (to_x - x) * step / 6, y + (to_y - y) * step / 6))
    send("touchEnd")


def wait_for_python(page):
    page.wait_for_selector("html[data-ready]")


def wait_for_game(page):
    """Wait until Python has taken over a linked game. Until then, its buttons do nothing."""
    page.wait_for_selector("html[data-ready] #busy[hidden]", state="attached")


def wait_for_every_page(page):
    """Wait until Python is up and has the code of the other pages too."""
    page.wait_for_function("() => window.hasEveryPage")


def wait_until_it_would_print(page, text):
    """Fonts and wording come in the background, and the browser's Print waits for neither."""
    would_print = """text => {
        dispatchEvent(new Event("beforeprint"));
        const sheet = document.getElementById("on-paper")?.textContent;
        dispatchEvent(new Event("afterprint"));
        return sheet?.includes(text);
    }"""
    page.wait_for_function(would_print, arg=text, polling=200)


def fetched(page):
    """The addresses that the page has loaded so far, as one text."""
    return " ".join(page.evaluate("performance.getEntriesByType('resource').map(one => one.name)"))


class HeldBack:
    """Keeps a page's requests for these files waiting, whenever they come, until `release`."""

    def __init__(self, page, *files):
        self._waiting = []
        self.hold_again()
        for file in files:
            page.route(f"**/{file}", lambda route: self._answer(route))

    def release(self, fails=False):
        self._answer = Route.abort if fails else Route.continue_
        while self._waiting:
            self._answer(self._waiting.pop())

    def hold_again(self):
        self._answer = self._waiting.append


def without_python(page):
    HeldBack(page, "*.wasm")
    return page

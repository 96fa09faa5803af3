"""A walk through every page, in any language. It pauses wherever there is something to look at."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e.steps import drag, wait_for_python
from tests.oracle import every_path
from wordsearch.formats.link import read_link

_INSPECTION = (Path(__file__).parent / "inspection.js").read_text("utf-8")


class Tour:
    def __init__(self, page, site, translations):
        self.page, self.site, self._translations = page, site, translations

    def inspect(self):
        """Give the text in view that is `untranslated`, and that which is `clipped`."""
        self.page.evaluate("document.fonts.ready")
        return self.page.evaluate(_INSPECTION)

    def stops(self):
        """Yield the name of each stop, with the page as it then is."""
        for leg in (self.door, self.solve, self.make, self.paper, self.play, self.learn, self.code):
            yield from (f"{leg.__name__}-{stop}" for stop in leg())
        yield from (f"puzzles-{stop}" for stop in self.puzzles())

    def named(self, english):
        """Match a label's translations, in whichever context."""
        texts = [message.string for message in self._translations if message.id == english]
        assert texts, english
        return re.compile("^(" + "|".join(re.escape(text or english) for text in texts) + ")$")

    def button(self, english):
        return self.page.get_by_role("button", name=self.named(english)).last

    def press(self, english):
        self.button(english).click()

    def open(self, route, until):
        self.page.goto(f"{self.site}#/{route}")
        wait_for_python(self.page)
        self.wait(until)

    def wait(self, selector):
        self.page.locator(selector).first.wait_for()
        expect(self.page.locator(".busy:visible")).to_have_count(0)

    def unfold(self):
        self.page.evaluate("document.querySelectorAll('details').forEach(f => f.open = true)")

    def dialog(self, english, until):
        self.press(english)
        self.wait(until)
        yield english.lower()
        self.page.keyboard.press("Escape")

    def door(self):
        self.open("", ".door-theme:not(:empty)")
        yield "first"

    def solve(self):
        self.open("solve", "#message")
        yield "first"
        yield from self.dialog("Share", "#share-link")
        yield from self.dialog("Save", "dialog[open] button")
        self.page.locator("#example").select_option("2")
        self.wait(".answers .details button")
        self.unfold()
        yield "advice"
        self.page.locator("#grid").fill("ABC\nDE\nFGHIJ")
        self.wait(".notice.error:visible")
        yield "refusal"

    def make(self):
        self.open("make", "#listed li")
        yield "first"
        self.unfold()
        yield "options"
        self.page.locator("#theme").click()
        self.wait(".theme-tile")
        yield "themes"
        self.page.locator(".theme-tile").first.click()
        self.wait("#listed li")
        self.page.locator("#edit").click()
        self.wait("#edit-bar")
        yield "editing"
        self.page.locator("#edit").click()
        self.page.locator("#kinds input").last.check()
        self.wait("#letter-count")
        yield "every-cell"
        self.page.locator("#kinds input").first.check()
        self.wait("#listed li")

    def paper(self):
        self.press("Print")
        self.wait("#print:enabled")
        self.unfold()
        yield "worksheet"
        self.page.get_by_label(self.named("Class set")).check()
        self.wait("#print:enabled")
        yield "class-set"
        self.page.get_by_role("link", name=self.named("Make a puzzle book")).click()
        self.wait("#book-title")
        self.wait("#print:enabled")
        self.unfold()
        yield "book"

    def play(self):
        self.open("play", "#dailies a")
        self.unfold()
        yield "lobby"
        for number in range(self.page.locator("#dailies a").count()):
            self.page.locator("#dailies a").nth(number).click()
            self.page.wait_for_url("**/play/v*/*")
            self.wait("#game [role=gridcell]")
            yield from (f"{number}-{stop}" for stop in self.game(read_link(self.page.url).puzzle))
            self.open("play", "#dailies a")
        self.unfold()
        yield "lobby-afterwards"

    def game(self, puzzle):
        yield "begun"
        self.page.locator("#open-menu").click()
        self.unfold()
        yield "menu"
        self.page.keyboard.press("Escape")
        for number, word in enumerate(puzzle.words):
            key = puzzle.grid.alphabet.key(word)
            rows = [list(map(puzzle.grid.alphabet.key, row)) for row in puzzle.grid.to_rows()]
            path = next(every_path(rows, key, puzzle.rule.value))
            drag(self.page, *(path if puzzle.rule.bends else (path[0], path[-1])))
            if number == 2:
                self.page.locator("#hint").click()
                yield "hinted"
        self.wait("#after-game button")
        yield "finished"

    def learn(self):
        self.open("learn", "#step-count")
        yield "first"
        self.page.locator("#lesson").select_option(index=7)
        self.wait("#to-backtrack:enabled")
        self.page.locator("#to-backtrack").click()
        self.unfold()
        yield "backtrack"
        self.page.locator("#predict").check()
        self.page.locator("#show-me").click()
        yield "quiz"

    def code(self):
        self.open("code", ".cm-editor")
        yield "first"
        self.page.locator("#run").click()
        self.wait("#work")
        yield "right"
        self.page.locator("#sample").select_option(index=5)
        self.page.locator("#run").click()
        self.wait("#evidence")
        yield "wrong"

    def puzzles(self):
        self.open("puzzles", "#kept-puzzles li")
        self.unfold()
        yield "first"

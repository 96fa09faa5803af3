"""The Solve page's inputs, and the work that follows each edit."""

import asyncio
from dataclasses import replace

from wordsearch.core.errors import InputError
from wordsearch.core.examples import EXAMPLES, Example
from wordsearch.core.grid import Grid, Path
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.core.wording import counted
from wordsearch.engine.solver import discover, solve
from wordsearch.formats.grid_text import read_grid, write_grid
from wordsearch.formats.word_text import read_words
from wordsearch.render.html import options
from wordsearch.web.board import BoardView
from wordsearch.web.dom import Element, Event, document, listen
from wordsearch.web.files import fetch_text, read_file
from wordsearch.web.page import Page
from wordsearch.web.pages.solve.results import Results
from wordsearch.web.pages.solve.tools import Tools
from wordsearch.web.work import Work

_TYPING_PAUSE = 0.04  # seconds
_PUZZLE_FIELDS = ("grid", "words", "rule", "source", "min-length")


class SolvePage(Page):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self.work = Work(self._failed, self["busy"])
        self.board = BoardView(self["board"], "Puzzle board", numbered_from=1)
        self.results = Results(root, self.board)
        self.tools = Tools(root, self.board)
        self._spared: set[Path] = set()
        self._word_list: tuple[str, tuple[str, ...]] = ("", ())
        self._dictionaries: dict[str, tuple[str, ...]] = {}
        self["example"].innerHTML += options((str(n), e.name) for n, e in enumerate(EXAMPLES))
        listen(root, "focusin", self._focused)
        boxes = (self["grid"], self["words"])
        if not any(box.value or box == document.activeElement for box in boxes):
            self._fill(EXAMPLES[0])
        self.update()

    def enter(self) -> None:
        self.board.refresh()

    def edited(self, field: Element) -> None:
        if field.id == "example" and field.value:
            self._fill(EXAMPLES[int(field.value)])
            field.value = ""
        elif field.id == "own-dictionary":
            self._dictionaries.pop("own", None)
        elif field.name == "strike":
            self._spared ^= {self.results.doubtful_path(field)}
            return self.work.start(self._solve)
        elif field.id not in _PUZZLE_FIELDS:
            return None
        return self.update()

    def update(self) -> None:
        self._spared = set()
        source = self["source"].value
        self["dictionary-options"].hidden = source == "list"
        self["own-dictionary-field"].hidden = source != "own"
        self["words-field"].hidden = source != "list"
        self.work.start(self._solve)

    def do_clear(self, _: Element) -> None:
        self._fill(Example("", "", "", Rule.EIGHT))
        self["source"].value = "list"
        self["grid"].focus()
        self.update()

    def do_cancel(self, _: Element) -> None:
        self.work.cancel()
        self.results.clear("Stopped.", "Start again", "restart")

    def do_restart(self, _: Element) -> None:
        self.update()

    def do_use_dictionary(self, _: Element) -> None:
        self["source"].value = "english"
        self.update()

    def do_use_rule(self, source: Element) -> None:
        self["rule"].value = source.dataset.rule
        self.update()

    def do_correct(self, source: Element) -> None:
        if not self.work.running and (miss := self.results.near_miss(source)):
            self["grid"].value = write_grid(self.board.grid.with_cell(miss.cell, miss.letter))
            self.update()

    def _fill(self, example: Example) -> None:
        self["grid"].value, self["words"].value = example.grid, example.words
        self["rule"].value = example.rule.value
        self["source"].value = "list" if example.words else "english"

    def _focused(self, event: Event) -> None:
        """An untouched example is selected whole, so that a paste replaces it."""
        box = event.target
        if box.tagName == "TEXTAREA" and any(box.value in (e.grid, e.words) for e in EXAMPLES):
            box.select()

    def _failed(self, message: str) -> None:
        self.say("error", message)
        self["understood"].textContent = ""
        self.results.clear("")
        self.tools.use(Grid(0, 0, ()), Rule.EIGHT)
        self["board"].classList.add("stale")

    async def _solve(self) -> None:
        await asyncio.sleep(_TYPING_PAUSE)
        run = self.work.run
        grid = await run(read_grid(self["grid"].value), 0, 0.05)
        puzzle = Puzzle(grid, (), Rule(self["rule"].value))
        self.say("error", "")
        self["board"].classList.remove("stale")
        if grid != self.board.grid:
            self.results.clear("")
            self.board.draw(grid)
            await self.work.breathe()
        puzzle = replace(puzzle, grid=self.board.grid)
        self.tools.use(puzzle.grid, puzzle.rule)

        discovering = self["source"].value != "list"
        words = await (self._dictionary() if discovering else self._words())
        size = [f"{grid.rows} × {grid.cols}"] if grid.cells else []
        count = f"a dictionary of {len(words):,}" if discovering else counted(len(words), "word")
        self["understood"].textContent = ", ".join([*size, count])
        if not grid.cells:
            return self.results.clear("Paste or type a grid, one row to a line.")
        if not words and not discovering:
            offer = "Find every English word"
            return self.results.clear("No word list?", offer, "use_dictionary")
        if discovering:
            puzzle = await run(discover(puzzle, words, self.number("min-length", 3)), 0.2, 0.8)
        else:
            puzzle = replace(puzzle, words=words)
        solution = await run(solve(puzzle, self._spared), 0.8 if discovering else 0.2, 1)
        await self.work.breathe()
        return await self.results.show(solution, self._spared, discovering, self.work)

    async def _words(self) -> tuple[str, ...]:
        text = self["words"].value
        if text != self._word_list[0]:
            self._word_list = text, await self.work.run(read_words(text), 0.05, 0.2)
        return self._word_list[1]

    async def _dictionary(self) -> tuple[str, ...]:
        source = self["source"].value
        if source not in self._dictionaries:
            if source == "english":
                text = await fetch_text("data/english.txt", "dictionary")
            elif self["own-dictionary"].files.length:
                text = await read_file(self["own-dictionary"].files.item(0))
            else:
                raise InputError("Choose a dictionary file: plain text, one word to a line.")
            await self.work.breathe()
            self._dictionaries[source] = await self.work.run(read_words(text), 0.05, 0.2)
        return self._dictionaries[source]

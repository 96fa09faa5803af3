"""Brings each page to life when it is first shown. static/boot.js puts its markup in place."""

from importlib import import_module

from wordsearch.web.dom import document, listen, window
from wordsearch.web.page import Page


class App:
    def __init__(self) -> None:
        self._pages: dict[str, Page] = {}
        self._current: Page | None = None

    def show(self) -> None:
        root = document.querySelector("main > [data-page]")
        name = root.dataset.page
        if self._current:
            self._current.leave()
        if name not in self._pages:
            module = import_module(f"wordsearch.web.pages.{name}.page")
            self._pages[name] = getattr(module, f"{name.title()}Page")(root)
        self._current = self._pages[name]
        self._current.enter()


def start() -> None:
    app = App()
    app.show()
    listen(window, "page-shown", lambda _: app.show())
    document.documentElement.setAttribute("data-ready", "")

"""Brings each page to life when it is first shown. static/boot.js puts its markup in place."""

from importlib import import_module

from wordsearch.core.errors import InputError
from wordsearch.formats.link import read_link
from wordsearch.web.dom import document, listen, page_in_view, window
from wordsearch.web.page import Page


class App:
    def __init__(self) -> None:
        self._pages: dict[str, Page] = {}
        self._current: Page | None = None

    def show(self) -> None:
        root = page_in_view()
        name, address = root.dataset.page, window.location.hash
        if self._current:
            self._current.leave()
            self._current = None
        for dialog in document.querySelectorAll("dialog"):
            dialog.close()
        trouble = document.getElementById("trouble")
        trouble.hidden, root.hidden = True, False
        try:
            shared = None if _names_a_page(address, name) else read_link(address)
        except InputError as error:
            trouble.textContent = str(error)
            trouble.hidden, root.hidden = False, True
            return
        if shared and not shared.puzzle.solvable and name not in ("play", "print"):
            window.location.replace(address.replace(name, "play", 1))
            return
        if name not in self._pages:
            module = import_module(f"wordsearch.web.pages.{name}.page")
            self._pages[name] = getattr(module, f"{name.title()}Page")(root)
        self._current = self._pages[name]
        self._current.enter(shared)


def _names_a_page(address: str, name: str) -> bool:
    return address.rstrip("/") in ("", "#", f"#/{name}")


def start() -> None:
    app = App()
    app.show()
    listen(window, "page-shown", lambda _: app.show())
    document.documentElement.setAttribute("data-ready", "")
    window.dispatchEvent(window.Event.new("python-ready"))

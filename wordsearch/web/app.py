"""Brings each page to life when it is first shown. static/boot.js puts its markup in place."""

import asyncio
import random
import re
from contextlib import suppress
from functools import partial
from importlib import import_module

from wordsearch.app.effects import OpenSave, OpenShare
from wordsearch.app.keeping.store import PUZZLE_PREFIX
from wordsearch.app.markup import el
from wordsearch.app.old_forms import has_old_forms
from wordsearch.app.page import Visit
from wordsearch.core.archives import APP, SHARED
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.formats.daily_link import is_daily_link
from wordsearch.formats.link import Link, read_link
from wordsearch.web.archives import has_archive, load_archive
from wordsearch.web.bookmarks import keep_bookmarks
from wordsearch.web.dialogs import open_dialog
from wordsearch.web.dom import Element, Event, document, listen, page_in_view, site_address, window
from wordsearch.web.local_storage import open_store
from wordsearch.web.print_command import PrintCommand
from wordsearch.web.screen import PageOnScreen
from wordsearch.web.trouble import show_trouble
from wordsearch.web.waiting import CodeWaiter


class App:
    def __init__(self) -> None:
        self._pages: dict[str, PageOnScreen] = {}
        self._current: PageOnScreen | None = None
        self._print_command = PrintCommand()
        self._waiter = CodeWaiter()
        self._fetching_ahead: asyncio.Future[None] | None = None  # a task lives only while held
        self.store = open_store(self._changed_elsewhere)

    async def start(self) -> None:
        if has_old_forms(self.store):
            await load_archive(SHARED)
            from wordsearch.app.migration import migrate

            migrate(self.store)
        while not has_archive(archive := _archive_needed()):
            await load_archive(archive)  # and meanwhile the user may have gone to another page
        listen(window, "pagehide pageshow visibilitychange", self._hidden_or_shown)
        listen(window, "popstate", self._went_back_or_on)
        listen(window, "page-shown", lambda _: self._change_page())
        keep_bookmarks()
        self._change_page()
        document.documentElement.setAttribute("data-ready", "")
        window.dispatchEvent(window.Event.new("python-ready"))
        self._fetching_ahead = asyncio.ensure_future(_fetch_every_page())

    def _change_page(self) -> None:
        if self._current:
            self._current.running.leave()
            self._current = None
        for dialog in document.querySelectorAll("dialog"):
            dialog.close()
        document.getElementById("announcer").textContent = ""
        archive = _archive_needed()
        # Without its code, a page would take typing and clicks, and lose them.
        page_in_view().hidden = not has_archive(archive)
        self._waiter.run(archive, self._enter_page)

    def _enter_page(self) -> None:
        root = page_in_view()
        name, address = root.dataset.page, window.location.hash
        root.hidden = False
        try:
            link = read_link(address) if _holds_puzzle(name, address) else None
        except InputError as error:
            way_on = el("a", gettext("Carry on without this link"), href=f"#/{name}")
            show_trouble(str(error), way_on)
            root.hidden = True
            return
        if link and not link.puzzle.solvable and name not in ("play", "print"):
            window.location.replace(address.replace(name, "play", 1))
            return
        # The address of one of My puzzles would mean nothing to others.
        if kept := re.fullmatch(rf"#/{name}/kept/(\w+)/?", address):
            window.history.replaceState(PUZZLE_PREFIX + kept[1], "", f"#/{name}")
        if name not in self._pages:
            page = import_module(f"wordsearch.app.pages.{name}.page").PAGE
            self._pages[name] = PageOnScreen(page, root, self.store, self._open_dialog)
        self._current = self._pages[name]
        visit = self._visit(root, link)
        self._current.enter(visit)
        self._print_command.follow(self._current.running, visit)

    def _open_dialog(self, request: OpenShare | OpenSave) -> None:
        self._waiter.run(SHARED, partial(open_dialog, request, self.store))

    def _visit(self, root: Element, link: Link | None) -> Visit:
        # Earlier releases left other things in the browser's history, such as edits to a link.
        step = str(window.history.state)
        is_in_a_box = root.contains(document.activeElement) and root.querySelector("textarea:focus")
        return Visit(
            self.store,
            window.location.hash,
            link,
            puzzle_id=step.removeprefix(PUZZLE_PREFIX) if step.startswith(PUZZLE_PREFIX) else "",
            token=f"{random.getrandbits(48):012x}",
            is_typing=bool(is_in_a_box or root.querySelector("[data-typed]")),
            is_hidden=document.hidden,
            language=window.navigator.language,
            site=site_address(),
        )

    def _went_back_or_on(self, event: Event) -> None:
        """Show another of My puzzles on the same page, for which the address does not change."""
        is_same_page = window.location.hash == f"#/{page_in_view().dataset.page}"
        if is_same_page and event.state:
            self._change_page()

    def _hidden_or_shown(self, event: Event) -> None:
        if self._current:
            self._current.running.set_hidden(document.hidden or event.type == "pagehide")

    def _changed_elsewhere(self, key: str) -> None:
        # A page that is out of view hears too, since its Undo could reach that value later.
        for page in self._pages.values():
            page.running.catch_up(key)


def _holds_puzzle(page: str, address: str) -> bool:
    is_plain = re.fullmatch(rf"#?/?|#/{page}(/kept/\w+)?/?", address)
    return not (page == "home" or is_plain or is_daily_link(address))


def _archive_needed() -> str:
    """Name the archive of the page in view. A linked game is in the one that every visit has."""
    page = str(page_in_view().dataset.page)
    return APP if page == "play" and _holds_puzzle(page, window.location.hash) else page


async def _fetch_every_page() -> None:
    """Fetch the other pages' code, so that they open at once, and all from the same release."""
    templates = document.querySelectorAll("template[id^=page-]")
    for page in [*(template.id.removeprefix("page-") for template in templates), "home"]:
        with suppress(InputError):  # a page that is opened tries again, and says what is wrong
            await load_archive(page)
    window.dispatchEvent(window.Event.new("pages-fetched"))

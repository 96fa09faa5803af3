"""Puts a worksheet in the place of a page while the browser's own Print command is at work."""

import asyncio
from contextlib import suppress
from typing import Any

from wordsearch.app.page import Visit
from wordsearch.app.retrying import until_it_loads
from wordsearch.app.running import RunningPage
from wordsearch.core.errors import InputError
from wordsearch.web.archives import load_archive
from wordsearch.web.dom import Event, document, listen, use_style_sheet, window
from wordsearch.web.host import BrowserHost
from wordsearch.web.refusals import SiteFileNotLoaded


class PrintCommand:
    def __init__(self) -> None:
        self._in_view: tuple[RunningPage[Any], Visit] | None = None
        self._fetching: asyncio.Future[None] | None = None
        self._is_ready = False
        self._page_title = ""
        listen(window, "beforeprint", self._before)
        listen(window, "afterprint", self._after)

    def follow(self, running: RunningPage[Any], visit: Visit) -> None:
        self._in_view = running, visit
        if running.page.printable and not self._fetching:
            trying = until_it_loads(lambda: self._fetch_ahead(visit), asyncio.sleep)
            self._fetching = asyncio.ensure_future(trying)

    async def _fetch_ahead(self, visit: Visit) -> None:
        await load_archive("paper")
        from wordsearch.app.paper_fonts import fonts_for

        fonts = await fonts_for(BrowserHost(visit.store, lambda _: None, None), "")
        self._is_ready = True  # the browser's own font stands in for one that is still to come
        if fonts.unfetched:
            raise SiteFileNotLoaded(", ".join(font.family for font in fonts.unfetched))

    def _before(self, event: Event) -> None:
        self._after(event)  # a browser may lay out its preview more than once
        if not self._in_view or not self._in_view[0].is_in_view:
            return
        running, visit = self._in_view
        puzzle = running.page.printable(running.state) if running.page.printable else None
        running.act(running.page.printed)
        if puzzle and self._is_ready:
            from wordsearch.app.browser_printing import worksheet_at_once  # few visits print so

            with suppress(InputError):  # what makes no worksheet prints as it shows
                sheet = worksheet_at_once(puzzle, visit)
                document.body.insertAdjacentHTML("afterbegin", sheet.markup)
                use_style_sheet(sheet.css)
                self._page_title, document.title = document.title, sheet.title

    def _after(self, _: Event) -> None:
        if sheet := document.getElementById("on-paper"):
            sheet.remove()
            use_style_sheet("")
            document.title = self._page_title

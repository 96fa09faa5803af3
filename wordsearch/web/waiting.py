"""Holds back a page or a dialog whose code has not come yet."""

import asyncio
from collections.abc import Callable

from wordsearch.app.markup import el
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.web.archives import has_archive, load_archive
from wordsearch.web.dom import Event, document, listen, page_in_view
from wordsearch.web.trouble import hide_trouble, show_failure, show_trouble


class CodeWaiter:
    """Waits for one thing at a time: the last that the user asked for."""

    def __init__(self) -> None:
        self._task: asyncio.Future[None] | None = None
        self._try_again: Callable[[], None] = lambda: None
        listen(document.getElementById("trouble"), "click", self._clicked)

    def run(self, archive: str, action: Callable[[], None]) -> None:
        """Act at once if the archive is here, as it nearly always is, or else when it comes."""
        if self._task:
            self._task.cancel()
        hide_trouble()
        must_wait = not has_archive(archive)
        document.documentElement.toggleAttribute("data-fetching", must_wait)
        if must_wait:
            self._task = asyncio.ensure_future(self._run_later(archive, action))
        else:
            action()

    async def _run_later(self, archive: str, action: Callable[[], None]) -> None:
        try:
            await load_archive(archive)
            self._task = None
            self.run(archive, action)
        except InputError as error:
            document.documentElement.removeAttribute("data-fetching")
            self._try_again = lambda: self.run(archive, action)
            again = el("button", gettext("Try again"), id="try-again")
            close = el("button", gettext("Close"), id="close-trouble")
            # Behind a dialog's banner a game goes on, and may need the room.
            buttons = el("span", again, None if page_in_view().hidden else close, class_="row")
            show_trouble(str(error), buttons)
        except Exception as fault:
            show_failure(fault)

    def _clicked(self, event: Event) -> None:
        if event.target.id == "try-again":
            self._try_again()
        elif event.target.id == "close-trouble":
            hide_trouble()

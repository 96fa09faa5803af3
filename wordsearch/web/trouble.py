"""The banner above every page, for what the page itself cannot say."""

import traceback

from wordsearch.app.markup import Node, el, html_of
from wordsearch.core.sentences import gettext
from wordsearch.web.dom import document, window


def show_trouble(reason: str, way_on: Node | None = None) -> None:
    banner = document.getElementById("trouble")
    banner.innerHTML = html_of(el("span", reason, [" ", way_on] if way_on else None))
    banner.hidden = False


def hide_trouble() -> None:
    document.getElementById("trouble").hidden = True


def show_failure(error: BaseException) -> None:
    """Tell of a fault of ours, which must not look like a page that is still thinking."""
    window.console.error("".join(traceback.format_exception(error)))
    kind = type(error).__name__
    show_trouble(gettext("Something went wrong ({kind}). What you typed is safe.", kind=kind))

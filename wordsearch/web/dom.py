"""The few things that every page needs from the browser."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

Element = Any
Event = Any

__all__ = ["Element", "Event", "create_proxy", "document", "listen", "to_js", "window"]


def listen(
    target: Element, kinds: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    """Listen for good: a proxy is never freed, so call this once a page, not once a redraw."""
    proxy = create_proxy(handler)
    for kind in kinds.split():
        target.addEventListener(kind, proxy, capture)


def page_in_view() -> Element:
    return document.querySelector("main > [data-page]")


def length_in_browser(text: str) -> int:
    """Browsers count a text's length, and places in it, in UTF-16."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def site_address() -> str:
    """Give the address at which links point: the --base-url, or else this copy."""
    configured = document.querySelector("meta[name=base-url]").content
    return str(configured or window.location.origin + window.location.pathname)


def can_vibrate() -> bool:
    return hasattr(window.navigator, "vibrate")


def use_style_sheet(css: str) -> None:
    """Replace the one style sheet that is made here. The security policy allows no `<style>`."""
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(css)
    document.adoptedStyleSheets = to_js([sheet] if css else [])

"""The frame around every page. The build writes it into index.html."""

from wordsearch.app.markup import Node, el
from wordsearch.core.built_site import PREVIEW_PICTURE
from wordsearch.core.languages import languages
from wordsearch.core.sentences import current_language, gettext

_USUAL_MENU_LETTERS = 28  # with more, the menu needs smaller type to fit a phone


def page_names() -> dict[str, str]:
    return {
        "solve": gettext("Solve"),
        "make": gettext("Make"),
        "play": gettext("Play"),
        "learn": gettext("Learn"),
        "print": gettext("Print"),
        "puzzles": gettext("My puzzles"),
    }


def tagline() -> str:
    return gettext("Word searches to play, solve, make and understand.")


def promise() -> str:
    return gettext("No account, no advertising, and it works offline.")


def frame_parts(offered_languages: list[str]) -> dict[str, list[Node]]:
    """Give each part by the name of its place in index.html."""
    return {
        "description": [_description(), *_link_preview()],
        "masthead": [_masthead()],
        "notices": [_without_javascript(), _no_such_page(), _unsaved()],
        "footer": [_footer(offered_languages)],
    }


def _description() -> Node:
    return el("meta", name="description", content=f"{tagline()} {promise()}")


def _link_preview() -> list[Node]:
    """Give the Open Graph tags, which X reads too.

    There is no `og:url`, since a preview that led there would lose a shared link's puzzle.
    """
    properties = {
        "type": "website",
        "title": "wordsearch",
        "description": f"{tagline()} {promise()}",
        "image": PREVIEW_PICTURE,
        "image:width": "1200",
        "image:height": "630",
        "image:alt": gettext("Three small word searches, with words marked in them"),
    }
    tags = [el("meta", property=f"og:{name}", content=text) for name, text in properties.items()]
    return [*tags, el("meta", name="twitter:card", content="summary_large_image")]


def _masthead() -> Node:
    # Print is reached from the puzzle that is to be printed.
    names = {page: name for page, name in page_names().items() if page != "print"}
    links = [el("a", name, href=f"#/{page}") for page, name in names.items()]
    is_long = sum(map(len, names.values())) > _USUAL_MENU_LETTERS
    loading = el(
        "div",
        el("span", gettext("Starting Python…"), class_="until-ready", role="status"),
        el("span", gettext("Loading"), class_="once-ready", aria_hidden="true"),
        el("progress", aria_label=gettext("Loading"), value=0),
        id="loading",
        hidden=True,
    )
    return el(
        "header",
        el("a", el("span", "word"), "search", class_="brand", href="#/", dir="ltr", lang="en"),
        el("nav", links, aria_label=gettext("Pages"), class_="long" if is_long else None),
        el("a", gettext("← Back"), id="way-back", class_="button", hidden=True),
        loading,
        class_="masthead",
    )


def _without_javascript() -> Node:
    text = gettext(
        "This page runs Python in your browser, which needs JavaScript. "
        "Allow JavaScript for this site, then reload."
    )
    return el("noscript", el("p", text, class_="notice error"))


def _no_such_page() -> Node:
    text = gettext("There is no page at this address. If it came in a link, check the link.")
    return el("p", text, id="no-such-page", class_="notice error", role="alert", hidden=True)


def _unsaved() -> Node:
    text = gettext(
        "This is not being saved: the browser’s storage is blocked or full. "
        "It lasts until you close or reload this tab."
    )
    link = el("a", gettext("Back up or make room in My puzzles"), href="#/puzzles")
    return el("p", text, " ", link, id="unsaved", class_="notice", role="status", hidden=True)


def _footer(offered_languages: list[str]) -> Node:
    promise = gettext("Everything runs on your device: nothing is sent anywhere.")
    licences = el("a", gettext("Licences"), href="NOTICES.txt")
    links = map(_language_link, offered_languages)
    offline = gettext("That language could not be loaded. Check your connection, and try again.")
    return el(
        "footer",
        el("p", promise, " ", licences),
        el("p", links, id="languages", role="group", aria_label=gettext("Language")),
        el("p", offline, id="language-trouble", class_="notice error", role="alert", hidden=True),
    )


def _language_link(code: str) -> Node:
    """Name a language in its own words. static/language.js acts on the link."""
    is_current = "true" if code == current_language() else None
    name = languages()[code].name
    return el("a", name, href=f"?lang={code}", lang=code, hreflang=code, aria_current=is_current)

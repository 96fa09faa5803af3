"""A search box, the groups, and a dozen themes at a time as tiles."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from wordsearch.app.effects import Focus
from wordsearch.app.markup import Node, el
from wordsearch.app.page import Step
from wordsearch.app.parts.controls import Handler, button, radio_buttons, row
from wordsearch.catalogue import Catalogue, Theme, for_whom, theme_languages
from wordsearch.core.languages import languages
from wordsearch.core.sentences import gettext, ngettext, pgettext
from wordsearch.theme_search import matching_words, nearest, search

SEARCH_BOX = "theme-search"
_TILES_AT_FIRST = 12
_LONGEST_QUERY = 60


@dataclass(frozen=True)
class Browsing:
    """Where the user is among the themes. A query looks in all groups, so only one is ever set."""

    query: str = ""
    group: str = ""
    shows_all: bool = False


Browse = Callable[[Any, Browsing], Any]  # gives a page's state with this in it


def theme_picker(
    catalogue: Catalogue,
    browsing: Browsing,
    *,
    browse: Browse,
    choose: Handler,
    choose_all: Handler | None = None,
    chosen: Collection[str] | None = None,
    done: Collection[str] = (),
    turn: int = 0,
) -> Node:
    """Offer the themes. A tile calls `choose(state, theme=…)`.

    `choose_all(state, themes=…)` adds a button that takes all that are listed. With `chosen`, the
    tiles are switches, and those with these ids are on. Those in `done` say so. At first each
    group shows one theme, and another at each `turn`.
    """
    matches = _matches(catalogue, browsing)
    listed = matches or nearest(catalogue.themes, browsing.query)
    shown = _shown(catalogue, listed, browsing, turn)
    tiles = [
        _tile(
            theme,
            partial(choose, theme=theme),
            matching_words(theme, browsing.query),
            is_chosen=None if chosen is None else theme.id in chosen,
            is_done=theme.id in done,
        )
        for theme in shown
    ]
    count = _count(listed, shown, browsing) if matches else _no_match(browsing.query, listed)
    return el(
        "div",
        _search_box(len(catalogue.themes), browsing, browse),
        _groups(catalogue, browsing, browse),
        row(
            el("p", count, id="theme-count", role="status"),
            _all_button(listed, chosen or (), choose_all) if choose_all and listed else None,
            class_="spread",
        ),
        el("ul", tiles, id="theme-tiles", hidden=not tiles),
        _more_button(listed, browsing, browse) if len(shown) < len(listed) else None,
        class_="theme-picker",
    )


def theme_language_menu(chosen: str, choose: Handler) -> Node:
    """Offer the languages that have themes, each under its own name."""
    named = sorted((languages()[code].name, code) for code in theme_languages())
    return el(
        "select",
        [
            el("option", name, value=code, selected=code == chosen, lang=code)
            for name, code in named
        ],
        id="theme-language",
        value=chosen,
        aria_label=gettext("Language of the themes"),
        title=gettext("Language of the themes"),
        on_input=choose,
    )


def _matches(catalogue: Catalogue, browsing: Browsing) -> list[Theme]:
    if browsing.group:
        return catalogue.in_group(browsing.group)
    return search(catalogue.themes, browsing.query)


def _shown(catalogue: Catalogue, listed: list[Theme], browsing: Browsing, turn: int) -> list[Theme]:
    if browsing.shows_all or browsing.group or len(listed) <= _TILES_AT_FIRST:
        return listed
    if browsing.query.strip():
        return listed[:_TILES_AT_FIRST]
    return [themes[turn % len(themes)] for themes in map(catalogue.in_group, catalogue.groups)]


def _search_box(count: int, browsing: Browsing, browse: Browse) -> Node:
    return el(
        "input",
        type="search",
        id=SEARCH_BOX,
        value=browsing.query,
        placeholder=ngettext("Search {count} theme", "Search {count} themes", count),
        aria_label=gettext("Search the themes"),
        maxlength=_LONGEST_QUERY,
        autocomplete="off",
        autocapitalize="none",
        spellcheck="false",
        on_input=lambda state, text: browse(state, Browsing(query=text)),
    )


def _groups(catalogue: Catalogue, browsing: Browsing, browse: Browse) -> Node:
    """Offer the groups as radio buttons, which together are one stop for Tab."""
    groups = ("", *catalogue.groups)
    names = (pgettext("groups of themes", "All"), *catalogue.groups)
    return radio_buttons(
        "theme-group",
        gettext("Group of themes"),
        [(str(number), name) for number, name in enumerate(names)],
        str(groups.index(browsing.group)) if browsing.group in groups else "",
        lambda state, number: browse(state, Browsing(group=groups[int(number)])),
        id="theme-groups",
    )


def _count(listed: list[Theme], shown: list[Theme], browsing: Browsing) -> str:
    if browsing.query.strip():
        return ngettext("{count} theme matches", "{count} themes match", len(listed))
    if len(shown) < len(listed):
        return gettext("One from each group")
    return ngettext("{count} theme", "{count} themes", len(listed))


def _no_match(query: str, near: list[Theme]) -> str:
    if near:
        return gettext("No theme has “{query}”. Here is the nearest we have.", query=query.strip())
    return gettext("No theme has “{query}”. Try another word, or a group.", query=query.strip())


def _all_button(listed: list[Theme], chosen: Collection[str], choose_all: Handler) -> Node:
    # It is never disabled, or it would drop the focus as it was pressed.
    rest = [theme for theme in listed if theme.id not in chosen]
    if not rest:
        label = gettext("All added")
    elif len(rest) < len(listed):
        label = ngettext("Add the last one", "Add the other {count}", len(rest))
    else:
        label = ngettext("Add it", "Add all {count}", len(rest))
    action = partial(choose_all, themes=rest)
    return button(label, action, id="theme-all", aria_disabled=None if rest else "true")


def _more_button(listed: list[Theme], browsing: Browsing, browse: Browse) -> Node:
    first_new = listed[_TILES_AT_FIRST if browsing.query.strip() else 0]

    def show_all(state: Any) -> Step[Any]:
        return Step(browse(state, replace(browsing, shows_all=True)), Focus(_id_of(first_new)))

    return button(gettext("Show all {count}", count=len(listed)), show_all, id="theme-more")


def _tile(
    theme: Theme, action: Handler, words: Sequence[str], is_chosen: bool | None, is_done: bool
) -> Node:
    note = gettext("Has “{words}”", words=", ".join(words)) if words else for_whom(theme.readers)
    name = el("b", theme.name, lang=theme.language)
    tile = button(
        [
            el("span", theme.emblem, class_="emblem", aria_hidden="true"),
            el("span", name, " ", el("small", note), class_="about"),
            _tick(is_done) if is_chosen or is_done else None,
        ],
        action,
        id=_id_of(theme),
        class_="theme-tile",
        style=f"--hue: {theme.hue}",
        aria_pressed=None if is_chosen is None else str(is_chosen).lower(),
    )
    return el("li", tile, id=f"{tile.id}-item")


def _tick(is_done: bool) -> Node:
    if is_done:
        return el("span", class_="tick", role="img", aria_label=pgettext("theme", "Done"))
    return el("span", class_="tick")


def _id_of(theme: Theme) -> str:
    return f"theme-tile-{theme.id}"

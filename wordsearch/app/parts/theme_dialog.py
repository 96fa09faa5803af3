"""The theme picker in a dialog over an editing page. The themes are fetched when it first opens."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from wordsearch.app.effects import CloseDialog, Focus, ShowDialog
from wordsearch.app.fetching import load_catalogue
from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.parts.controls import Handler, button, error, row, stack
from wordsearch.app.parts.theme_picker import Browsing, theme_language_menu, theme_picker
from wordsearch.catalogue import Catalogue, theme_language
from wordsearch.core.sentences import ENGLISH, gettext

_ID = "theme-dialog"


@dataclass(frozen=True)
class ThemeDialog:
    """A page's state has one of these as its `theme_dialog`."""

    # Escape closes the dialog without telling the page, which then draws it unseen.
    is_wanted: bool = False
    language: str = ENGLISH
    catalogue: Catalogue | None = None  # of that language
    failure: str = ""  # why the themes could not be fetched
    browsing: Browsing = field(default_factory=Browsing)


def open_themes(state: Any) -> Step[Any]:
    """Open the dialog at the draft's language or, if the draft has none, at the interface's."""
    state = _choose_language(state, theme_language(state.draft.language))
    return Step(_changed(state, is_wanted=True, failure=""), ShowDialog(_ID))


def close_themes(state: Any) -> Step[Any]:
    if not state.theme_dialog.is_wanted:
        return Step(state)
    return Step(_changed(state, is_wanted=False), CloseDialog(_ID))


def theme_tasks(dialog: ThemeDialog) -> Iterator[Task]:
    if dialog.is_wanted and not (dialog.catalogue or dialog.failure):
        yield Task(_fetch, (dialog.language,), refused=_failed)


@remembered
def theme_dialog(
    dialog: ThemeDialog,
    heading: str,
    *,
    choose: Handler,
    choose_all: Handler | None = None,
    chosen: Collection[str] | None = None,
    outcome: str = "",
) -> Node:
    """Draw it. One whose tiles are switches stays open, and says the `outcome` of its presses."""
    content = None
    if dialog.is_wanted:
        closing = gettext("Close") if chosen is None else gettext("Done")
        class_ = None if chosen is None else "primary"
        top = row(
            el("h2", heading, id="theme-heading"),
            theme_language_menu(dialog.language, _choose_language),
            button(closing, close_themes, id="theme-close", class_=class_, autofocus=True),
        )
        body = _waiting(dialog.failure)
        if dialog.catalogue:
            body = theme_picker(
                dialog.catalogue,
                dialog.browsing,
                browse=_browse,
                choose=choose,
                choose_all=choose_all,
                chosen=chosen,
            )
        said = el("p", outcome, id="theme-outcome", class_="note", role="status")
        content = [el("div", top, said, class_="top"), body]
    return el("dialog", content, id=_ID, aria_label=heading)


def _waiting(failure: str) -> Node:
    if failure:
        retry = button(gettext("Try again"), _try_again, id="theme-retry")
        return stack(error(failure, id="theme-error"), row(retry), id="theme-failure")
    return el("p", gettext("Fetching the themes…"), class_="busy note", role="status")


def _choose_language(state: Any, language: str) -> Any:
    if language == state.theme_dialog.language:
        return state
    return _changed(state, language=language, catalogue=None, failure="", browsing=Browsing())


def _try_again(state: Any) -> Step[Any]:
    return Step(_changed(state, failure=""), Focus("theme-close"))  # its own button is going


async def _fetch(host: Host, language: str) -> Action[Any]:
    catalogue = await load_catalogue(host, language)
    return lambda state: _changed(state, catalogue=catalogue)


def _failed(state: Any, reason: str) -> Any:
    return _changed(state, failure=reason)


def _browse(state: Any, browsing: Browsing) -> Any:
    return _changed(state, browsing=browsing)


def _changed(state: Any, **fields: Any) -> Any:
    return replace(state, theme_dialog=replace(state.theme_dialog, **fields))

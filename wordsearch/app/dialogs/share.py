"""The Share dialog: a link to a puzzle, to copy, send or scan."""

from dataclasses import replace
from functools import partial

from wordsearch.app.dialogs.frame import dialog
from wordsearch.app.dialogs.share_link import (
    ShareState,
    choose,
    choose_kind,
    choose_message,
    choose_short,
    with_offer,
)
from wordsearch.app.dialogs.share_qr import qr_tasks, why_no_qr
from wordsearch.app.effects import CopyText, Focus, OpenShare, SendLink, ShowDialog
from wordsearch.app.markup import Node, el
from wordsearch.app.page import Page, Step, Visit
from wordsearch.app.parts.controls import button, notice, radio_buttons, row, tick_box
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext


def open_dialog(state: ShareState, *, request: OpenShare) -> Step[ShareState]:
    return Step(with_offer(state, request), ShowDialog())


def copy(state: ShareState) -> Step[ShareState]:
    text = f"{state.offer.boast}\n{state.link}".strip()
    return Step(state, CopyText(text, done=_copied, refused=_select_link))


def send(state: ShareState) -> Step[ShareState]:
    title = state.chosen.title.strip() if state.chosen else ""
    return Step(state, SendLink(state.offer.boast or title, state.link))


def _copied(state: ShareState) -> ShareState:
    return replace(state, report=gettext("Copied."))


def _select_link(state: ShareState) -> Step[ShareState]:
    report = gettext("The link is selected: copy it from the box.")
    return Step(replace(state, report=report), Focus("share-link", select_all=True))


def _view(state: ShareState) -> Node:
    offer, has_no_link = state.offer, not state.link
    kinds = radio_buttons(
        "share",
        gettext("Kind of link"),
        [("play", gettext("To play")), ("shown", gettext("With the answers"))],
        "play" if state.is_to_play else "shown",
        choose_kind,
        id="share-kind",
        hidden=not (offer.to_play and offer.as_shown),
    )
    link_box = el(
        "input",
        id="share-link",
        type="text",
        readonly=True,
        dir="ltr",
        aria_label=gettext("Link"),
        value=state.link,
    )
    label = gettext("Short link, by its date")
    short = tick_box(label, state.wants_short, choose_short, id="share-short")
    copy_label = gettext("Copy result") if offer.boast else gettext("Copy link")
    buttons = row(
        button(
            copy_label,
            copy,
            id="share-copy",
            class_="primary",
            autofocus=True,
            disabled=has_no_link,
        ),
        button(
            gettext("Send…"),
            send,
            id="share-system",
            hidden=not state.can_send,
            disabled=has_no_link,
        ),
        el("span", state.report, id="share-done", class_="note", role="status"),
        class_="wrap",
    )
    return dialog(
        "share",
        gettext("Share"),
        kinds,
        _options(state, state.chosen) if state.chosen and state.has_options else None,
        el("p", offer.boast, id="share-boast", class_="notice", dir="auto", hidden=not offer.boast),
        link_box,
        short if state.daily else None,
        buttons,
        notice(_note(state), id="share-note"),
        el("div", state.qr, id="share-qr"),
    )


def _options(state: ShareState, puzzle: Puzzle) -> Node:
    def switch(name: str, label: str, id: str) -> Node:
        return tick_box(label, getattr(puzzle, name), partial(choose, name=name), id=id)

    title = el(
        "input",
        id="share-title",
        type="text",
        dir="auto",
        maxlength=200,
        aria_label=gettext("Name for the shared puzzle"),
        placeholder=gettext("Name (optional)"),
        value=puzzle.title,
        on_input=partial(choose, name="title"),
    )
    label = gettext("Leftovers spell a message")
    message = tick_box(label, bool(puzzle.message), choose_message, id="share-message")
    return el(
        "div",
        title,
        switch("show_list", gettext("Show the list"), id="share-list"),
        switch("hints", gettext("Allow hints"), id="share-hints"),
        switch("solvable", gettext("Allow Solve"), id="share-solve"),
        message if state.offer.leftover else None,
        id="share-options",
        class_="share-options",
    )


def _note(state: ShareState) -> str:
    is_about_play = state.is_to_play or not state.offer.to_play
    notes = state.offer.play_note if is_about_play else "", why_no_qr(state.link)
    return state.refusal or " ".join(notes).strip()


def _enter(state: ShareState, visit: Visit) -> ShareState:
    return replace(state, site=visit.site, can_send=visit.can_send)


def _refused(state: ShareState, reason: str) -> ShareState:
    return replace(state, refusal=reason)


PAGE = Page(blank=ShareState(), view=_view, enter=_enter, refused=_refused, tasks=qr_tasks)

"""The rows of an account's panel: something that was read, and a button for each way to read it."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from wordsearch.app import editing
from wordsearch.app.editing import E
from wordsearch.app.markup import Content, Node, el
from wordsearch.app.parts.controls import Handler, button
from wordsearch.reader.account import Choices

Way = TypeVar("Way", bound=str)

BATCH = 6  # rows that are listed at first, of lines or of columns


def choose(state: E, *, field: str, choices: Choices) -> E:
    return editing.change(state, **{field: choices})


def choice_row(
    name: str,
    label: Content,
    ways: Mapping[Way, str],
    chosen: Way | None,
    action: Callable[[Way], Handler],
    number: int | None = None,
) -> Node:
    """Give a row whose buttons have the ids `name-way`.

    They are not radio buttons, which would show a choice before the reader has followed it.
    """
    buttons = [
        button(
            text,
            action(way),
            id=f"{name}-{way}",
            aria_pressed="true" if way == chosen else "false",
        )
        for way, text in ways.items()
    ]
    numeral = el("span", str(number), class_="account-number") if number else None
    return el(
        "div",
        el("p", numeral, el("span", label), id=f"{name}-label"),
        el("div", buttons, class_="account-ways"),
        id=name,
        class_="account-row",
        role="group",
        aria_labelledby=f"{name}-label",
    )


def section(name: str, heading: str, content: Content) -> Node:
    kicker = el("p", heading, id=f"{name}-heading", class_="kicker")
    return el("div", kicker, content, id=name, role="group", aria_labelledby=kicker.id)

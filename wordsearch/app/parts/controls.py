"""Buttons, boxes and notices."""

from collections.abc import Callable, Iterable
from typing import Any

from wordsearch.app.markup import Content, Node, el
from wordsearch.core.languages import languages
from wordsearch.core.letters import without_accents
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.render.rule_names import rule_names

Handler = Callable[..., Any]
Options = Iterable[tuple[str, str]]  # each a value and its label


def button(label: Content, action: Handler, **attributes: Any) -> Node:
    return el("button", label, type="button", on_click=action, **attributes)


def row(*content: Content, class_: str = "", **attributes: Any) -> Node:
    return el("div", *content, class_=f"row {class_}".strip(), **attributes)


def stack(*content: Content, class_: str = "", **attributes: Any) -> Node:
    return el("div", *content, class_=f"stack {class_}".strip(), **attributes)


def labelled(label: str, control: Node, class_: str = "field-box", **attributes: Any) -> Node:
    """Put a label over a control that has an id or, with the class "row spread", beside it."""
    return el("div", el("label", label, for_=control.id), control, class_=class_, **attributes)


def beside(label: str, control: Node, **attributes: Any) -> Node:
    return labelled(label, control, "row spread", **attributes)


def fold(label: str, *content: Content, **attributes: Any) -> Node:
    return el("details", el("summary", label), stack(*content), **attributes)


def tick_box(label: Content, is_ticked: bool, action: Handler, **attributes: Any) -> Node:
    box = el("input", type="checkbox", checked=is_ticked, on_input=action, **attributes)
    return el("label", box, el("span", label), class_="check")


def options(choices: Options, chosen: str = "") -> list[Node]:
    return [el("option", label, value=value, selected=value == chosen) for value, label in choices]


def menu(choices: Options, chosen: str, action: Handler, **attributes: Any) -> Node:
    return el("select", options(choices, chosen), value=chosen, on_input=action, **attributes)


def radio_buttons(
    name: str, label: str, choices: Options, chosen: str, action: Handler, **attributes: Any
) -> Node:
    """Offer a few choices side by side. The action gets the value of the one that is picked."""

    def choice(value: str, text: str) -> Node:
        def pick(state: Any, _: bool) -> Any:
            return action(state, value)

        dot = el(
            "input",
            type="radio",
            id=f"{name}-{value}",
            name=name,
            checked=value == chosen,
            on_input=pick,
        )
        return el("label", dot, text)

    buttons = [choice(value, text) for value, text in choices]
    return el("div", buttons, class_="choices", role="radiogroup", aria_label=label, **attributes)


def rule_choices() -> Options:
    return [(rule.value, name) for rule, name in rule_names().items()]


def language_choices() -> Options:
    """Offer the languages that a puzzle can be in, each under its own name."""
    named = sorted(
        languages().values(), key=lambda language: without_accents(language.name.lower())
    )
    unlisted = pgettext("language of a puzzle", "Another, or none")
    return [*((language.code, language.name) for language in named), ("", unlisted)]


def file_button(label: str, action: Handler, class_: str = "", **attributes: Any) -> Node:
    picker = el("input", type="file", on_file=action, **attributes)
    return el("label", label, picker, class_=f"button {class_}".strip())


def notice(text: Content, id: str, **attributes: Any) -> Node:
    return el("p", text, id=id, class_="notice", role="status", hidden=not text, **attributes)


def error(text: Content, id: str = "error") -> Node:
    return el("p", text, id=id, class_="notice error", role="alert", hidden=not text)


def progress_bar(
    label: str, is_busy: bool, cancel: Handler, id: str = "busy", is_named: bool = False
) -> Node:
    """Show that a task is at work. The task that names `id` as its bar moves it."""
    return el(
        "div",
        el("span", label, role="status") if is_named else None,
        el("progress", aria_label=label),
        button(gettext("Cancel"), cancel, class_="small"),
        id=id,
        class_="busy",
        hidden=not is_busy,
    )


def whole_number(text: str, default: int) -> int:
    """Read a number box, which may be empty or hold anything."""
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 20 else default

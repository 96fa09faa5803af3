"""The controls of an editing page, each bound to a field of its draft."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wordsearch.app import editing
from wordsearch.app.editing import Editing
from wordsearch.app.markup import Content, Node, el
from wordsearch.app.parts import controls
from wordsearch.app.parts.controls import Options, button
from wordsearch.core.letters import is_right_to_left
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.render.html import tag

# A browser lays out every line of a text box in one go, which takes a second for 100,000.
_MOST_LINES_SHOWN = 3_000
_UNDO_ARROW = "M9 4 3 10l6 6v-4.5h5a4 4 0 0 1 0 8h-2v3h2a7 7 0 0 0 0-14H9z"


def text_area(state: Editing[Any], field: str, **attributes: Any) -> list[Node | None]:
    """Give a text box that takes dropped files. One with very many lines is folded away."""
    text = getattr(state.draft, field)
    lines = text.count("\n") + 1
    is_in_use = field in state.unfolded or state.history.typed_field == field
    is_folded = lines > _MOST_LINES_SHOWN and not is_in_use
    # Chromium's own dir="auto" takes time that grows with the square of the text's length.
    is_mirrored = is_right_to_left(text[:200].strip().partition("\n")[0])
    usual: dict[str, Any] = {
        "dir": "rtl" if is_mirrored else "ltr",
        "spellcheck": "false",
        "autocapitalize": "off",
        "autocomplete": "off",
        "on_input": partial(editing.type_into, field=field),
        "on_drop": partial(editing.open_file, box=field),
    }
    if is_folded:  # even a hidden box is slow to fill
        usual |= {"hidden": True, "value": ""}
    box = el("textarea", **_bound(state, field) | usual | attributes)
    if not is_folded:
        return [box, None]
    label = ngettext("Show {count:,} line", "Show all {count:,} lines", lines)
    return [box, button(label, partial(editing.unfold, field=field, box=box.id))]


def text_line(state: Editing[Any], field: str, **attributes: Any) -> Node:
    """Give a box for one line of text or, with `type="number"`, for a number kept as typed."""
    usual: dict[str, Any] = {"type": "text", "on_input": partial(editing.type_into, field=field)}
    if "type" not in attributes:
        usual |= {"dir": "auto", "autocomplete": "off"}
    return el("input", **_bound(state, field) | usual | attributes)


def menu(state: Editing[Any], field: str, choices: Options, **attributes: Any) -> Node:
    """Give a menu for a field that is text or a `StrEnum`."""
    chosen = getattr(state.draft, field)
    kind: Callable[[str], object] = type(chosen)

    def choose(state: Editing[Any], value: str) -> Editing[Any]:
        return editing.change(state, **{field: kind(value)})

    action = attributes.pop("on_input", choose)
    settings = {"id": _id_of(field), "data_field": field} | attributes
    return controls.menu(choices, str(chosen), action, **settings)


def language_menu(state: Editing[Any], **attributes: Any) -> Node:
    return menu(state, "language", controls.language_choices(), **attributes)


def tick_box(state: Editing[Any], field: str, label: Content, **attributes: Any) -> Node:
    action = attributes.pop("on_input", partial(editing.set_field, field=field))
    settings = {"id": _id_of(field), "data_field": field} | attributes
    return controls.tick_box(label, getattr(state.draft, field), action, **settings)


def undo_buttons(state: Editing[Any]) -> list[Node]:
    """Give Undo and Redo. Neither is ever `disabled`, which would drop the focus."""
    arrow = tag(
        "svg", tag("path", d=_UNDO_ARROW), viewBox="0 1 24 24", class_="icon", aria_hidden="true"
    )
    steps = (
        ("undo", gettext("Undo"), editing.undo, state.history.past),
        ("redo", gettext("Redo"), editing.redo, state.history.future),
    )
    return [
        button(
            arrow,
            action,
            id=name,
            class_="step",
            title=label,
            aria_label=label,
            aria_disabled="false" if versions else "true",
        )
        for name, label, action, versions in steps
    ]


def whereabouts(state: Editing[Any]) -> Node:
    """Say where the user's own puzzle has gone, when another has taken its place."""
    history, content = state.history, list[Content]()
    if history.present.is_link and state.has_own_puzzle:
        back = el("a", gettext("Back to my own puzzle"), href=f"#/{state.draft.page}")
        content = [gettext("Opened from a link."), " ", back]
    elif history.has_left_a_puzzle:
        there = el("a", gettext("See My puzzles"), href="#/puzzles")
        content = [gettext("Your earlier puzzle is kept."), " ", there]
    return el("p", content, id="whereabouts", class_="note", hidden=not content)


def _bound(state: Editing[Any], field: str) -> dict[str, Any]:
    # By data-field, static/boot.js shows the draft while Python loads.
    return {"id": _id_of(field), "data_field": field, "value": getattr(state.draft, field)}


def _id_of(field: str) -> str:
    return field.replace("_", "-")

"""One puzzle in the list."""

from functools import lru_cache, partial

from wordsearch.app.markup import Node, el
from wordsearch.app.pages.puzzles import actions
from wordsearch.app.pages.puzzles.inventory import Flaw, Record, Twins
from wordsearch.app.pages.puzzles.names import LONGEST_NAME, first_words, name_of
from wordsearch.app.pages.puzzles.state import PUZZLES_AT_A_TIME
from wordsearch.app.parts.controls import Handler, button, row
from wordsearch.app.shell import page_names
from wordsearch.core.sentences import gettext
from wordsearch.render.html import Html, tag

_WORDS_SHOWN = 12
_CELL = 10  # units of the picture
_LEAST_SIDE = 5  # cells, so that the letters of a tiny grid are not huge


@lru_cache(maxsize=2 * PUZZLES_AT_A_TIME)
def card(twins: Twins, new_name: str | None, shows_time: bool) -> Node:
    """Show a puzzle. `new_name` is what has been typed, if it is being renamed."""
    record = twins[0]
    if record.flaw:
        content = _unreadable(twins)
    elif new_name is None:
        content = [
            _dateline(record, shows_time),
            _headline(record),
            _details(record),
            _words(record),
            _buttons(twins),
        ]
    else:
        content = [_dateline(record, shows_time), _name_box(twins, new_name)]
    return el(
        "li",
        el(
            "div",
            el("div", _picture(record.picture), class_="letters"),
            _stamp(twins),
            class_="thumbnail",
        ),
        el("div", content, class_="about"),
        id=record.element_id,
    )


def _stamp(twins: Twins) -> Node | None:
    if not any(record.is_handed_out for record in twins):
        return None
    about = gettext("Printed, shared or saved. If you change it, this one stays as it is.")
    return el("span", gettext("Handed out"), class_="stamp", title=about)


def _dateline(record: Record, shows_time: bool) -> Node:
    kind = record.kind_name or page_names()[record.page]
    date = record.date
    if shows_time:
        date = gettext("{date}, {time}", date=date, time=record.time)
    return el("p", gettext("{kind} · {date}", kind=kind, date=date), class_="kicker")


def _details(record: Record) -> Node | None:
    return el("p", " · ".join(record.details), class_="details") if record.details else None


def _headline(record: Record) -> Node:
    address = f"#/{record.page}/kept/{record.id}"
    link = el("a", name_of(record), href=address, id=f"{record.element_id}-open", dir="auto")
    return el("h2", link)


def _words(record: Record) -> Node | None:
    if not (record.name or record.title):
        return None  # they are its name already
    return el("p", first_words(record, _WORDS_SHOWN), class_="note", dir="auto", translate="no")


def _buttons(twins: Twins) -> Node:
    record, name = twins[0], name_of(twins[0])
    rename = _button(
        gettext("Rename"),
        gettext("Rename {name}", name=name),
        partial(actions.begin_renaming, record=record),
        id=f"{record.element_id}-rename",
    )
    copy = _button(
        gettext("Copy"),
        gettext("Copy {name}", name=name),
        partial(actions.copy, record=record),
        id=f"{record.element_id}-copy",
    )
    return row(rename, copy, _delete_button(twins), class_="wrap")


def _delete_button(twins: Twins) -> Node:
    return _button(
        gettext("Delete"),
        gettext("Delete {name}", name=name_of(twins[0])),
        partial(actions.delete, twins=twins),
        id=f"{twins[0].element_id}-delete",
    )


def _button(label: str, spoken: str, action: Handler, id: str) -> Node:
    return button(label, action, id=id, class_="link", aria_label=spoken)


def _name_box(twins: Twins, new_name: str) -> Node:
    box = el(
        "input",
        type="text",
        id="new-name",
        value=new_name,
        maxlength=LONGEST_NAME,
        dir="auto",
        autocomplete="off",
        aria_label=gettext("Name"),
        on_input=actions.type_name,
    )
    save = button(gettext("Save"), partial(actions.rename, twins=twins), class_="small primary")
    stop = partial(actions.stop_renaming, record=twins[0])
    return el(
        "div",
        box,
        row(save, button(gettext("Cancel"), stop, class_="small")),
        id="renaming",
        on_key=partial(actions.key_in_name, twins=twins),
    )


def _unreadable(twins: Twins) -> list[Node | None]:
    record = twins[0]
    if record.flaw is Flaw.LATER_RELEASE:
        reason = gettext("It is kept as it is. Close the site’s other tabs and reload to open it.")
    else:
        reason = gettext("It cannot be opened. It is kept as it is, and backups include it.")
    return [
        el("h2", name_of(record), id=f"{record.element_id}-open", tabindex=-1),
        el("p", reason, class_="note reason"),
        row(_delete_button(twins)),
    ]


def _picture(rows: tuple[str, ...]) -> Html | None:
    """Draw the letters in the middle of a square, with one element for each row."""
    if not rows:
        return None
    cols = max(map(len, rows))
    side = max(len(rows), cols, _LEAST_SIDE)
    left, top = (side - cols + 1) * _CELL // 2, (side - len(rows) + 1) * _CELL // 2
    lines = []
    for number, letters in enumerate(rows):
        places = [str(left + col * _CELL) for col, letter in enumerate(letters) if letter != " "]
        text = letters.replace(" ", "")
        lines.append(tag("text", text, x=" ".join(places), y=top + number * _CELL + 3))
    return tag("svg", lines, viewBox=f"0 0 {side * _CELL} {side * _CELL}", aria_hidden="true")

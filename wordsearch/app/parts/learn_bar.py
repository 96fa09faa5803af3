"""What the toolbars of Lessons and Your code have in common."""

from collections.abc import Sequence
from typing import Any, Literal

from wordsearch.app.markup import Node, el
from wordsearch.app.parts.controls import options
from wordsearch.content import CodeSample, Lesson
from wordsearch.core.sentences import gettext


def learn_switch(current: Literal["learn", "code"]) -> Node:
    """Link to both pages. As the first item of a page's toolbar, it needs no row of its own."""
    names = {"learn": gettext("Lessons"), "code": gettext("Your code")}
    links = [
        el("a", name, href=f"#/{page}", aria_current="page" if page == current else None)
        for page, name in names.items()
    ]
    return el("nav", links, class_="learn-switch", aria_label=gettext("Ways to learn"))


def grouped_menu(
    prompt: str, items: Sequence[Lesson | CodeSample], chosen: int | None, **attributes: Any
) -> Node:
    """Offer lessons or samples, group by group. The value of each is its index."""
    groups: dict[str, list[tuple[str, str]]] = {}
    for index, item in enumerate(items):
        groups.setdefault(item.group, []).append((str(index), item.name))
    return el(
        "select",
        options([("", prompt)]),
        [el("optgroup", options(named), label=group) for group, named in groups.items()],
        value="" if chosen is None else chosen,
        **attributes,
    )

"""The switch between the two halves of Learn."""

from typing import Literal

from wordsearch.app.markup import Node, el
from wordsearch.core.sentences import gettext


def learn_switch(current: Literal["learn", "code"]) -> Node:
    """Link to both halves. As the first item of a page's toolbar, it needs no row of its own."""
    names = {"learn": gettext("Lessons"), "code": gettext("Your code")}
    links = [
        el("a", name, href=f"#/{page}", aria_current="page" if page == current else None)
        for page, name in names.items()
    ]
    return el("nav", links, class_="learn-switch", aria_label=gettext("Ways to learn"))

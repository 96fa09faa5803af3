"""Why there is no puzzle, and the buttons for changes that give one."""

from collections.abc import Sequence
from functools import partial

from wordsearch.app.markup import Node
from wordsearch.app.pages.make import actions
from wordsearch.app.pages.make.state import Failure
from wordsearch.app.parts import controls
from wordsearch.app.parts.controls import button, row, stack
from wordsearch.core.recipe import Remedy
from wordsearch.render.made import remedy_label


def failure_notice(failure: Failure | None) -> Node:
    """Show a failure as an error. One that is calm is left to the count of the letters."""
    error = failure if failure and not failure.is_calm else None
    remedies = remedy_buttons(error.remedies if error else (), "primary")
    return stack(
        controls.error(error.reason if error else ""),
        row(remedies, id="remedies", class_="wrap", hidden=not remedies),
        id="failure",
        hidden=not error,
    )


def remedy_buttons(remedies: Sequence[Remedy], style: str) -> list[Node]:
    return [
        button(
            remedy_label(remedy),
            partial(actions.apply_remedy, remedy=remedy),
            id=f"remedy-{number}",
            class_=style,
        )
        for number, remedy in enumerate(remedies)
    ]

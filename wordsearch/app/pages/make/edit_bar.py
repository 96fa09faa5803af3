"""The bar over the board while a puzzle is edited by hand."""

from functools import partial

from wordsearch.app.markup import Node, classes, el
from wordsearch.app.pages.make import by_hand, gestures, ghost
from wordsearch.app.pages.make.state import HandEdit
from wordsearch.app.parts.controls import button, row
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import quoted
from wordsearch.render.places import place_of


def edit_bar(puzzle: Puzzle, edit: HandEdit) -> Node:
    """Give one line of help or a refusal, over the controls for what is chosen."""
    if edit.word is not None and ghost.clashes(puzzle, edit.word, edit.ghost):
        hint = gettext("Another word is in the way at the marked cells.")
    elif edit.word is not None:
        hint = gettext(
            "Drag {word}, or turn it. With a keyboard: arrows move, Space turns, Enter drops.",
            word=quoted(puzzle.words[edit.word]),
        )
    elif edit.cell is not None:
        hint = gettext("Type the letter for {place}.", place=place_of(puzzle.grid, edit.cell))
    else:
        hint = gettext(
            "Drag a word to move it, or its last letter to turn it. "
            "Choose a spare letter to retype it."
        )
    return el(
        "div",
        el(
            "div",
            el("p", hint, id="edit-help", hidden=bool(edit.refusal)),
            el("p", edit.refusal, id="edit-refusal", role="alert"),
            class_="edit-text",
        ),
        row(_edit_controls(puzzle, edit), class_="edit-controls"),
        id="edit-bar",
        class_=classes("notice", "edit-bar", error=edit.refusal),
    )


def _edit_controls(puzzle: Puzzle, edit: HandEdit) -> list[Node]:
    if edit.cell is not None:
        box = el(
            "input",
            id=by_hand.LETTER_BOX_ID,
            type="text",
            value=edit.letter,
            placeholder=puzzle.grid.cells[edit.cell],
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            aria_describedby="edit-help",
            on_input=partial(by_hand.type_letter, cell=edit.cell),
            on_key=gestures.press_in_letter_box,
        )
        return [el("label", gettext("Letter"), for_=box.id, id="letter-label"), box]
    is_idle = edit.word is None
    is_at_home = edit.word is None or edit.ghost == puzzle.answers[edit.word]
    return [
        button(gettext("Turn"), by_hand.turn, id="turn", disabled=is_idle),
        button(gettext("Drop here"), by_hand.drop, id="drop", disabled=is_at_home),
        button(gettext("Put back"), by_hand.let_go, id="put-back", disabled=is_idle),
    ]

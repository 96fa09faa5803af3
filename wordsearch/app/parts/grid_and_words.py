"""The two boxes under "Your own board", which Lessons and Your code both have."""

from functools import partial
from typing import Any

from wordsearch.app import editing
from wordsearch.app.editing import E, Editing
from wordsearch.app.effects import Focus, Reveal
from wordsearch.app.events import Paste
from wordsearch.app.markup import Node, el
from wordsearch.app.page import Step
from wordsearch.app.parts.controls import Handler, row
from wordsearch.app.parts.drafts import text_area
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.reader.boxes import write_grid, write_words


def grid_and_words(state: Editing[Any], type_into: Handler, rows: int) -> Node:
    """Draw them side by side. Typing calls `type_into(state, text, box=…)`."""

    def box(name: str, label: str, **attributes: Any) -> Node:
        on_input = partial(type_into, box=name)
        area = text_area(state, name, rows=rows, on_input=on_input, **attributes)
        return el("div", el("label", label, for_=name), area, class_="field-box grow")

    return row(
        box("grid", gettext("Grid"), class_="letters", wrap="off"), box("words", gettext("Words"))
    )


def texts_for_boxes(puzzle: Puzzle, words_before: str) -> dict[str, Any]:
    """Give a puzzle as the draft's two fields. The words stay if the puzzle has none."""
    return {"grid": write_grid(puzzle.grid), "words": write_words(puzzle.words) or words_before}


def go_to_boxes(state: E) -> Step[E]:
    return Step(state, Reveal("own-board"), Focus("grid"))


def paste_file(state: E, paste: Paste) -> E | None:
    return editing.open_file(state, paste.file) if paste.file else None

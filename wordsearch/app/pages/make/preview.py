"""The puzzle as it is drawn: its board, its list, and the bar that goes with editing by hand."""

from collections.abc import Mapping
from functools import partial

from wordsearch.app.markup import Content, Node, classes, el, html_of, remembered
from wordsearch.app.pages.make import by_hand, gestures, ghost
from wordsearch.app.pages.make.state import HandEdit, MakeState
from wordsearch.app.parts.board import Cells, board
from wordsearch.app.parts.controls import button, row
from wordsearch.core.answers import message_cells
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import quoted
from wordsearch.render import phrases
from wordsearch.render.board import Mark, capsules, colour
from wordsearch.render.html import Html, join


def preview(state: MakeState) -> Node:
    draft = state.draft
    puzzle = None if draft.is_empty or draft.is_unchecked else draft.puzzle
    is_editing = bool(puzzle) and state.is_editing
    has_answers = is_editing or state.shows_answers
    title = puzzle.title if puzzle else ""
    beside = el(
        "div",
        el("h2", title or gettext("Word search"), id="heading", dir="auto"),
        el("p", _understood(state), id="understood", class_="note", role="status"),
        _word_list(puzzle, has_answers, is_editing) if puzzle else None,
        class_="beside",
    )
    return el(
        "div",
        _edit_bar(puzzle, state.edit) if puzzle and is_editing else None,
        _board(state, puzzle, has_answers),
        beside,
        id="preview",
        class_=classes("preview", stale=state.failure, editing=is_editing),
    )


def _understood(state: MakeState) -> str:
    puzzle = state.draft.puzzle
    if state.draft.is_empty:
        return gettext("Type some words, or choose a starter list.") if state.history.token else ""
    if not puzzle or state.failure:
        return ""
    size = gettext("{rows} × {columns}", rows=puzzle.grid.rows, columns=puzzle.grid.cols)
    return ngettext(
        "{size}, {count:,} word", "{size}, {count:,} words", len(puzzle.words), size=size
    )


def _board(state: MakeState, puzzle: Puzzle | None, has_answers: bool) -> Node:
    cells, layers = Cells(), dict[str, Content]()
    if puzzle:
        edit, grid = state.edit, puzzle.grid
        styles = _cell_styles(puzzle) if has_answers else {}
        if state.is_editing:
            styles = {**styles, **_edit_styles(puzzle, edit)}
            layers["lit"] = capsules(grid, _edit_marks(puzzle, edit))
        if edit.word is not None:
            grid = ghost.grid_with_ghost(puzzle, edit.word, edit.ghost)
        cells = Cells(grid, styles, state.cursor if state.cursor < len(grid.cells) else 0)
        layers["words"] = _answer_marks(puzzle) if has_answers else None
    pointing = {"on_pointer": gestures.point, "on_click": gestures.click, "data_grabs": True}
    return board(
        "board",
        gettext("Preview"),
        cells,
        layers,
        field_settings=pointing if state.is_editing else None,
        grid_settings={
            "id": by_hand.GRID_ID,
            "on_key": gestures.press,
            "aria_describedby": "edit-help" if puzzle and state.is_editing else None,
        },
    )


@remembered
def _cell_styles(puzzle: Puzzle) -> Mapping[int, str]:
    styles = {cell: "in-word" for place in puzzle.answers for cell in place}
    return styles | dict.fromkeys(message_cells(puzzle), "leftover ringed")


@remembered
def _answer_marks(puzzle: Puzzle) -> Html:
    places = enumerate(puzzle.answers)
    return capsules(puzzle.grid, [Mark(path, colour(n), puzzle.rule.bends) for n, path in places])


def _edit_styles(puzzle: Puzzle, edit: HandEdit) -> dict[int, str]:
    styles = dict.fromkeys(edit.ghost, "in-word held")
    at_fault = list(edit.refused_cells)
    if edit.word is not None:
        at_fault += ghost.clashes(puzzle, edit.word, edit.ghost)
    elif edit.cell is not None:
        styles[edit.cell] = "chosen"
    for cell in set(at_fault):
        styles[cell] = f"{styles.get(cell, '')} at-fault".lstrip()
    return styles


def _edit_marks(puzzle: Puzzle, edit: HandEdit) -> list[Mark]:
    """Mark a held word's ghost, with a handle on the end by which a straight one is turned."""
    if edit.word is None:
        return []
    is_away = edit.ghost != puzzle.answers[edit.word]
    marks = [Mark(edit.ghost, classes(colour(edit.word), ghost=is_away), puzzle.rule.bends)]
    if puzzle.grid.direction_of(edit.ghost):
        marks.append(Mark(edit.ghost[-1:], f"{colour(edit.word)} handle"))
    return marks


def _edit_bar(puzzle: Puzzle, edit: HandEdit) -> Node:
    """Give one line of help or a refusal, over the controls for what is chosen."""
    if edit.word is not None and ghost.clashes(puzzle, edit.word, edit.ghost):
        hint = gettext("Another word is in the way at the marked cells.")
    elif edit.word is not None:
        hint = gettext(
            "Drag {word}, or turn it. With a keyboard: arrows move, Space turns, Enter drops.",
            word=quoted(puzzle.words[edit.word]),
        )
    elif edit.cell is not None:
        hint = gettext("Type the letter for {place}.", place=phrases.place(puzzle.grid, edit.cell))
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


@remembered
def _word_list(puzzle: Puzzle, has_colours: bool, has_buttons: bool) -> Node:
    items = []
    for number, word in enumerate(puzzle.words):
        name, clue = el("bdi", word), puzzle.clue(number)
        if has_buttons:
            name = button(name, partial(by_hand.hold, word=number), id=f"word-{number}")
        small = el("small", " ", el("bdi", clue)) if clue else None
        items.append(el("li", name, small, class_=colour(number) if has_colours else None))
    # As one piece of markup, a long list is replaced at a stroke and not item by item.
    content = items if has_buttons else join(map(html_of, items))
    direction = "rtl" if puzzle.grid.right_to_left else "ltr"
    return el("ul", content, id="listed", class_="listed", dir=direction)

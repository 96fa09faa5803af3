"""The puzzle as it is drawn: its board and its list."""

from collections.abc import Mapping
from functools import partial

from wordsearch.app.markup import Content, Node, classes, el, html_of, remembered
from wordsearch.app.pages.make import by_hand, gestures, ghost
from wordsearch.app.pages.make.counting import unfilled_board
from wordsearch.app.pages.make.edit_bar import edit_bar
from wordsearch.app.pages.make.state import HandEdit, MakeState
from wordsearch.app.parts.board import Cells, board
from wordsearch.app.parts.controls import button
from wordsearch.core.languages import html_lang
from wordsearch.core.message import message_cells
from wordsearch.core.picture_clues import picture_clue
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import shortened
from wordsearch.render.board import Mark, capsules, colour
from wordsearch.render.chains import chain_marks
from wordsearch.render.html import Html, join
from wordsearch.render.isolation import in_one_piece
from wordsearch.render.large_pictures import large_picture


def preview(state: MakeState) -> Node:
    puzzle, gauge = state.shown, state.gauge
    unfilled = None
    if gauge and gauge.outline and not puzzle:
        unfilled = unfilled_board(gauge.outline, gauge.letters)
    is_editing = bool(puzzle) and state.is_editing
    has_answers = is_editing or state.shows_answers
    title = puzzle.title if puzzle else ""
    if gauge and not puzzle:
        title = state.draft.title.strip()
    beside = el(
        "div",
        el("h2", title or gettext("Word search"), id="heading", dir="auto"),
        el("p", _understood(state), id="understood", class_="note", role="status"),
        _message(puzzle),
        _word_list(puzzle, has_answers, is_editing) if puzzle else None,
        class_="beside",
    )
    return el(
        "div",
        edit_bar(puzzle, state.edit) if puzzle and is_editing else None,
        unfilled or _board(state, puzzle, has_answers),
        beside,
        id="preview",
        class_=classes(
            "preview", stale=state.failure and not state.failure.is_calm, editing=is_editing
        ),
    )


def _understood(state: MakeState) -> str:
    puzzle = state.shown
    if state.draft.is_empty:
        return gettext("Type some words, or choose a theme.") if state.history.has_begun else ""
    if state.awaits_letters:
        return gettext("The puzzle appears when the letters fill a board exactly.")
    if not puzzle or state.failure:
        return ""
    size = gettext("{rows} × {columns}", rows=puzzle.grid.rows, columns=puzzle.grid.cols)
    return ngettext(
        "{size}, {count:,} word", "{size}, {count:,} words", len(puzzle.words), size=size
    )


def _message(puzzle: Puzzle | None) -> Node | None:
    """Show it with the words: it outlasts a change of list, and its box may be out of sight."""
    if not (puzzle and puzzle.message):
        return None
    text = gettext("Hidden message: {message}", message=in_one_piece(shortened(puzzle.message, 80)))
    return el("p", text, id="hidden-message", class_="note")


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
        language=puzzle.language if puzzle else "",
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
    return capsules(puzzle.grid, _marks(puzzle))


@remembered
def _marks(puzzle: Puzzle) -> list[Mark]:
    if puzzle.every_cell:
        return chain_marks(puzzle.grid, puzzle.answers, 0 if puzzle.spanning else None)
    return [Mark(path, colour(n), puzzle.rule.bends) for n, path in enumerate(puzzle.answers)]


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


@remembered
def _word_list(puzzle: Puzzle, has_colours: bool, has_buttons: bool) -> Node:
    items, marks = [], _marks(puzzle)
    for number, word in enumerate(puzzle.words):
        name = el("bdi", word, lang=html_lang(puzzle.language, word))
        clue = puzzle.clue(number)
        if pictured := picture_clue(clue):
            clue = "" if pictured.caption == word else pictured.caption
        if has_buttons:
            name = button(name, partial(by_hand.hold, word=number), id=f"word-{number}")
        small = el("small", " ", el("bdi", clue)) if clue else None
        spans = puzzle.spanning and number == 0
        note = el("span", " ", gettext("spans the board"), class_="spans") if spans else None
        style = marks[number].style if has_colours else None
        picture = large_picture(pictured.picture) if pictured else None
        items.append(el("li", picture, name, note, small, class_=style))
    # As one piece of markup, a long list is replaced at a stroke and not item by item.
    content = items if has_buttons else join(map(html_of, items))
    direction = "rtl" if puzzle.grid.right_to_left else "ltr"
    return el("ul", content, id="listed", class_="listed", dir=direction)

"""The user's own board: its two boxes, and the very call that is made of them."""

from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.opening import file_note
from wordsearch.app.pages.code import intake
from wordsearch.app.pages.code.own_board import OwnBoard
from wordsearch.app.pages.code.state import CodeState
from wordsearch.app.parts import controls, drafts
from wordsearch.app.parts.controls import stack
from wordsearch.app.parts.grid_and_words import grid_and_words
from wordsearch.core.sentences import gettext
from wordsearch.render.student.python_text import call_of
from wordsearch.student.case import EntryPoint, Problem


@remembered
def board_boxes(state: CodeState) -> Node:
    tip = gettext("You can paste a whole test case from LeetCode into Grid.")
    own_board = state.own_board
    return stack(
        el("h2", gettext("Your own board")),
        el("p", tip, class_="note"),
        grid_and_words(state, intake.type_into, rows=5),
        drafts.tick_box(state, "keeps_capitals", gettext("Keep capitals as typed")),
        file_note(state),
        controls.error(own_board.refusal if own_board else "", id="board-error"),
        _call(own_board, state.entry) if own_board else None,
        id="own-board",
    )


def _call(own_board: OwnBoard, entry: EntryPoint) -> Node | None:
    if not (own_board.typed and (case := own_board.case_for(entry.problem))):
        return None
    notes = []
    if own_board.is_lowered_for(entry.problem):
        if entry.problem is Problem.MANY_WORDS:
            notes.append(gettext("Capitals are given in lower case, as problem 212 has none."))
        else:
            notes.append(gettext("Capitals are given in lower case, so that the word can match."))
    elif (everything := case.letters + "".join(case.words)) != everything.lower():
        notes.append(gettext("Capitals are given as typed, and “A” does not match “a”."))
    if len(case.words) < len(own_board.typed.words):
        notes.append(gettext("Problem 79 takes one word, so only the first is given."))
    title = gettext("The call that is made")
    call = call_of(entry, case)
    return el(
        "div",
        el("h3", title, class_="kicker"),
        el("pre", call, id="call", tabindex=0, role="group", aria_label=title, dir="ltr"),
        el("p", " ".join(notes), id="call-note", class_="note"),
    )

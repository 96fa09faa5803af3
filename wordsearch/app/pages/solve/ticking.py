"""Words from the dictionary put on the user's list, or taken off it, each as one step."""

from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import Announce, RevealCell
from wordsearch.app.page import Step
from wordsearch.app.pages.solve.long_lists import read_words_box
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext


def tick(state: SolveState, is_ticked: bool, *, word: str) -> Step[SolveState]:
    from wordsearch.reader import list_edits  # most visits tick nothing

    draft, board = state.draft, Puzzle(state.grid, rule=state.draft.rule)
    contents = finish(read_words_box(draft.words, draft.words_choices, board))
    typed = list_edits.TypedList(draft.words, draft.words_choices, contents)
    edited = (list_edits.add_word if is_ticked else list_edits.remove_word)(typed, word, board)
    if edited is typed:
        return Step(state)
    revealed = draft.revealed
    if draft.hint_mode and (entry := edited.entry_for(word)):  # it may now be in capitals
        revealed |= {entry}
    state = editing.change(
        state, may_type_over=False, words=edited.text, choices=edited.choices, revealed=revealed
    )
    state = replace(state, ticked_list=edited, chosen="")
    if not is_ticked:
        return Step(state, Announce(gettext("{word} is off your list.", word=word)))
    paths = state.finds_on_show.paths_of(word) if state.finds_on_show else []
    to_cell = RevealCell("board", paths[0][0]) if paths else None
    return Step(state, to_cell, Announce(gettext("{word} is on your list.", word=word)))

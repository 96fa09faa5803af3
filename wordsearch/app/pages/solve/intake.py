"""Typing, pastes, files and examples, dealt out to the Solve page's boxes."""

from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.box_reading import text_for_box
from wordsearch.app.choosing import choices_after_edit
from wordsearch.app.edits import is_pasted, is_typed_over
from wordsearch.app.effects import Focus
from wordsearch.app.events import File, Paste
from wordsearch.app.page import Action, Host, Step
from wordsearch.app.pages.solve import long_lists
from wordsearch.app.pages.solve.dealing import keep_text
from wordsearch.app.pages.solve.draft import (
    SolveDraft,
    draft_of_example,
    draft_of_puzzle,
    fresh_start,
    is_example,
    new_draft,
)
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.app.sorting_out import PastedGrid, sort_out_paste
from wordsearch.content import examples
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.reader.account import NO_CHOICES
from wordsearch.reader.opened import OpenedPuzzle, WordList


def load_example(state: SolveState, number: str) -> SolveState:
    return editing.show(state, draft_of_example(examples()[int(number)])) if number else state


def clear(state: SolveState) -> Step[SolveState]:
    return Step(editing.show(state, new_draft()), Focus("grid"))


def type_grid(state: SolveState, text: str) -> SolveState:
    draft = state.draft
    # A paste that could not be read stays unsorted, so that correcting it is enough.
    is_unsorted = bool(text.strip()) and (draft.is_unsorted or is_pasted(draft.grid, text))
    # The language of a link or a file goes with its grid, unless the photo's menu shows it.
    is_replaced = not text.strip() or is_typed_over(draft.grid, text)
    start = fresh_start(draft) if is_replaced and not draft.photo else draft
    history = state.history.type(
        "grid",
        text,
        is_unsorted=is_unsorted,
        language=start.language,
        first_language=start.first_language,
    )
    return editing.with_history(state, history)


def type_words(state: SolveState, text: str) -> SolveState:
    before = state.draft.words
    choices = choices_after_edit(state.draft.choices, before, text)
    is_unsorted = state.are_words_unsorted or is_pasted(before, text)
    state = editing.with_history(state, state.history.type("words", text, choices=choices))
    return replace(state, unsorted_words=text if is_unsorted else "")


def choose_rule(state: SolveState, name: str) -> SolveState:
    rule = Rule(name)
    every_cell = state.draft.every_cell and rule.bends
    return editing.change(state, rule=rule, is_rule_chosen=True, every_cell=every_cell)


def open_file(state: SolveState, file: File, *, box: str = "") -> SolveState | Step[SolveState]:
    return open_photo(state, file) if file.is_photo else editing.open_file(state, file, box=box)


def open_photo(state: SolveState, file: File) -> Step[SolveState]:
    from wordsearch.app.pages.solve.photo.actions import take_photo  # most visits bring none

    return take_photo(state, file)


def paste_file(state: SolveState, paste: Paste) -> SolveState | Step[SolveState] | None:
    return open_file(state, paste.file) if paste.file else None


def paste_into(state: SolveState, paste: Paste, *, box: str) -> Step[SolveState] | None:
    if is_example(getattr(state.draft, box)):
        return editing.select_for_list(state, paste, box=box)
    return None


def board_to_ask(state: SolveState) -> Puzzle:
    """Give the board on show, under the rule that a new puzzle would start with."""
    return Puzzle(state.grid, rule=fresh_start(state.draft).rule)


async def take_paste(host: Host, text: str, box: str, on_show: Puzzle) -> Action[SolveState]:
    """Deal a whole puzzle out to the boxes, as the end of the step that pasted it."""
    pasted = await sort_out_paste(host, text, box, on_show)
    if isinstance(pasted, WordList):
        await host.run(long_lists.remember(text, on_show, pasted), 0.05, 0.05)

    def take(state: SolveState) -> SolveState:
        if box == "words":
            state = replace(state, unsorted_words="")
        if pasted is None or isinstance(pasted, WordList):
            return state
        if isinstance(pasted, PastedGrid):
            draft = _draft_of_grid(state, pasted)
            state, draft = keep_text(state, draft, text, pasted.opened)
            return editing.amend(state, **vars(draft))
        state, draft = keep_text(state, _draft_of_opened(state.draft, pasted), text, pasted)
        return replace(state, history=state.history.begin_instead(draft))

    return take


def refuse_pasted_words(state: SolveState, reason: str) -> SolveState:
    """Say why a paste into Words is no puzzle, and go on to read it as words."""
    return replace(state, unsorted_words="", notice=reason)


def take_file(state: SolveState, text: str, read: OpenedPuzzle | WordList) -> SolveState:
    if isinstance(read, WordList):
        return _take_list(state, text, read.title)
    state, draft = keep_text(state, _draft_of_opened(state.draft, read), text, read)
    return editing.begin(state, draft)


def _draft_of_grid(state: SolveState, pasted: PastedGrid) -> SolveDraft:
    """Leave the words, which may have been pasted first, but nothing else of another puzzle."""
    draft, history, grid = state.draft, state.history, pasted.opened.puzzle.grid
    is_another = not history.past or history.past[-1].id != history.present.id
    if not is_another:
        return replace(draft, grid=pasted.text, is_unsorted=False)
    fresh = replace(fresh_start(draft), grid=pasted.text, words=draft.words, choices=draft.choices)
    if (grid.rows, grid.cols) == (state.grid.rows, state.grid.cols) or draft.is_rule_chosen:
        # The next board of the same game is played in the same way.
        return replace(
            fresh, rule=draft.rule, dictionary=draft.dictionary, every_cell=draft.every_cell
        )
    return fresh


def _take_list(state: SolveState, text: str, title: str) -> SolveState:
    return editing.change(
        state,
        words=text_for_box(text),
        choices=NO_CHOICES,
        title="" if title else state.draft.title,  # the list's own title then stands in
    )


def _draft_of_opened(before: SolveDraft, opened: OpenedPuzzle) -> SolveDraft:
    """Begin afresh, but keep the words and a chosen rule where the text gives none."""
    fresh = fresh_start(before)
    draft = draft_of_puzzle(opened.puzzle)
    draft = replace(draft, hint_mode=draft.hint_mode or fresh.hint_mode)
    if not opened.names_rule:
        draft = replace(draft, rule=fresh.rule, is_rule_chosen=fresh.is_rule_chosen)
    if not (opened.names_rule or draft.language):
        draft = replace(draft, language=fresh.language, first_language=fresh.first_language)
    if not opened.puzzle.words and not is_example(before.words):
        draft = replace(draft, words=before.words, choices=before.choices)
    return draft

"""The tasks that lead from the controls, a link or a file to a grid."""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.box_reading import TYPING_PAUSE, read_box
from wordsearch.app.effects import Focus, Reveal
from wordsearch.app.page import OFFENSIVE_WORDS, Action, Host, Step, Task
from wordsearch.app.pages.make.draft import MakeDraft, MakeForm, NewGrid, Remarks
from wordsearch.app.pages.make.grids import shows_a_kept_grid, with_grid
from wordsearch.app.pages.make.recipes import draft_of_puzzle, recipe_of_form
from wordsearch.app.pages.make.state import Failure, MakeState
from wordsearch.core.errors import DoesNotFit, InputError
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Remedy
from wordsearch.core.sentences import gettext
from wordsearch.engine.make.editing import adopt
from wordsearch.engine.make.maker import (
    name_of_guessed_language,
    repeated_words,
    short_words,
    words_that_risk_the_message,
)
from wordsearch.reader.opened import WordList
from wordsearch.reader.puzzles import read_word_source

_PAUSE_AFTER_ONE_LETTER = 1.5  # seconds
_PAUSE_BEFORE_WAYS_OUT = 0.5
_PAUSE_BEFORE_REFUSAL = 0.8


def making_tasks(state: MakeState) -> Iterator[Task]:
    draft, read, typed_field = state.draft, state.read, state.history.typed_field
    if draft.is_unchecked and draft.puzzle:
        yield Task(_adopt, (draft.puzzle,), bar="busy")
    elif not read:
        if not (state.failure and state.failure.is_stopped):
            yield Task(read_box, (read_word_source, draft.words, draft.choices, bool(typed_field)))
    elif state.is_making:
        if listed := state.to_hide:
            pause = _pause(typed_field, listed, state.awaits_letters)
            # A word that is half typed can fill a board by chance, and then be refused.
            delays_refusal = (
                draft.every_cell and typed_field == "words" and not state.awaits_letters
            )
            yield Task(_make, (draft, listed, pause, delays_refusal), bar="busy", refused=_failed)
        else:
            yield Task(_pass_on, (read.refusal,))


def _pause(typed_field: str, listed: WordList, awaits_letters: bool) -> float:
    """Return how long to wait for another key before a grid is made."""
    if typed_field and awaits_letters:
        return _PAUSE_BEFORE_WAYS_OUT
    if typed_field != "words":
        return TYPING_PAUSE if typed_field else 0
    # Reading the words has paused. But a word's first letter would be named as too short.
    return _PAUSE_AFTER_ONE_LETTER if any(len(word) == 1 for word in listed.words[:999]) else 0


def read_anew(state: MakeState) -> Step[MakeState]:
    """Let go of the words that an earlier reader found in the box."""
    return Step(editing.change(state, made_for=()), Focus("words"))


def stop(state: MakeState) -> MakeState:
    reason = gettext("Stopped. Change something, or press Shuffle, to try again.")
    if state.draft.is_unchecked:
        state = editing.amend(state, puzzle=None, base=None, is_unchecked=False)
    failure = Failure(state.draft.request, reason, is_stopped=True)
    return replace(state, last_failure=failure, opening=None)


def _failed(state: MakeState, reason: str, remedies: tuple[Remedy, ...] = ()) -> Step[MakeState]:
    failure = Failure(state.draft.request, reason, remedies, is_calm=state.awaits_letters)
    failed = replace(state, last_failure=failure)
    # These lie so far above that scrolling would take them away from someone who is using them.
    is_typing_above = state.history.typed_field in ("words", "title")
    is_busy_above = is_typing_above or _has_just_chosen(state)
    return Step(failed, None if is_busy_above or failure.is_calm else Reveal("failure"))


def _has_just_chosen(state: MakeState) -> bool:
    past = state.history.past
    before = past[-1].draft if past else state.draft
    return before.words == state.draft.words and before.choices != state.draft.choices


async def _pass_on(_: Host, refusal: str) -> Action[MakeState]:
    """Show why the box could not be read, as the reason that there is no puzzle."""
    return partial(_failed, reason=refusal)


async def _adopt(host: Host, puzzle: Puzzle) -> Action[MakeState]:
    """Give a puzzle from a link or a file the answers and the recipe that it may lack."""
    try:
        adoption = await host.run(adopt(puzzle))
    except InputError:
        remarks = Remarks(new_grid=NewGrid.NOT_USABLE)
        return partial(editing.amend, puzzle=None, base=None, is_unchecked=False, remarks=remarks)
    opened = draft_of_puzzle(adoption.puzzle)
    is_now_classic = puzzle.every_cell and not adoption.puzzle.every_cell
    remarks = Remarks(
        left_out=adoption.left_out,
        is_now_classic=is_now_classic,
        has_lost_message=adoption.has_lost_message,
    )

    def take(state: MakeState) -> MakeState:
        if state.draft.made_for == state.draft.request:  # nothing has been changed meanwhile
            controls = {control.name: getattr(opened, control.name) for control in fields(MakeForm)}
            state = editing.amend(state, made_for=opened.request, **controls)
        return editing.amend(
            state,
            puzzle=adoption.puzzle,
            base=adoption.puzzle,
            is_unchecked=False,
            remarks=replace(remarks, file=state.draft.remarks.file),
        )

    return take


async def _make(
    host: Host, draft: MakeDraft, listed: WordList, pause: float, delays_refusal: bool
) -> Action[MakeState]:
    """Make the grid. With `delays_refusal`, wait a moment for a key that may mend the list."""
    if pause:
        await host.sleep(pause)
    recipe = recipe_of_form(draft, listed)
    offensive = await host.fetch_text(OFFENSIVE_WORDS)
    try:
        made = await host.run(with_grid(draft, recipe, offensive))
    except DoesNotFit as refusal:
        if delays_refusal:
            await host.sleep(_PAUSE_BEFORE_REFUSAL)
        return partial(_failed, reason=str(refusal), remedies=tuple(refusal.remedies))
    await host.pause()
    repeats = (*listed.repeats, *repeated_words(recipe))
    await host.pause()
    too_short = tuple(short_words(recipe)) if len(made.puzzle.words) < len(recipe.words) else ()
    inside_others = tuple(words_that_risk_the_message(made.puzzle))
    done = replace(
        draft,
        puzzle=made.puzzle,
        base=made.base,
        made_for=draft.request,
        lost_its_grid=False,
        remarks=Remarks(
            repeats,
            too_short,
            guessed_language=name_of_guessed_language(recipe),
            inside_others=inside_others,
            new_grid=made.new_grid,
        ),
    )
    # A kept grid may be on paper, and so must stay. Under a new list, the history has seen to that.
    if made.is_fresh and made.base and shows_a_kept_grid(draft):
        return lambda state: replace(state, history=state.history.begin_instead(done))
    return partial(editing.amend, **vars(done))

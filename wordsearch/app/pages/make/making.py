"""The tasks that lead from the controls, a link or a file to a grid."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.box_reading import TYPING_PAUSE, read_box
from wordsearch.app.effects import Focus, Reveal
from wordsearch.app.page import OFFENSIVE_WORDS, Action, Host, Step, Task
from wordsearch.app.pages.make.draft import MakeDraft, MakeForm, NewGrid, Remarks
from wordsearch.app.pages.make.recipes import draft_of_puzzle, recipe_of_form
from wordsearch.app.pages.make.state import Failure, MakeState
from wordsearch.core.errors import DoesNotFit, InputError
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import Recipe, Remedy
from wordsearch.core.sentences import gettext
from wordsearch.engine.make.editing import adopt, asks_for_same_board, with_words
from wordsearch.engine.make.maker import make, repeated_words, short_words
from wordsearch.reader.account import Choices
from wordsearch.reader.opened import WordList
from wordsearch.reader.puzzles import read_word_source

_PAUSE_AFTER_ONE_LETTER = 1.5  # seconds


@dataclass(frozen=True)
class _Gridded:
    """A puzzle for a draft's controls, and how it came about."""

    puzzle: Puzzle
    base: Puzzle | None
    new_grid: NewGrid | None = None
    is_fresh: bool = False  # whether it owes nothing to an earlier grid


def making_tasks(state: MakeState) -> Iterator[Task]:
    draft, read, typing = state.draft, state.read, state.history.present.typing
    if draft.is_unchecked and draft.puzzle:
        yield Task(_adopt, (draft.puzzle,), bar="busy")
    elif not read:
        if not (state.failure and state.failure.is_stopped):
            yield Task(_read, (draft.words, draft.choices, bool(typing)))
    elif state.is_making:
        listed = read.contents
        if kept := state.kept_recipe:
            listed = WordList(kept.words, kept.clues)
        if listed:
            yield Task(_make, (draft, listed, _pause(typing, listed)), bar="busy", refused=_failed)
        else:
            yield Task(_pass_on, (read.refusal,))


def _pause(typing: str, listed: WordList) -> float:
    """Return how long to wait for another key before a grid is made."""
    if not typing.endswith("words"):
        return TYPING_PAUSE if typing else 0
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
    failed = replace(state, last_failure=Failure(state.draft.request, reason, remedies))
    # These lie so far above that scrolling would take them away from someone who is using them.
    is_typing_above = state.history.present.typing.endswith(("words", "title"))
    is_busy_above = is_typing_above or _has_just_chosen(state)
    return Step(failed, None if is_busy_above else Reveal("failure"))


def _has_just_chosen(state: MakeState) -> bool:
    past = state.history.past
    before = past[-1].draft if past else state.draft
    return before.words == state.draft.words and before.choices != state.draft.choices


async def _read(host: Host, text: str, choices: Choices, is_typing: bool) -> Action[MakeState]:
    if is_typing:
        await host.sleep(TYPING_PAUSE)
    read = await read_box(host, read_word_source, text, choices)
    return lambda state: replace(state, last_read=read)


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

    def take(state: MakeState) -> MakeState:
        if state.draft.made_for == state.draft.request:  # nothing has been changed meanwhile
            controls = {control.name: getattr(opened, control.name) for control in fields(MakeForm)}
            state = editing.amend(state, made_for=opened.request, **controls)
        return editing.amend(
            state,
            puzzle=adoption.puzzle,
            base=adoption.puzzle,
            is_unchecked=False,
            remarks=Remarks(file=state.draft.remarks.file, left_out=adoption.left_out),
        )

    return take


async def _make(host: Host, draft: MakeDraft, listed: WordList, pause: float) -> Action[MakeState]:
    if pause:
        await host.sleep(pause)
    recipe = recipe_of_form(draft, listed)
    offensive = await host.fetch_text(OFFENSIVE_WORDS)
    try:
        made = await host.run(_with_grid(draft, recipe, offensive))
    except DoesNotFit as refusal:
        return partial(_failed, reason=str(refusal), remedies=tuple(refusal.remedies))
    await host.pause()
    repeats = (*listed.repeats, *repeated_words(recipe))
    await host.pause()
    too_short = tuple(short_words(recipe)) if len(made.puzzle.words) < len(recipe.words) else ()
    done = replace(
        draft,
        puzzle=made.puzzle,
        base=made.base,
        made_for=draft.request,
        lost_its_grid=False,
        remarks=Remarks(repeats, too_short=too_short, new_grid=made.new_grid),
    )
    # A kept grid may be on paper, and so must stay. Under a new list, the history has seen to that.
    if made.is_fresh and made.base and _shows_a_kept_grid(draft):
        return lambda state: replace(state, history=state.history.begin_instead(done))
    return partial(editing.amend, **vars(done))


def _shows_a_kept_grid(draft: MakeDraft) -> bool:
    """Say whether the last grid is the base, or the base with other words."""
    base, last = draft.base, draft.puzzle
    if not (base and last) or draft.remarks.new_grid is NewGrid.NO_ROOM:
        return False
    return asks_for_same_board(recipe_of(base), recipe_of(last))


def _with_grid(draft: MakeDraft, recipe: Recipe, offensive: str) -> Job[_Gridded]:
    """Find a puzzle for a recipe. Its grid is new only if no earlier one will do."""
    last = draft.puzzle
    is_relabelled = last and _differs_only_in_labels(recipe_of(last), recipe)
    if last and is_relabelled and (same := (yield from with_words(last, recipe, offensive))):
        return _Gridded(same, draft.base, draft.remarks.new_grid)

    base, why_new = _base_for(draft, recipe), None
    if base and asks_for_same_board(recipe_of(base), recipe):
        if changed := (yield from with_words(base, recipe, offensive)):
            return _Gridded(changed, base)
        why_new = NewGrid.NO_ROOM
    puzzle = yield from make(recipe, offensive)
    if draft.lost_its_grid:
        base, why_new = puzzle, NewGrid.NEVER_KEPT
    elif not last:
        why_new = draft.remarks.new_grid
    return _Gridded(puzzle, base, why_new, is_fresh=True)


def _differs_only_in_labels(old: Recipe, new: Recipe) -> bool:
    return old == replace(new, title=old.title, clues=old.clues)


def _base_for(draft: MakeDraft, recipe: Recipe) -> Puzzle | None:
    """Choose the puzzle whose words are to stay in place, or None for a list that is fresh.

    A word that is half typed must leave no trace, so every key starts again from the base. The
    last puzzle becomes the base only when a word that was added to it outlasts a further change.
    """
    base, last = draft.base, draft.puzzle
    if not base:
        return None
    in_base, wanted = _words_of(recipe_of(base)), _words_of(recipe)
    staying = len(in_base & wanted)
    if staying < len(in_base - wanted) and staying < len(wanted - in_base):
        return None  # most of the old words are gone, and most of these are new
    if last and asks_for_same_board(recipe_of(base), recipe_of(last)):
        in_last = _words_of(recipe_of(last))
        if wanted != in_last and (in_last - in_base) & wanted:
            return last
    return base


def _words_of(recipe: Recipe) -> set[str]:
    return set(map(str.casefold, recipe.words))

"""A text that was dealt out to the boxes, read again when the user has a say in it."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.page import Action, Host, Task
from wordsearch.app.pages.solve.dealt import Dealt, as_written
from wordsearch.app.pages.solve.draft import SolveDraft
from wordsearch.app.pages.solve.state import DealtReading, SolveState
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import quoted
from wordsearch.reader.account import NO_CHOICES, Account, Choices
from wordsearch.reader.boxes import write_grid, write_words
from wordsearch.reader.opened import OpenedPuzzle
from wordsearch.reader.puzzles import read_puzzle
from wordsearch.render.account import is_plain


def keep_text(
    state: SolveState, draft: SolveDraft, text: str, opened: OpenedPuzzle
) -> tuple[SolveState, SolveDraft]:
    """Put a text into the draft that it gave, and its reading into the state."""
    is_only_a_grid = not opened.puzzle.words and is_plain(opened)
    if is_only_a_grid or not opened.account.lines:  # there is nothing to choose
        return state, replace(draft, dealt=None, dealt_choices=NO_CHOICES)
    dealt = Dealt(text, NO_CHOICES, draft.rule, bool(opened.puzzle.words), draft.substance)
    state = replace(state, dealt_reading=DealtReading(dealt, opened))
    return state, replace(draft, dealt=dealt, dealt_choices=NO_CHOICES)


def dealing_tasks(state: SolveState) -> Iterator[Task]:
    draft, reading = state.draft, state.dealt_reading
    if not (dealt := draft.as_dealt):
        return
    if not reading or reading.dealt != dealt:
        yield Task(_read_as_dealt, (dealt,))
    elif draft.dealt_choices != dealt.choices:
        wanted = replace(dealt, choices=draft.dealt_choices, rule=draft.rule)
        yield Task(_deal_again, (wanted, reading), refused=_take_back_choice)


async def _read_as_dealt(host: Host, dealt: Dealt) -> Action[SolveState]:
    """Work out the account again, since it is not stored and is no part of Undo."""
    opened = await host.run(read_puzzle(dealt.text, dealt.choices, dealt.rule))
    return lambda state: replace(state, dealt_reading=DealtReading(dealt, opened))


async def _deal_again(host: Host, wanted: Dealt, last: DealtReading) -> Action[SolveState]:
    """Finish the step that made a choice. Only what the choice has changed is written afresh."""
    opened = await host.run(read_puzzle(wanted.text, wanted.choices, wanted.rule))
    _check_followed(wanted.choices, opened.account)
    before, puzzle = last.opened.puzzle, opened.puzzle

    def deal(state: SolveState) -> SolveState:
        draft = state.draft
        if puzzle.grid != before.grid:
            draft = replace(draft, grid=write_grid(puzzle.grid), spared=frozenset())
        if puzzle.title != before.title:
            draft = replace(draft, title=puzzle.title)
        if puzzle.words or before.words:
            words = write_words(puzzle.words, puzzle.clues)
            # The user's say must still hold once they have edited the box.
            choices = NO_CHOICES if wanted.choices == NO_CHOICES else as_written(words)
            draft = replace(draft, words=words, choices=choices)
        dealt = replace(wanted, has_words=bool(puzzle.words), boxes=draft.substance)
        # Settled, since it is the same puzzle however much its boxes have changed.
        history = state.history.amend(**vars(replace(draft, dealt=dealt))).settle()
        return replace(state, history=history, dealt_reading=DealtReading(dealt, opened))

    return deal


def _check_followed(choices: Choices, account: Account) -> None:
    for chosen, role in choices.lines:
        if not any(text == chosen for _, text, _ in account.lines_with(role)):
            raise InputError(gettext("{line} cannot be read in that way.", line=quoted(chosen)))


def _take_back_choice(state: SolveState, reason: str) -> SolveState:
    """Leave the boxes as they are if a choice gives no puzzle, and say why."""
    assert state.draft.dealt
    return replace(editing.amend(state, dealt_choices=state.draft.dealt.choices), notice=reason)

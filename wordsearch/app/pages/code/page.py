"""The page "Your code", put together."""

from collections.abc import Iterator

from wordsearch.app import editing
from wordsearch.app.page import Page, Task, Visit
from wordsearch.app.pages.code import checking, intake, moving
from wordsearch.app.pages.code.draft import CodeDraft
from wordsearch.app.pages.code.state import CodeState
from wordsearch.app.pages.code.view import view
from wordsearch.content import code_samples


def enter(state: CodeState, visit: Visit) -> CodeState:
    # No link leads here: code never travels in one.
    entered = editing.enter(state, visit, _first_sample, lambda _: _first_sample())
    return entered if entered.draft.code == state.draft.code else checking.forget(entered)


def leave(state: CodeState) -> CodeState:
    """End a run for good, so that coming back runs nothing."""
    return checking.end_submission(moving.pause(state))


def tasks(state: CodeState) -> Iterator[Task]:
    yield from intake.intake_tasks(state)
    yield from checking.checking_tasks(state)
    yield from moving.playing_tasks(state)


def _first_sample() -> CodeDraft:
    return intake.draft_of_sample(code_samples()[0])


PAGE = Page(
    blank=CodeState(editing.blank_history(CodeDraft())),
    view=view,
    enter=enter,
    refused=editing.refused,
    tasks=tasks,
    save=editing.save,
    catch_up=editing.catch_up,
    leave=leave,
)

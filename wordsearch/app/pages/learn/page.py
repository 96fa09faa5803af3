"""The Learn page, put together."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.opening import opening_tasks
from wordsearch.app.page import Page, Task, Visit
from wordsearch.app.pages.learn import intake, moving
from wordsearch.app.pages.learn.draft import LearnDraft
from wordsearch.app.pages.learn.questioning import questioning_tasks
from wordsearch.app.pages.learn.state import LearnState
from wordsearch.app.pages.learn.tracing import tracing_tasks
from wordsearch.app.pages.learn.view import view
from wordsearch.app.sorting_out import FileSorter
from wordsearch.content import lessons


def enter(state: LearnState, visit: Visit) -> LearnState:
    state = editing.enter(state, visit, _first_lesson, intake.draft_of_link)
    if visit.link:  # it opens at its own step, even if its board is on show already
        return replace(state, playback=None, trouble="", linked_step=visit.link.step)
    return state


def tasks(state: LearnState) -> Iterator[Task]:
    board = intake.board_to_ask(state)
    yield from opening_tasks(state, FileSorter(intake.take_file, board))
    if box := intake.unsorted_box(state):
        text = getattr(state.draft, box)
        yield Task(intake.take_paste, (text, box, board), refused=intake.refuse_paste)
    elif state.is_predicting and state.live:
        yield from questioning_tasks(state.live, state.draft.detail)
    else:
        yield from tracing_tasks(state)


def _first_lesson() -> LearnDraft:
    return intake.draft_of_lesson(lessons()[0])


PAGE = Page(
    blank=LearnState(editing.blank_history(LearnDraft())),
    view=view,
    enter=enter,
    refused=editing.refused,
    tasks=tasks,
    save=editing.save,
    catch_up=editing.catch_up,
    leave=moving.stop,
)

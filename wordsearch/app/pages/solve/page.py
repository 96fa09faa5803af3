"""The Solve page, put together."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.opening import opening_tasks
from wordsearch.app.page import Page, Task, Visit
from wordsearch.app.pages.solve import hand_over, intake
from wordsearch.app.pages.solve.dealing import dealing_tasks
from wordsearch.app.pages.solve.dictionaries import dictionary_tasks, remembered_dictionary
from wordsearch.app.pages.solve.draft import SolveDraft, draft_of_example, draft_of_link
from wordsearch.app.pages.solve.finds import finding_tasks
from wordsearch.app.pages.solve.solving import solving_tasks
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.app.pages.solve.tools import tool_tasks
from wordsearch.app.pages.solve.view import view
from wordsearch.app.sorting_out import FileSorter
from wordsearch.content import examples
from wordsearch.core.languages import starting_language


def enter(state: SolveState, visit: Visit) -> SolveState:
    if not state.history.has_begun:  # what is typed while Python loads goes into the blank draft
        language = starting_language()
        state = editing.amend(state, language=language, first_language=language)
    state = editing.enter(state, visit, lambda: draft_of_example(examples()[0]), draft_of_link)
    return replace(state, dictionary=remembered_dictionary(visit.store) or state.dictionary)


def tasks(state: SolveState) -> Iterator[Task]:
    yield from opening_tasks(state, FileSorter(intake.take_file, intake.board_to_ask(state)))
    yield from dictionary_tasks(state)
    yield from solving_tasks(state)
    yield from finding_tasks(state)
    yield from dealing_tasks(state)
    yield from tool_tasks(state)
    if state.draft.photo:
        from wordsearch.app.pages.solve.photo.reading import photo_tasks  # most visits bring none

        yield from photo_tasks(state, state.draft.photo)


PAGE = Page(
    blank=SolveState(editing.blank_history(SolveDraft())),
    view=view,
    enter=enter,
    refused=editing.refused,
    tasks=tasks,
    save=editing.save,
    catch_up=editing.catch_up,
    printable=hand_over.printable,
)

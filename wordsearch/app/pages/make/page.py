"""The Make page, put together."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app import editing
from wordsearch.app.effects import Reveal
from wordsearch.app.opening import opening_tasks
from wordsearch.app.page import Page, Step, Task, Visit
from wordsearch.app.pages.make import actions
from wordsearch.app.pages.make.by_hand import edit_tasks
from wordsearch.app.pages.make.draft import MakeDraft
from wordsearch.app.pages.make.making import making_tasks
from wordsearch.app.pages.make.picture_themes import close_picture_themes, picture_theme_tasks
from wordsearch.app.pages.make.recipes import draft_of_puzzle
from wordsearch.app.pages.make.state import MakeState
from wordsearch.app.pages.make.view import view
from wordsearch.app.parts.theme_dialog import close_themes, theme_tasks
from wordsearch.content import starters
from wordsearch.core.languages import starting_language
from wordsearch.documents.excerpt import Wanted


def enter(state: MakeState, visit: Visit) -> Step[MakeState]:
    if not state.history.has_begun:  # what is typed while Python loads goes into the blank draft
        state = editing.amend(state, language=starting_language())
    state = editing.enter(
        state,
        visit,
        example=_first_draft,
        of_link=lambda link: draft_of_puzzle(link.puzzle),
    )
    if puzzle := state.draft.made:
        # A puzzle of the user's own that is opened again keeps its words in their places.
        state = editing.amend(state, base=puzzle if state.history.present.id else None)
    # On a phone the form fills the first screen, and it is the puzzle that was asked for.
    is_asked_for = (visit.link or visit.puzzle_id) and not (visit.is_typing or state.notice)
    return Step(replace(state, stroke=None), Reveal("board") if is_asked_for else None)


def _first_draft() -> MakeDraft:
    starter = starters()[0]
    return actions.with_starter(MakeDraft(language=starter.language), starter)


def tasks(state: MakeState) -> Iterator[Task]:
    yield from opening_tasks(state, actions.read_file, Wanted.WORDS)
    yield from making_tasks(state)
    yield from edit_tasks(state)
    yield from theme_tasks(state.theme_dialog)
    yield from picture_theme_tasks(state)


def leave(state: MakeState) -> Step[MakeState]:
    themes = close_themes(state)
    pictures = close_picture_themes(themes.state)
    return Step(pictures.state, *themes.effects, *pictures.effects)


PAGE = Page(
    blank=MakeState(editing.blank_history(MakeDraft())),
    view=view,
    enter=enter,
    refused=editing.refused,
    tasks=tasks,
    save=editing.save,
    catch_up=editing.catch_up,
    leave=leave,
    printable=lambda state: state.draft.made,
    printed=actions.hand_out,
)

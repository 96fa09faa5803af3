"""The My puzzles page, put together."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app.keeping.store import PUZZLE_PREFIX, Store
from wordsearch.app.page import Page, Task, Visit
from wordsearch.app.pages.puzzles import actions, safekeeping
from wordsearch.app.pages.puzzles.inventory import belongs_to_play
from wordsearch.app.pages.puzzles.listing import listing_tasks
from wordsearch.app.pages.puzzles.state import PuzzlesState
from wordsearch.app.pages.puzzles.view import view


def enter(state: PuzzlesState, visit: Visit) -> PuzzlesState:
    visit.store.save_again()
    return replace(state, revision=state.revision + 1, token=visit.token)


def leave(state: PuzzlesState) -> PuzzlesState:
    """Keep Undo for the way back, but not a search, which would hide the puzzles made meanwhile."""
    return replace(
        actions.finish_renaming(state),
        query="",
        renaming="",
        report="",
        notice="",
        requests_to_persist=0,
    )


def catch_up(state: PuzzlesState, key: str, store: Store) -> PuzzlesState:
    has_found_room = state.inventory and state.inventory.is_saving != store.is_saving
    is_first_play = state.inventory and not state.inventory.has_play and belongs_to_play(key)
    if not key or key.startswith(PUZZLE_PREFIX) or has_found_room or is_first_play:
        return replace(state, revision=state.revision + 1)
    return state


def tasks(state: PuzzlesState) -> Iterator[Task]:
    yield from listing_tasks(state)
    yield from safekeeping.safekeeping_tasks(state)


PAGE = Page(
    blank=PuzzlesState(),
    view=view,
    enter=enter,
    refused=safekeeping.refused,
    tasks=tasks,
    catch_up=catch_up,
    leave=leave,
)

"""A book's puzzles. The maker is asked only for lists that have no grid yet, or none that fits."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.box_reading import BoxRead
from wordsearch.app.page import OFFENSIVE_WORDS, Action, Host
from wordsearch.app.pages.print import fitted_grids
from wordsearch.app.pages.print.book_matching import (
    at_other_levels,
    checksum_of,
    headed,
    match_grids,
)
from wordsearch.app.pages.print.draft import EVERY_CELL, SPANNING, BookPlan
from wordsearch.app.pages.print.kept_books import puzzles_as_kept
from wordsearch.app.pages.print.kept_grids import KeptGrid, keep_grid, puzzle_of
from wordsearch.app.pages.print.orders import MAKING_SHARE, Batch, BookRequest, PageRoom
from wordsearch.app.pages.print.state import PrintState
from wordsearch.app.paper_fonts import fonts_for
from wordsearch.app.paper_wording import load_wording
from wordsearch.app.parts.controls import whole_number
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_SHEETS
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import RISING, Recipe, at_level
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext
from wordsearch.engine.make.book_sizes import SizePlan, plan_sizes
from wordsearch.engine.make.books import MadeBook, complete_book
from wordsearch.engine.make.set_refusals import NoListMade
from wordsearch.reader.book_recipes import book_recipes, headings_of
from wordsearch.reader.opened import Book
from wordsearch.reader.refusals import NoLists

_MOST_SPARE = 2 * MAX_SHEETS
_SEEDS_TO_A_BOOK = 10 * MAX_SHEETS  # so that no shuffle uses a seed of the one before
_PLANNED = 0.1  # of the progress bar


@dataclass(frozen=True)
class _Completed:
    """A book once every list that can have a grid has one. Lists are known by their indices."""

    made: MadeBook
    grids: dict[int, KeptGrid]
    too_large: dict[int, SizePlan]  # for their pages
    refitted: int  # how many earlier grids have been replaced
    has_lost_a_grid: bool  # one that was damaged


async def book_puzzles(
    host: Host, request: BookRequest, read: BoxRead[Book], spare_grids: tuple[KeptGrid, ...]
) -> Action[PrintState]:
    """Match the lists to their stored grids, make the puzzles that are lacking, and store those.

    If the lists are unchanged but would now give another book, the stored one is shown as it is.
    """
    await load_wording(host, request.plan.language)
    try:
        recipes, headings = _recipes_and_headings(read, request.plan)
    except InputError:
        if request.has_current_grids:
            return await _as_kept(host, request, read.contents)
        raise
    checksums = list(map(checksum_of, recipes))
    matched, unused = match_grids(checksums, headings, [*request.grids, *spare_grids])
    if request.has_current_grids and _cells_of(matched.values()) != _cells_of(request.grids):
        return await _as_kept(host, request, read.contents)

    book = await _complete(host, request, recipes, matched)
    if request.has_current_grids and len(book.grids) > len(request.grids):
        return await _as_kept(host, request, read.contents)  # one more would renumber the rest
    if not book.grids:
        raise NoListMade(book.made.problems)

    trial = fitted_grids.can_be_fitted(recipes, book.too_large)
    is_resized = len(book.grids) != len(request.grids)  # which moves the bounds of rising levels
    batch = Batch(
        request,
        book.made.puzzles,
        list(map(str, book.made.problems)),
        refitted=book.refitted,
        relevelled=at_other_levels(recipes, headings, request.grids) if is_resized else frozenset(),
        can_be_fitted=bool(book.too_large) and await host.run(trial, MAKING_SHARE, MAKING_SHARE),
    )
    return partial(
        _take,
        batch=batch,
        grids=tuple(headed(grid, headings[index]) for index, grid in book.grids.items()),
        spare_grids=tuple(unused[:_MOST_SPARE]),
        has_lost_a_grid=book.has_lost_a_grid,
    )


async def _complete(
    host: Host, request: BookRequest, recipes: Sequence[Recipe], matched: Mapping[int, KeptGrid]
) -> _Completed:
    """Restore the matched grids, and make one for each list that has none, or none that suits."""
    earlier = await host.run(_restore(matched, recipes), 0, 0)  # without any that are damaged
    staying = [] if request.needs_fitting else list(earlier.values())
    plans = await _plan_sizes(host, recipes, request.room, staying)
    unsuited = fitted_grids.unsuited(matched, earlier, plans) if request.needs_fitting else set()
    restored = {index: puzzle for index, puzzle in earlier.items() if index not in unsuited}
    recipes = list(recipes)
    for index in unsuited:  # with its own seed, a grid does not depend on where its list has moved
        recipes[index] = replace(recipes[index], seed=recipe_of(earlier[index]).seed)

    offensive = await host.fetch_text(OFFENSIVE_WORDS) if len(restored) < len(recipes) else ""
    job = complete_book(recipes, plans, restored, offensive)
    made = await host.run(job, _PLANNED, MAKING_SHARE)

    new = {index: puzzle for index, puzzle in made.by_list.items() if index not in restored}
    new_grids = await host.run(_keep(new, recipes, plans), MAKING_SHARE, MAKING_SHARE)
    grids = {index: new_grids.get(index) or matched[index] for index in made.by_list}
    return _Completed(
        made,
        grids,
        too_large=fitted_grids.too_large(grids, made.by_list, plans),
        refitted=sum(one.grid != earlier[at].grid for at, one in new.items() if at in earlier),
        has_lost_a_grid=len(earlier) < len(matched),
    )


def _take(
    state: PrintState,
    *,
    batch: Batch,
    grids: tuple[KeptGrid, ...],
    spare_grids: tuple[KeptGrid, ...],
    has_lost_a_grid: bool,
) -> PrintState:
    """Put the grids in the draft. A book that has just been given them keeps its settings too."""
    draft = state.draft
    if not draft.has_current_grids:
        state = editing.amend(state, settings=state.settings_in_use.for_book)
    is_remade = draft.is_remade or has_lost_a_grid
    state = editing.amend(
        state, grids=grids, made_for=draft.plan, needs_fitting=False, is_remade=is_remade
    )
    if state.batch and state.history.typed_field == "lists":
        # The note must outlast the next key. A list that has moved back needs none.
        batch = replace(batch, relevelled=batch.relevelled ^ state.batch.relevelled)
    return replace(state, batch=replace(batch, request=state.request), spare_grids=spare_grids)


async def _as_kept(host: Host, request: BookRequest, book: Book | None) -> Action[PrintState]:
    job = puzzles_as_kept(request.grids, request.plan.lists, book, _base_recipe(request.plan))
    if not (puzzles := await host.run(job, 0, MAKING_SHARE)):
        return partial(editing.amend, grids=(), made_for=None, is_remade=True)
    notes = []
    if len(puzzles) < len(request.grids):
        notes.append(
            gettext("A damaged grid is left out, so the puzzles after it have other numbers.")
        )
    return lambda state: replace(state, batch=Batch(request, puzzles, notes, is_as_kept=True))


def _recipes_and_headings(read: BoxRead[Book], plan: BookPlan) -> tuple[list[Recipe], list[str]]:
    if not (read.contents and read.contents.lists):
        raise InputError(read.refusal) if read.refusal else NoLists
    lists = read.contents.lists
    recipes = book_recipes(lists, _base_recipe(plan), rising=plan.level == RISING)
    return recipes, headings_of(lists, plan.language)


def _base_recipe(plan: BookPlan) -> Recipe:
    side = whole_number(plan.side, 0)
    recipe = Recipe((), size=(side, side) if side else "auto", language=plan.language)
    recipe = replace(recipe, seed=recipe.seed + plan.shuffles * _SEEDS_TO_A_BOOK)
    if plan.level in (EVERY_CELL, SPANNING):
        return replace(recipe, rule=Rule.BOGGLE, every_cell=True, spanning=plan.level == SPANNING)
    return recipe if plan.level == RISING else at_level(recipe, plan.level)


async def _plan_sizes(
    host: Host, recipes: Sequence[Recipe], room: PageRoom | None, staying: Sequence[Puzzle]
) -> dict[int, SizePlan]:
    if not room:
        return {}
    await host.load_archive("paper")
    from wordsearch.paper.layout.books import largest_grid
    from wordsearch.paper.layout.looks import typefaces_of
    from wordsearch.paper.layout.wording import all_text

    setup, own_font = room.setup, room.own_font.data if room.own_font else None
    text = all_text(recipes, setup)
    fonts = await fonts_for(host, text, own_font, typefaces=typefaces_of(setup))
    largest = partial(largest_grid, setup=setup, fonts=fonts, has_qr=room.has_qr)
    sizes = [(puzzle.grid.rows, puzzle.grid.cols) for puzzle in staying]
    return await host.run(plan_sizes(recipes, largest, sizes), 0, _PLANNED)


def _cells_of(grids: Iterable[KeptGrid]) -> list[object]:
    return [kept.get("cells") for kept in grids]


def _restore(known: Mapping[int, KeptGrid], recipes: Sequence[Recipe]) -> Job[dict[int, Puzzle]]:
    puzzles = {}
    for done, (index, kept) in enumerate(known.items()):
        yield done / len(known)
        if puzzle := puzzle_of(kept, recipes[index]):
            puzzles[index] = puzzle
    return puzzles


def _keep(
    puzzles: Mapping[int, Puzzle], recipes: Sequence[Recipe], plans: Mapping[int, SizePlan]
) -> Job[dict[int, KeptGrid]]:
    """Give the stored form of each puzzle."""
    grids: dict[int, KeptGrid] = {}
    for index, puzzle in puzzles.items():
        yield len(grids) / len(puzzles)
        kept = keep_grid(puzzle, recipes[index]) | {"list": checksum_of(recipes[index])}
        grids[index] = fitted_grids.with_room(kept, puzzle, plans.get(index))
    return grids

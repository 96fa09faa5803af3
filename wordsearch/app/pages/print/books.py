"""A book's puzzles. The maker is asked only for lists that have no grid yet."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from wordsearch.app import editing
from wordsearch.app.box_reading import BoxRead
from wordsearch.app.page import OFFENSIVE_WORDS, Action, Host
from wordsearch.app.pages.print.kept_books import puzzles_as_kept
from wordsearch.app.pages.print.kept_grids import KeptGrid, keep_grid, puzzle_of
from wordsearch.app.pages.print.state import (
    MAKING_SHARE,
    Batch,
    BookRequest,
    PrintState,
)
from wordsearch.app.parts.controls import whole_number
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_SHEETS
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import LEVELS, Recipe
from wordsearch.core.sentences import gettext
from wordsearch.engine.make.maker import make
from wordsearch.engine.make.set_refusals import LeftOutOfBook
from wordsearch.reader.opened import Book
from wordsearch.reader.refusals import NoLists

_MOST_SPARE = 2 * MAX_SHEETS


async def book_puzzles(
    host: Host, request: BookRequest, read: BoxRead[Book], spare_grids: tuple[KeptGrid, ...]
) -> Action[PrintState]:
    plan = request.plan
    side = whole_number(plan.side, 0)
    recipes = _recipes(read.contents, plan.level, side) if read.contents else []
    checksums = [_checksum(recipe, plan.level, side) for recipe in recipes]
    known, unused = _match(recipes, checksums, [*request.grids, *spare_grids])
    matched = [known[number] for number in sorted(known)]
    if request.has_current_grids and not _are_the_same(matched, request.grids):
        return await _as_kept(host, request, read.contents)
    if not recipes:
        raise InputError(read.refusal) if read.refusal else NoLists
    puzzles = await host.run(_restore(known, recipes), 0, 0)
    has_lost_a_grid = len(puzzles) < len(known)

    notes = []
    unmade = [number for number in range(len(recipes)) if number not in puzzles]
    for done, number in enumerate(unmade):
        recipe, checksum = recipes[number], checksums[number]
        twins = [kept for kept in known.values() if kept.get("list") == checksum]
        offensive = await host.fetch_text(OFFENSIVE_WORDS)
        job = _make_unlike(twins, replace(recipe, seed=recipe.seed + number), offensive)
        share = MAKING_SHARE / len(unmade)
        try:
            puzzles[number] = await host.run(job, done * share, (done + 1) * share)
            known[number] = keep_grid(puzzles[number], recipe) | {"list": checksum}
        except InputError as refusal:
            notes.append(str(LeftOutOfBook(recipe.title, refusal)))
    if request.has_current_grids and len(known) > len(request.grids):
        return await _as_kept(host, request, read.contents)  # one more would renumber the rest
    numbers = sorted(puzzles)
    grids = tuple(_headed(known[number], recipes[number].title) for number in numbers)

    def take(state: PrintState) -> PrintState:
        is_remade = state.draft.is_remade or has_lost_a_grid
        state = editing.amend(
            state, grids=grids, made_for=plan if grids else None, is_remade=is_remade
        )
        batch = Batch(state.request, [puzzles[number] for number in numbers], notes)
        return replace(state, batch=batch, spare_grids=tuple(unused[:_MOST_SPARE]))

    return take


async def _as_kept(host: Host, request: BookRequest, book: Book | None) -> Action[PrintState]:
    job = puzzles_as_kept(request.grids, request.plan.lists, book)
    if not (puzzles := await host.run(job, 0, MAKING_SHARE)):
        return partial(editing.amend, grids=(), made_for=None, is_remade=True)
    notes = []
    if len(puzzles) < len(request.grids):
        notes.append(
            gettext("A damaged grid is left out, so the puzzles after it have other numbers.")
        )
    return lambda state: replace(state, batch=Batch(request, puzzles, notes, is_as_kept=True))


def _recipes(book: Book, level: str, side: int) -> list[Recipe]:
    base = Recipe((), size=(side, side) if side else "auto", **vars(LEVELS[level]))
    recipes = []
    for number, listed in enumerate(book.lists, 1):
        title = listed.title or gettext("Puzzle {number}", number=number)
        recipes.append(replace(base, words=listed.words, clues=listed.clues, title=title))
    return recipes


def _are_the_same(grids: Sequence[KeptGrid], others: Sequence[KeptGrid]) -> bool:
    return [kept.get("cells") for kept in grids] == [kept.get("cells") for kept in others]


def _checksum(recipe: Recipe, level: str, side: int) -> int:
    """Sum up all that a list's grid depends on. Stored grids are found by it: never change it."""
    return zlib.crc32("\n".join([level, str(side), *recipe.words]).encode(errors="replace"))


def _match(
    recipes: Sequence[Recipe], checksums: Sequence[int], grids: Sequence[KeptGrid]
) -> tuple[dict[int, KeptGrid], list[KeptGrid]]:
    """Give each list's grid by the list's number, and the grids left over.

    Where several lists have the same words, a grid stays with its heading.
    """
    by_checksum: dict[str, list[KeptGrid]] = {}
    for kept in grids:
        alike = by_checksum.setdefault(str(kept.get("list")), [])
        if all(kept.get("cells") != other.get("cells") for other in alike):
            alike.append(kept)
    known = {}
    for needs_heading in (True, False):
        for number, recipe in enumerate(recipes):
            alike = by_checksum.get(str(checksums[number]), [])
            fitting = (k for k in alike if not needs_heading or k.get("heading") == recipe.title)
            if number not in known and (found := next(fitting, None)):
                known[number] = found
                alike.remove(found)
    return known, [kept for alike in by_checksum.values() for kept in alike]


def _headed(kept: KeptGrid, heading: str) -> KeptGrid:
    """Copy a grid only if its heading is new, so that the steps of Undo share their grids."""
    return kept if kept.get("heading") == heading else kept | {"heading": heading}


def _restore(known: dict[int, KeptGrid], recipes: Sequence[Recipe]) -> Job[dict[int, Puzzle]]:
    puzzles = {}
    for done, (number, kept) in enumerate(known.items()):
        yield done / len(known)
        if puzzle := puzzle_of(kept, recipes[number]):
            puzzles[number] = puzzle
    return puzzles


def _make_unlike(twins: Sequence[KeptGrid], recipe: Recipe, offensive: str) -> Job[Puzzle]:
    """Make a puzzle, and try once more if another list of the same words has that very grid."""
    yield 0
    puzzle = yield from make(recipe, offensive)
    cells = keep_grid(puzzle, recipe)["cells"]
    if any(twin.get("cells") == cells for twin in twins):
        other_seed = recipe.seed + MAX_SHEETS * len(twins)
        puzzle = yield from stage(make(replace(recipe, seed=other_seed), offensive), 1, 1)
    return puzzle

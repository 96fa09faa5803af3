"""Which grid a recipe gets: the one on show, one that was kept, or a new one."""

from dataclasses import dataclass, replace

from wordsearch.app.pages.make.draft import MakeDraft, NewGrid
from wordsearch.core.jobs import Job
from wordsearch.core.puzzle import Puzzle, recipe_of
from wordsearch.core.recipe import Recipe
from wordsearch.engine.make.editing import asks_for_same_board, with_words
from wordsearch.engine.make.maker import make


@dataclass(frozen=True)
class Gridded:
    """A puzzle for a draft's controls, and how it came about."""

    puzzle: Puzzle
    base: Puzzle | None
    new_grid: NewGrid | None = None
    is_fresh: bool = False  # whether it owes nothing to an earlier grid


def shows_a_kept_grid(draft: MakeDraft) -> bool:
    """Say whether the last grid is the base, or the base with other words."""
    base, last = draft.base, draft.puzzle
    if not (base and last) or draft.remarks.new_grid is NewGrid.NO_ROOM:
        return False
    return asks_for_same_board(recipe_of(base), recipe_of(last))


def with_grid(draft: MakeDraft, recipe: Recipe, offensive: str) -> Job[Gridded]:
    """Find a puzzle for a recipe. Its grid is new only if no earlier one will do."""
    last = draft.puzzle
    is_relabelled = last and _differs_only_in_labels(recipe_of(last), recipe)
    if last and is_relabelled and (same := (yield from with_words(last, recipe, offensive))):
        return Gridded(same, draft.base, draft.remarks.new_grid)

    base, why_new = _base_for(draft, recipe), None
    if base and asks_for_same_board(recipe_of(base), recipe):
        if changed := (yield from with_words(base, recipe, offensive)):
            return Gridded(changed, base)
        why_new = NewGrid.NO_ROOM
    puzzle = yield from make(recipe, offensive)
    if draft.lost_its_grid:
        base, why_new = puzzle, NewGrid.NEVER_KEPT
    elif not last:
        why_new = draft.remarks.new_grid
    return Gridded(puzzle, base, why_new, is_fresh=True)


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

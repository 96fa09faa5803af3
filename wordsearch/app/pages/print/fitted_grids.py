"""Which of a list's grids suits its page.

A grid that was made smaller for its page records the `room` that it had. A grid also keeps the
`others` whose place it took, so that going back to earlier settings brings those very grids back.
"""

from collections.abc import Mapping

from wordsearch.app.pages.print.kept_grids import KeptGrid, grid_of
from wordsearch.engine.make.book_sizes import SizePlan, fits

_MOST_OTHERS = 3


def with_room(new: KeptGrid, plan: SizePlan | None, old: KeptGrid | None) -> KeptGrid:
    """Mark a new grid if its page has decided its size, or has ruled out one of full size."""
    is_a_stand_in = old is not None and any("room" not in one for one in _versions(old))
    if plan and (plan.is_squeezed or is_a_stand_in):
        return new | {"room": list(plan.largest)}
    return new


def is_too_large(kept: KeptGrid, plan: SizePlan) -> bool:
    """Tell whether a grid is larger than its page allows, and was not made for such a page."""
    return not _is_made_for(kept, plan) and not _fits(kept, plan)


def suitable_grids(
    known: Mapping[int, KeptGrid], plans: Mapping[int, SizePlan]
) -> dict[int, KeptGrid]:
    """Give, by list, each grid that suits its page. The other lists need new ones."""
    versions = {index: _versions(kept) for index, kept in known.items() if index in plans}
    full_sized = {
        index: version
        for index, some in versions.items()
        for version in some
        if "room" not in version and _fits(version, plans[index])
    }
    chosen = {index: kept for index, kept in known.items() if index not in plans}
    if len(full_sized) == len(versions):
        return chosen | full_sized
    for index, some in versions.items():
        if made_for_it := [one for one in some if _is_made_for(one, plans[index])]:
            chosen[index] = made_for_it[0]
        elif index in full_sized and not plans[index].is_squeezed:
            chosen[index] = full_sized[index]
    return chosen


def in_place_of(old: KeptGrid, new: KeptGrid) -> KeptGrid:
    """Let a grid take another's place. The one of full size is never forgotten."""
    if new.get("room") == old.get("room") and new.get("cells") == old.get("cells"):
        return old
    others = [one for one in _versions(old) if one.get("room") != new.get("room")]
    others.sort(key=lambda one: "room" in one)
    return new | {"others": others[:_MOST_OTHERS]}


def _versions(kept: KeptGrid) -> list[KeptGrid]:
    itself = {name: value for name, value in kept.items() if name != "others"}
    others = kept.get("others")
    sound = [one for one in others if isinstance(one, dict)] if isinstance(others, list) else []
    return [itself, *sound]


def _is_made_for(kept: KeptGrid, plan: SizePlan) -> bool:
    return kept.get("room") == list(plan.largest)


def _fits(kept: KeptGrid, plan: SizePlan) -> bool:
    grid = grid_of(kept)
    return grid is not None and fits((grid.rows, grid.cols), plan.largest)

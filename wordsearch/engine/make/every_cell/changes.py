"""Small random changes to a covered patchwork, which leave the rest of it as it is."""

from wordsearch.core.jobs import Job
from wordsearch.engine.make.every_cell.laying import lay_threads
from wordsearch.engine.make.every_cell.patchwork import SPANNING_WORD, Patchwork

_CHANCE_OF_SWAPPING = 0.35
_CHANCE_OF_TURNING_ROUND = 0.15
_NEIGHBOURS_LIFTED = (0, 1, 1, 2, 3)  # one of these is drawn
_SETBACKS = 3


def change(patchwork: Patchwork, cells: int) -> Job[bool]:
    """Move one of the threads on these cells, and tell whether the board is covered again."""
    rng = patchwork.rng
    thread = rng.choice(patchwork.threads_on(cells))
    if rng.random() < _CHANCE_OF_SWAPPING and (peers := _peers(patchwork, thread)):
        _swap(patchwork, thread, rng.choice(peers))
        return True
    place = patchwork.lift(thread)
    if thread in patchwork.words and rng.random() < _CHANCE_OF_TURNING_ROUND:
        patchwork.put(thread, place.turned_round())
        return True
    for _ in range(rng.choice(_NEIGHBOURS_LIFTED)):
        if neighbours := patchwork.threads_on(patchwork.terrain.spread(patchwork.free)):
            patchwork.lift(rng.choice(neighbours))
    return (yield from lay_threads(patchwork, _SETBACKS, scatter=rng.random() < 0.5))


def _peers(patchwork: Patchwork, thread: int) -> list[int]:
    """List the words with which a thread could change places."""
    pinned = [SPANNING_WORD] if patchwork.ingredients.recipe.spanning else []
    if thread in pinned:
        return []
    alike = (
        word for word in patchwork.words if patchwork.lengths[word] == patchwork.lengths[thread]
    )
    return [word for word in alike if word not in (thread, *pinned)]


def _swap(patchwork: Patchwork, word: int, other: int) -> None:
    places = patchwork.lift(other), patchwork.lift(word)
    for thread, place in zip((word, other), places, strict=True):
        patchwork.put(thread, patchwork.rng.choice([place, place.turned_round()]))

"""The grid among the blobs: grown outwards from one letter, each step predicted from the last few.

Only local steps are used, so perspective and a curved page need no model.
"""

from collections import deque

from wordsearch.core.jobs import Job
from wordsearch.vision.blobs import Blob, Neighbourhood
from wordsearch.vision.judging import LEAST_SIDE, grid_score, is_column_of_words, trim_edges
from wordsearch.vision.lattice import (
    Frame,
    Lattice,
    RowCol,
    cross,
    fit_lattice,
    join_halves,
)

_SMALLEST_LETTER = 6  # pixels
_MOST_SIDE = 60
_SEEDS = 260
_SLACK = 0.3  # of a step: how far a letter may be from where it is expected


def find_lattice(blobs: list[Blob]) -> Job[Lattice | None]:
    """Grow a lattice from each of many letters, and return the best one."""
    letters = [b for b in blobs if _SMALLEST_LETTER <= b.size <= 400 and b.mass >= 1.2 * b.size]
    if len(letters) < LEAST_SIDE**2:
        return None
    around = Neighbourhood(letters, 48)
    best: dict[RowCol, Blob] = {}
    grown_once, grown_twice = set[Blob](), set[Blob]()
    best_score, rivals = 0.0, []
    # Large letters are few, and must not be passed over among the specks.
    seeds = sorted(letters, key=lambda blob: -blob.size)
    seeds = seeds[:120:3] + seeds[:: max(1, len(seeds) // _SEEDS)]
    for number, seed in enumerate(seeds):
        yield number / len(seeds)
        if seed in grown_twice or not (frame := _first_frame(seed, around)):
            continue
        found, crowded = yield from grow_lattice(seed, frame, around, reach=_MOST_SIDE)
        kept = trim_edges(found, crowded)
        # A second start in the same grid may get further than the first; a third will not.
        grown_twice.update(grown_once.intersection(kept.values()))
        grown_once.update(kept.values())
        score = grid_score(kept, crowded) if kept else 0
        if score and not is_column_of_words(kept, found):
            rivals.append(kept)
            if score > best_score:
                best, best_score = kept, score
    lattice = (yield from fit_lattice(best)) if best else None
    # A gutter splits a grid in two. The other half is as tall, and a little over a step away.
    for other in rivals if lattice else ():
        if len(other) > len(best) / 6 and set(other.values()).isdisjoint(best.values()):
            half = yield from fit_lattice(other)
            if (
                lattice
                and half
                and (whole := join_halves(lattice, half) or join_halves(half, lattice))
            ):
                return whole
    return lattice


def _match(frame: Frame, size: float, around: Neighbourhood) -> Blob | None:
    """Find the letter in a cell: the heaviest blob of about the right size near its centre."""
    reach = _SLACK * (abs(frame.across) + abs(frame.down))
    near = [
        blob
        for way, blob in around.within(frame.centre, reach)
        if 0.5 * size <= blob.size <= 1.9 * size and max(map(abs, frame.steps(way))) <= _SLACK
    ]
    return max(near, key=lambda blob: blob.mass, default=None)


def _first_frame(seed: Blob, around: Neighbourhood) -> Frame | None:
    """Find the two shortest steps from a letter that lead to letters on all sides of it."""
    size, centre = seed.size, seed.centre
    ways = [
        w
        for w, b in around.within(centre, 5 * size)
        if 0.55 * size <= b.size <= 1.8 * size and abs(w) > 0.6 * size
    ]
    ways = sorted(ways, key=abs)[:14]
    steps = [
        (way - back) / 2
        for way in ways
        if abs(way + (back := min(ways, key=lambda other: abs(other + way)))) < 0.28 * abs(way)
    ]
    second = next(
        (s for s in steps if abs(cross(s, steps[0])) > 0.7 * abs(s) * abs(steps[0])), None
    )
    if not second or abs(second) > 2.6 * abs(steps[0]):
        return None
    across, down = sorted((steps[0], second), key=lambda step: abs(step.imag) / abs(step))
    across = across if across.real > 0 else -across
    frame = Frame(centre, across, down if cross(across, down) > 0 else -down)
    corners = (Frame(frame.at(c, r), frame.across, frame.down) for c in (-1, 1) for r in (-1, 1))
    return frame if sum(bool(_match(corner, size, around)) for corner in corners) >= 3 else None


def grow_lattice(
    seed: Blob, first: Frame, around: Neighbourhood, reach: int
) -> Job[tuple[dict[RowCol, Blob], set[RowCol]]]:
    """Return the letters reached, and those with another squeezed in beside them, as in a word.

    They come from a photo or a PDF. None is more than `reach` rows or columns from the seed.
    """
    found, taken, crowded = {(0, 0): seed}, {seed}, set[RowCol]()
    queue = deque([((0, 0), first, float(seed.size))])
    while queue:
        yield 0.5
        (row, col), frame, size = queue.popleft()
        mass = found[row, col].mass
        for way, blob in around.within(
            frame.centre, 0.75 * max(abs(frame.across), abs(frame.down))
        ):
            # Not so thin that it could be a piece of a rule.
            is_letter = (
                0.6 * size <= blob.size <= 1.4 * size and min(blob.width, blob.height) > 0.3 * size
            )
            if (
                is_letter
                and blob.mass > 0.4 * mass
                and 0.28 < max(map(abs, frame.steps(way))) < 0.66
            ):
                crowded.add((row, col))
        for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)):
            place = row + down, col + across
            if place in found or max(map(abs, place)) > reach:
                continue
            expected = frame.at(across, down)
            match = _match(Frame(expected, frame.across, frame.down), size, around)
            if match and match not in taken:
                found[place] = match
                taken.add(match)
                # Letters sit a little off centre, so each corrects the frame only in part.
                error = match.centre - expected
                weight = 0.22 / (abs(across) + abs(down))
                onward = Frame(
                    expected + 0.6 * error,
                    frame.across + weight * across * error,
                    frame.down + weight * down * error,
                )
                if abs(cross(onward.across, onward.down)) > 1:
                    queue.append((place, onward, 0.8 * size + 0.2 * match.size))
    return found, crowded

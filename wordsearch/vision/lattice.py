"""The grid among the blobs: grown outwards from one letter, each step predicted from the last few.

Only local steps are used, so perspective and a curved page need no model.
"""

from collections import deque
from dataclasses import dataclass

from wordsearch.core.jobs import Job
from wordsearch.vision.averages import median
from wordsearch.vision.blobs import Blob, Neighbourhood

_SMALLEST_LETTER = 6  # pixels
_LEAST_SIDE = 3
_MOST_SIDE = 60
_SEEDS = 260
_SLACK = 0.3  # of a step: how far a letter may be from where it is expected
_USUAL_STRAY = 0.13
_LEAST_FILLED = 0.4  # of an outer row or column

Place = tuple[int, int]


@dataclass(frozen=True)
class Frame:
    """A cell's centre, and the steps to the next column and the next row."""

    centre: complex
    across: complex
    down: complex

    def steps(self, way: complex) -> tuple[float, float]:
        """A distance in pixels as (columns, rows)."""
        area = _cross(self.across, self.down)
        return _cross(way, self.down) / area, _cross(self.across, way) / area

    def at(self, cols: float, rows: float) -> complex:
        return self.centre + cols * self.across + rows * self.down


@dataclass(frozen=True)
class Lattice:
    rows: int
    cols: int
    frames: list[Frame]  # in reading order
    letter_size: float  # a tall letter's height in pixels, where the steps are the usual ones

    def turned(self) -> "Lattice":
        """As read with the picture turned a quarter clockwise."""
        frames = [
            self.frames[row * self.cols + col]
            for col in range(self.cols)
            for row in reversed(range(self.rows))
        ]
        return Lattice(
            self.cols,
            self.rows,
            [Frame(f.centre, -f.down, f.across) for f in frames],
            self.letter_size,
        )

    def pitch(self) -> tuple[float, float]:
        return median(abs(f.across) for f in self.frames), median(abs(f.down) for f in self.frames)

    def nearest(self, point: complex) -> tuple[Frame, bool]:
        """The cell nearest to a point, and whether the point lies within the grid."""
        row, col = self.rows // 2, self.cols // 2
        for _ in range(4):
            frame = self.frames[row * self.cols + col]
            across, down = frame.steps(point - frame.centre)
            row = min(max(round(row + down), 0), self.rows - 1)
            col = min(max(round(col + across), 0), self.cols - 1)
        return frame, max(abs(across), abs(down)) < 0.6


def find_lattice(blobs: list[Blob]) -> Job[Lattice | None]:
    letters = [b for b in blobs if _SMALLEST_LETTER <= b.size <= 400 and b.mass >= 1.2 * b.size]
    if len(letters) < _LEAST_SIDE**2:
        return None
    around = Neighbourhood(letters, 48)
    best: dict[Place, Blob] = {}
    once, grown = set[Blob](), set[Blob]()
    best_score, rivals = 0.0, []
    # Large letters are few, and must not be passed over among the specks.
    seeds = sorted(letters, key=lambda blob: -blob.size)
    seeds = seeds[:120:3] + seeds[:: max(1, len(seeds) // _SEEDS)]
    for number, seed in enumerate(seeds):
        yield number / len(seeds)
        if seed in grown or not (frame := _first_frame(seed, around)):
            continue
        found, crowded = yield from _grow(seed, frame, around)
        kept = _trimmed(found, crowded)
        # A second start in the same grid may get further than the first; a third will not.
        grown.update(once.intersection(kept.values()))
        once.update(kept.values())
        if kept and (score := _score(kept, crowded)):
            rivals.append(kept)
        if kept and score > best_score:
            best, best_score = kept, score
    lattice = (yield from _smoothed(best)) if best else None
    # A gutter splits a grid in two. The other half is as tall, and a little over a step away.
    for other in rivals if lattice else ():
        if len(other) > len(best) / 6 and set(other.values()).isdisjoint(best.values()):
            half = yield from _smoothed(other)
            if lattice and half and (whole := _joined(lattice, half) or _joined(half, lattice)):
                return whole
    return lattice


def _joined(left: Lattice, right: Lattice) -> Lattice | None:
    last, first = left.frames[left.cols - 1], right.frames[0]
    across, down = last.steps(first.centre - last.centre)
    if left.rows != right.rows or not (1.2 < across < 2.6 and abs(down) < 0.5):
        return None
    rows = (
        half.frames[row * half.cols :][: half.cols]
        for row in range(left.rows)
        for half in (left, right)
    )
    return Lattice(
        left.rows, left.cols + right.cols, [f for row in rows for f in row], left.letter_size
    )


def _cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def _match(frame: Frame, size: float, around: Neighbourhood) -> Blob | None:
    """The letter in a cell: the heaviest blob of about the right size near its centre."""
    reach = _SLACK * (abs(frame.across) + abs(frame.down))
    near = [
        blob
        for way, blob in around.within(frame.centre, reach)
        if 0.5 * size <= blob.size <= 1.9 * size and max(map(abs, frame.steps(way))) <= _SLACK
    ]
    return max(near, key=lambda blob: blob.mass, default=None)


def _first_frame(seed: Blob, around: Neighbourhood) -> Frame | None:
    """The two shortest steps from a letter that also lead to letters backwards and combined."""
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
        (s for s in steps if abs(_cross(s, steps[0])) > 0.7 * abs(s) * abs(steps[0])), None
    )
    if not second or abs(second) > 2.6 * abs(steps[0]):
        return None
    across, down = sorted((steps[0], second), key=lambda step: abs(step.imag) / abs(step))
    across = across if across.real > 0 else -across
    frame = Frame(centre, across, down if _cross(across, down) > 0 else -down)
    corners = (Frame(frame.at(c, r), frame.across, frame.down) for c in (-1, 1) for r in (-1, 1))
    return frame if sum(bool(_match(corner, size, around)) for corner in corners) >= 3 else None


def _grow(
    seed: Blob, first: Frame, around: Neighbourhood
) -> Job[tuple[dict[Place, Blob], set[Place]]]:
    """The letters reached, and those that have another squeezed in beside them, as in a word."""
    found, taken, crowded = {(0, 0): seed}, {seed}, set[Place]()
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
            if place in found or max(map(abs, place)) > _MOST_SIDE:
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
                if abs(_cross(onward.across, onward.down)) > 1:
                    queue.append((place, onward, 0.8 * size + 0.2 * match.size))
    return found, crowded


def _trimmed(found: dict[Place, Blob], crowded: set[Place]) -> dict[Place, Blob]:
    """Without sparse or crowded outer rows and columns: titles, word lists and borders."""
    top, bottom, left, right = _bounds(found)
    usual = median(blob.size for blob in found.values())

    def share(places: list[Place]) -> float:
        sizes = [found[place].size for place in places if place in found]
        is_alike = bool(sizes) and 0.66 < median(sizes) / usual < 1.5
        return is_alike * (len(sizes) - 1.5 * len(crowded.intersection(places))) / len(places)

    while min(bottom - top, right - left) + 1 >= _LEAST_SIDE:
        rows, cols = range(top, bottom + 1), range(left, right + 1)
        edges = [[(r, c) for c in cols] for r in (top, bottom)] + [
            [(r, c) for r in rows] for c in (left, right)
        ]
        shares = list(map(share, edges))
        if min(shares) >= _LEAST_FILLED:
            # Row and column numbers leave the corner between them empty.
            if (
                (top, left) not in found
                and all(p in found for p in edges[0][1:] + edges[2][1:])
                and _differ(found, edges[0][1:] + edges[2][1:])
            ):
                top, left = top + 1, left + 1
            return {
                (r, c): b
                for (r, c), b in found.items()
                if top <= r <= bottom and left <= c <= right
            }
        worst = shares.index(min(shares))
        top, bottom = top + (worst == 0), bottom - (worst == 1)
        left, right = left + (worst == 2), right - (worst == 3)
    return {}


def _differ(found: dict[Place, Blob], places: list[Place]) -> bool:
    """Whether these are lighter or heavier than the other letters, as digits are."""
    ratio = median(found[place].mass for place in places) / median(b.mass for b in found.values())
    return not 0.93 < ratio < 1.15


def _bounds(found: dict[Place, Blob]) -> tuple[int, int, int, int]:
    rows, cols = zip(*found, strict=True)
    return min(rows), max(rows), min(cols), max(cols)


def _score(found: dict[Place, Blob], crowded: set[Place]) -> float:
    """Letters, less the holes. The boxes of a ruled grid are a lattice too, but all alike."""
    top, bottom, left, right = _bounds(found)
    cells = (bottom - top + 1) * (right - left + 1)
    masses = sorted(blob.mass for blob in found.values())
    is_varied = masses[len(masses) * 9 // 10] > 1.15 * masses[len(masses) // 10]
    score = 2 * len(found) - cells - 2 * len(crowded.intersection(found))
    return score * (1 if is_varied else 0.3) if score >= 0.4 * cells else 0


def _smoothed(found: dict[Place, Blob]) -> Job[Lattice | None]:
    """None if the letters stray too far from their places to be a grid, as in a paragraph."""
    top, bottom, left, right = _bounds(found)
    centres = {place: blob.centre for place, blob in found.items()}
    frames = {}
    for row in range(top, bottom + 1):
        for col in range(left, right + 1):
            frames[row, col] = next(
                filter(None, (_fitted(centres, row, col, r) for r in (2, 4, 120)))
            )
            yield 1
    strays = (
        frames[place].steps(centre - frames[place].centre) for place, centre in centres.items()
    )
    if median(max(map(abs, steps)) for steps in strays) > _USUAL_STRAY:
        return None
    lattice = Lattice(bottom - top + 1, right - left + 1, list(frames.values()), 0)
    usual = lattice.pitch()[1]
    heights = sorted(_height(blob, frames[place]) * usual for place, blob in found.items())
    return Lattice(lattice.rows, lattice.cols, lattice.frames, _tall(heights))


def _tall(heights: list[float]) -> float:
    """Of capitals, or of small letters with an ascender; not of those joined to pen marks."""
    middle = heights[len(heights) // 2]
    is_even = (
        heights[len(heights) // 8] > 0.88 * middle
        and heights[len(heights) * 4 // 5] < 1.14 * middle
    )
    return heights[len(heights) * (7 if is_even else 9) // 10]


def _height(blob: Blob, frame: Frame) -> float:
    """In rows. A tilted letter's box is taller than the letter."""
    tilt = abs(frame.across.imag) / abs(frame.across)
    return blob.height / (abs(frame.down.imag) + 0.45 * tilt * abs(frame.down))


def _fitted(centres: dict[Place, complex], row: int, col: int, reach: int) -> Frame | None:
    """The least-squares plane through the letters around a cell, if they are enough."""
    span = range(-reach, reach + 1)
    near = [
        (c, r, centres[row + r, col + c])
        for r in span
        for c in span
        if (row + r, col + c) in centres
    ]
    if len(near) < 6:
        return None
    mean_c = sum(c for c, _, _ in near) / len(near)
    mean_r = sum(r for _, r, _ in near) / len(near)
    mean = sum(point for *_, point in near) / len(near)
    cc = rr = cr = 0.0
    cp = rp = 0j
    for c, r, point in near:
        x, y = c - mean_c, r - mean_r
        cc, rr, cr, cp, rp = cc + x * x, rr + y * y, cr + x * y, cp + x * point, rp + y * point
    if (determinant := cc * rr - cr * cr) < 1:
        return None
    across, down = (cp * rr - rp * cr) / determinant, (rp * cc - cp * cr) / determinant
    return Frame(mean - mean_c * across - mean_r * down, across, down)

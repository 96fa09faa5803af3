"""A grid as it lies in a photo: a frame for each cell, fitted to the letters around it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordsearch.core.jobs import Job
from wordsearch.vision.averages import median
from wordsearch.vision.blobs import Blob

_USUAL_STRAY = 0.13  # of a step

RowCol = tuple[int, int]  # counted from any cell, so either may be negative


@dataclass(frozen=True)
class Frame:
    """A cell's centre, and the steps to the next column and the next row."""

    centre: complex
    across: complex
    down: complex

    def steps(self, way: complex) -> tuple[float, float]:
        """Convert a distance in pixels to columns and rows."""
        area = cross(self.across, self.down)
        return cross(way, self.down) / area, cross(self.across, way) / area

    def at(self, cols: float, rows: float) -> complex:
        """Return the point so many columns and rows from the centre."""
        return self.centre + cols * self.across + rows * self.down

    def scaled(self, zoom: float) -> "Frame":
        """Return the same frame in a photo that is `zoom` times as large."""
        return Frame(self.centre * zoom, self.across * zoom, self.down * zoom)


@dataclass(frozen=True)
class Lattice:
    """Tells where each cell of a grid lies in a photo."""

    rows: int
    cols: int
    frames: tuple[Frame, ...]  # in reading order
    letter_size: float  # a tall letter's height in pixels, where the steps are the usual ones

    def turned(self) -> "Lattice":
        """Return the lattice as it is read with the photo turned a quarter clockwise."""
        frames = [
            self.frames[row * self.cols + col]
            for col in range(self.cols)
            for row in reversed(range(self.rows))
        ]
        return Lattice(
            self.cols,
            self.rows,
            tuple(Frame(f.centre, -f.down, f.across) for f in frames),
            self.letter_size,
        )

    def pitch(self) -> tuple[float, float]:
        """Measure the usual pixels from one column to the next, and from one row to the next."""
        return median(abs(f.across) for f in self.frames), median(abs(f.down) for f in self.frames)

    def nearest(self, point: complex) -> tuple[Frame, bool]:
        """Return the cell nearest to a point, and whether the point lies within the grid."""
        row, col = self.rows // 2, self.cols // 2
        for _ in range(4):
            frame = self.frames[row * self.cols + col]
            across, down = frame.steps(point - frame.centre)
            row = min(max(round(row + down), 0), self.rows - 1)
            col = min(max(round(col + across), 0), self.cols - 1)
        return frame, max(abs(across), abs(down)) < 0.6


def fit_lattice(found: dict[RowCol, Blob]) -> Job[Lattice | None]:
    """Fit a lattice to the letters, or return None if they stray too far, as in a paragraph."""
    top, bottom, left, right = bounds(found)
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
    lattice = Lattice(bottom - top + 1, right - left + 1, tuple(frames.values()), 0)
    usual = lattice.pitch()[1]
    heights = sorted(_height(blob, frames[place]) * usual for place, blob in found.items())
    return replace(lattice, letter_size=_tall_height(heights))


def join_halves(left: Lattice, right: Lattice) -> Lattice | None:
    """Join two halves of a grid across a gutter, or return None if they do not line up."""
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
        left.rows, left.cols + right.cols, tuple(f for row in rows for f in row), left.letter_size
    )


def is_set_like_text(across: float, down: float, letter_size: float) -> bool:
    """Tell whether letters with these steps stand as close as in a word, in lines that do not."""
    close, apart = sorted((across, down))
    return close < 1.25 * letter_size and apart > 1.15 * close


def cross(a: complex, b: complex) -> float:
    """Return the signed area that two steps span."""
    return a.real * b.imag - a.imag * b.real


def bounds(found: Iterable[RowCol]) -> tuple[int, int, int, int]:
    """Return the first and last row, and the first and last column."""
    rows, cols = zip(*found, strict=True)
    return min(rows), max(rows), min(cols), max(cols)


def _tall_height(heights: list[float]) -> float:
    """Pick a tall letter's height from sorted ones, passing over those joined to pen marks."""
    middle = heights[len(heights) // 2]
    is_even = (
        heights[len(heights) // 8] > 0.88 * middle
        and heights[len(heights) * 4 // 5] < 1.14 * middle
    )
    return heights[len(heights) * (7 if is_even else 9) // 10]


def _height(blob: Blob, frame: Frame) -> float:
    """Measure a letter's height in rows. A tilted letter's box is taller than the letter."""
    tilt = abs(frame.across.imag) / abs(frame.across)
    return blob.height / (abs(frame.down.imag) + 0.45 * tilt * abs(frame.down))


def _fitted(centres: dict[RowCol, complex], row: int, col: int, reach: int) -> Frame | None:
    """Fit a frame to the letters around a cell by least squares, if there are enough."""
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

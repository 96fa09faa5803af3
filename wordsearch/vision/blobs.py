"""Connected patches of ink, and a way to find those near a point."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wordsearch.core.jobs import Job
from wordsearch.vision.ink import Bitmap

_RUN = re.compile(b"\x01+")
_MOST_RUNS = 400_000  # more than this is noise, not print


@dataclass(eq=False, slots=True)
class Blob:
    """A connected patch of ink, known by its box."""

    left: int
    top: int
    right: int  # exclusive, as is bottom
    bottom: int
    mass: int  # pixels of ink
    parent: "Blob | None" = None  # the blob that has absorbed this one

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def size(self) -> int:
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def absorb(self, other: "Blob") -> None:
        """Grow to include the other blob."""
        self.left, self.right = min(self.left, other.left), max(self.right, other.right)
        self.top, self.bottom = min(self.top, other.top), max(self.bottom, other.bottom)
        self.mass += other.mass


def find_blobs(mask: Bitmap) -> Job[list[Blob]]:
    """Find the blobs by joining each run of ink to those that it touches in the row above."""
    blobs: list[Blob] = []
    above: list[tuple[int, int, Blob]] = []
    runs = 0
    for y in range(mask.height):
        current, first = [], 0
        for run in _RUN.finditer(mask.row(y)):
            start, end = run.span()
            blob = None
            while first < len(above) and above[first][1] < start:
                first += 1
            at = first
            while at < len(above) and above[at][0] <= end:
                other = above[at][2]
                while other.parent:
                    other = other.parent
                if blob is None:
                    blob = other
                elif other is not blob:
                    if other.mass > blob.mass:  # the larger stays the root, so chains stay short
                        blob, other = other, blob
                    blob.absorb(other)
                    other.parent = blob
                at += 1
            if blob is None:
                blobs.append(blob := Blob(start, y, end, y + 1, 0))
            if start < blob.left:
                blob.left = start
            if end > blob.right:
                blob.right = end
            blob.bottom = y + 1
            blob.mass += end - start
            current.append((start, end, blob))
        above = current
        runs += len(current)
        if runs > _MOST_RUNS:
            return []
        if y % 8 == 0:
            yield y / mask.height
    return [blob for blob in blobs if not blob.parent]


class Neighbourhood:
    """Finds the blobs near a point quickly, by keeping them in squares of side `spacing`."""

    def __init__(self, blobs: Iterable[Blob], spacing: float) -> None:
        self._spacing = spacing
        self._buckets: defaultdict[tuple[int, int], list[tuple[complex, Blob]]] = defaultdict(list)
        for blob in blobs:
            centre = blob.centre
            self._buckets[int(centre.real // spacing), int(centre.imag // spacing)].append(
                (centre, blob)
            )

    def within(self, point: complex, radius: float) -> Iterator[tuple[complex, Blob]]:
        """Yield each blob within the radius, with the way to it from the point."""
        across, down = (
            range(
                int((value - radius) // self._spacing), int((value + radius) // self._spacing) + 1
            )
            for value in (point.real, point.imag)
        )
        for x in across:
            for y in down:
                for centre, blob in self._buckets.get((x, y), ()):
                    if abs(centre - point) <= radius:
                        yield centre - point, blob

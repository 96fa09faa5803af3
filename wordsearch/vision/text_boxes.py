"""Where the text outside the grid is: runs of letters, each in a box that can be cut out."""

import cmath
from dataclasses import dataclass, replace
from itertools import pairwise

from wordsearch.core.jobs import Job
from wordsearch.vision.averages import median
from wordsearch.vision.blobs import Blob, Neighbourhood
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.lattice import Frame, Lattice

LINE_HEIGHT = 30  # pixels, as it is given to the recogniser
_MOST_BLOBS = 4_000
_MOST_BOXES = 500
_MOST_FAINT_BOXES = 130  # a run with under three letter shapes is read only among so many
_WIDEST_GAP = 0.95  # of a letter's height: a wider one parts two columns


@dataclass(frozen=True)
class TextBox:
    """A run of letters that has not been read yet."""

    frame: Frame  # its middle, and the steps of one pixel of its upright image
    width: int  # of that image
    height: float  # of its tallest letter, in the photo
    spacing: float  # the usual step from one letter to the next, in such heights
    start: complex = 0  # the middle of its left edge: along the text, and down


def find_text(mask: Bitmap, blobs: list[Blob], lattice: Lattice | None) -> Job[list[TextBox]]:
    """Find the runs of letters outside the grid, and return them column by column."""
    letters = []
    for number, blob in enumerate(blobs):
        could_be_letter = 6 <= blob.size <= 500 and blob.mass >= 1.3 * blob.size
        if could_be_letter and not (lattice and lattice.nearest(blob.centre)[1]):
            letters.append(blob)
        if not number % 50:
            yield 0
    letters = sorted(letters, key=lambda blob: -blob.mass)[:_MOST_BLOBS]
    if not letters:
        return []
    letters = yield from _with_bars_joined(letters)
    around = Neighbourhood(letters, 48)
    usual_way = lattice.frames[0].across if lattice else (yield from _reading_way(letters, around))
    boxes: list[tuple[int, TextBox]] = []
    taken: set[Blob] = set()
    for first in letters:
        if first not in taken:
            frame = (
                lattice.nearest(first.centre)[0] if lattice else Frame(0, usual_way, usual_way * 1j)
            )
            upright = Frame(
                first.centre, frame.across / abs(frame.across), frame.down / abs(frame.down)
            )
            run = yield from _run_from(first, upright, around, taken)
            if (box := _box_of(run, upright)) and _stands_clear(box, mask):
                boxes.append((sum(_is_letter_shaped(blob, upright) for blob in run), box))
    boxes.sort(key=lambda pair: -pair[0])
    kept = [
        box
        for rank, (letter_shapes, box) in enumerate(boxes[:_MOST_BOXES])
        if rank < _MOST_FAINT_BOXES or letter_shapes >= 3
    ]
    return _by_column(kept, usual_way / abs(usual_way))


def _with_bars_joined(letters: list[Blob]) -> Job[list[Blob]]:
    """Make one blob of the three bars of each Ξ, none of which is as tall as a letter."""
    bars = [blob for blob in letters if 1.8 * blob.height < blob.width < 12 * blob.height]
    around, joined, used = Neighbourhood(bars, 48), [], set[Blob]()
    for middle in bars:
        yield 0
        stack = [
            bar
            for way, bar in around.within(middle.centre, min(middle.width, 80))
            if abs(way.real) < 0.25 * middle.width and 0.9 < bar.width / middle.width < 2
        ]
        whole = replace(middle)
        for bar in stack:
            whole.absorb(bar)
        is_centred = abs(whole.centre - middle.centre) < 0.15 * whole.height
        if (
            len(stack) == 3
            and is_centred
            and whole.height > 0.9 * whole.width
            and used.isdisjoint(stack)
        ):
            joined.append(whole)
            used.update(stack)
    return [blob for blob in letters if blob not in used] + joined


def _reading_way(letters: list[Blob], around: Neighbourhood) -> Job[complex]:
    """Find the way that the text runs: a letter's nearest neighbour is in its own line."""
    angles = []
    for blob in letters[:: 1 + len(letters) // 200]:
        yield 0
        if ways := [
            way
            for way, _ in around.within(blob.centre, 1.5 * blob.size)
            if abs(way.real) > abs(way.imag)
        ]:
            way = min(ways, key=abs)
            angles.append(cmath.phase(way if way.real > 0 else -way))
    return cmath.rect(1, median(angles or [0]))


def _extent(blob: Blob, frame: Frame) -> tuple[float, float, float, float]:
    """Return the blob's left, top, right and bottom, measured along the text."""
    x, y = frame.steps(blob.centre - frame.centre)
    is_sideways = abs(frame.across.imag) > abs(frame.across.real)
    width, height = (blob.height, blob.width) if is_sideways else (blob.width, blob.height)
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def _run_from(
    first: Blob, frame: Frame, around: Neighbourhood, taken: set[Blob]
) -> Job[list[Blob]]:
    """Gather the letters that are level with the first and follow on closely."""
    run = [first]
    taken.add(first)
    for blob in run:
        yield 0.5
        left, top, right, bottom = _extent(blob, frame)
        height = bottom - top
        for _, other in around.within(blob.centre, (right - left) / 2 + 4 * min(height, 80)):
            if other not in taken:
                other_left, other_top, other_right, other_bottom = _extent(other, frame)
                low, high = sorted((height, other_bottom - other_top))
                is_level = min(bottom, other_bottom) - max(top, other_top) > 0.55 * low
                if (
                    is_level
                    and high < 2.1 * low
                    and max(other_left - right, left - other_right) < _WIDEST_GAP * high
                ):
                    taken.add(other)
                    run.append(other)
    return run


def _box_of(run: list[Blob], frame: Frame) -> TextBox | None:
    """Return the box around a run, or None if it is not shaped like a line of text."""
    lefts, tops, rights, bottoms = zip(*(_extent(blob, frame) for blob in run), strict=True)
    width, height = max(rights) - min(lefts), max(bottoms) - min(tops)
    tallest = max(bottom - top for top, bottom in zip(tops, bottoms, strict=True))
    narrowest = 0.9 if len(run) > 2 else 1.25  # three letters can be as narrow as "île"
    if (
        height < 6
        or not narrowest * height < width < 45 * height
        or height > 2.2 * tallest
        or (len(run) < 2 and run[0].mass > 0.7 * width * height)
    ):
        return None
    scale = height / LINE_HEIGHT
    middle = frame.at(min(lefts) + width / 2, min(tops) + height / 2)
    middles = sorted((left + right) / 2 for left, right in zip(lefts, rights, strict=True))
    steps = [after - before for before, after in pairwise(middles)]
    # Letters that touch are one blob, so the shorter steps are the true ones.
    step = sorted(steps)[len(steps) // 4] if len(steps) > 1 else 0
    return TextBox(
        frame=Frame(middle, frame.across * scale, frame.down * scale),
        width=round(width / scale),
        height=tallest,
        spacing=step / tallest,
    )


def _is_letter_shaped(blob: Blob, frame: Frame) -> bool:
    left, top, right, bottom = _extent(blob, frame)
    return right - left < 1.3 * (bottom - top)


def _stands_clear(box: TextBox, mask: Bitmap) -> bool:
    """Tell print, which has bare paper on at least one side, from the grain of a table."""

    def ink_along(down: float) -> int:
        points = (
            box.frame.at((step / 23 - 0.5) * box.width, down * LINE_HEIGHT) for step in range(24)
        )
        pixels = ((int(point.real), int(point.imag)) for point in points)
        return sum(
            mask.pixels[y * mask.width + x]
            for x, y in pixels
            if 0 <= x < mask.width and 0 <= y < mask.height
        )

    return (
        sorted(map(ink_along, (-0.72, -0.6, 0.6, 0.72)))[1] <= 2
        and ink_along(0) + ink_along(0.1) > 5
    )


def _by_column(boxes: list[TextBox], way: complex) -> list[TextBox]:
    """Give each box its start, and sort them down each column in turn."""

    def start(box: TextBox) -> complex:
        return box.frame.at(-box.width / 2, 0) / way

    column, last, order = 0, -1e9, {}
    for box in sorted(boxes, key=lambda box: start(box).real):
        if start(box).real - last > 2.5 * box.height:
            column += 1
        last, order[box] = start(box).real, (column, start(box).imag)
    return [replace(box, start=start(box)) for box in sorted(boxes, key=order.__getitem__)]

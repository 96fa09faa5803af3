"""Each cell's letter cut out upright and clean, and those of one shape grouped."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from wordsearch.core.jobs import Job, finish
from wordsearch.vision.blobs import Blob, find_blobs
from wordsearch.vision.ink import Picture
from wordsearch.vision.lattice import Frame, Lattice

PATCH = 56  # pixels a side of the square in which a letter is drawn
LETTER = 28  # a tall letter's height there
_MIDDLE = complex(PATCH, PATCH) / 2
_SAME_SHAPE = 2.5  # pixels of one glyph that may lie clear of the other
_GAP = 7  # between letters set in a line
_MARGIN = 20


@dataclass(frozen=True)
class Glyph:
    """A strip as tall as the patch, so that the letter keeps its height above the line."""

    strip: Picture
    shape: int  # its ink as bits, centred
    halo: int  # those, and the pixels next to them
    height: int
    is_accented: bool
    is_marred: bool  # something else touches it


def patch_frames(lattice: Lattice) -> list[Frame]:
    """For each cell, the steps in the picture that one pixel of its patch makes."""
    across, down = lattice.pitch()
    scale = lattice.letter_size / LETTER
    return [
        Frame(f.centre, f.across * scale / across, f.down * scale / down) for f in lattice.frames
    ]


def patch_cell(lattice: Lattice) -> tuple[float, float]:
    across, down = lattice.pitch()
    return across * LETTER / lattice.letter_size, down * LETTER / lattice.letter_size


def cut_glyph(patch: Picture, cell: tuple[float, float]) -> Glyph | None:
    """`cell` is the cell's width and height in the patch's pixels. None if it is empty."""
    reach = [min(side / 2 + 1, PATCH / 2 - 1) for side in cell]
    core = sorted(b"".join(patch.row(y)[18:38] for y in range(16, 40, 2)))
    dark, light = core[4], sorted(patch.pixels[::13])[PATCH * PATCH // 13 * 7 // 10]
    if light - dark < 28:
        return None
    mask = Picture(PATCH, PATCH, patch.pixels.translate(_below((2 * dark + 3 * light) // 5 + 1)))
    blobs = [blob for blob in finish(find_blobs(mask)) if blob.mass > 3]
    central = [blob for blob in blobs if _is_central(blob, reach)]
    parts = [
        b
        for b in central
        if b.width < 2 * reach[0] + 6 and b.height < min(1.65 * LETTER, PATCH - 4)
    ]
    is_marred = max((b.mass for b in parts), default=0) < 25
    if is_marred:
        half = round(min(reach[0] - 3, 0.55 * LETTER)), round(min(reach[1] - 3, 0.6 * LETTER))
        parts = [
            Blob(
                PATCH // 2 - half[0],
                PATCH // 2 - half[1],
                PATCH // 2 + half[0],
                PATCH // 2 + half[1],
                0,
            )
        ]
    body = max(parts, key=lambda blob: blob.mass)
    box = Blob(body.left, body.top, body.right, body.bottom, 0)
    marks = [
        b for b in parts if b.bottom <= body.top + 1 and b.mass > 8 and body.top - b.bottom < 8
    ]
    for part in parts:
        if part in marks or (part.mass > 0.12 * body.mass and part.size < 1.3 * LETTER):
            box.take(part)
    for part in sorted(blobs, key=lambda blob: -blob.mass):  # a serif whose hairline has faded
        is_level = part.top >= box.top - 1 and part.bottom <= box.bottom + 1
        if (
            is_level
            and not is_marred
            and max(part.left - box.right, box.left - part.right) < 3
            and part.mass < 0.4 * body.mass
        ):
            box.take(part)

    left, right = max(box.left - 1, 0), min(box.right + 1, PATCH)
    blank, levels = b"\xff" * (right - left), _stretch(dark, light)
    strip = b"".join(
        patch.row(y)[left:right].translate(levels) if box.top - 1 <= y <= box.bottom else blank
        for y in range(PATCH)
    )
    # Blur joins the dot of an i to its stem, but leaves a paler neck between them.
    darkness = [
        255 - min(strip[y * (right - left) :][: right - left]) for y in range(box.top, box.bottom)
    ]
    has_neck = box.width < 0.4 * box.height and min(
        darkness[4 : box.height // 2] or [255]
    ) < 0.62 * max(darkness[:6])
    shape = _bits(mask, box)
    halo = shape | shape << 1 | shape >> 1
    halo |= halo << PATCH | halo >> PATCH
    return Glyph(
        Picture(right - left, PATCH, strip),
        shape,
        halo,
        box.height,
        bool(marks) or has_neck,
        is_marred,
    )


def distance(a: Glyph, b: Glyph) -> int:
    """Pixels of either that lie clear of the other: a thicker stroke costs nothing, a tail does."""
    apart = (a.shape & ~b.halo).bit_count() + (b.shape & ~a.halo).bit_count()
    return apart + 20 * (a.is_accented != b.is_accented)  # only a narrow gap tells i from l


def group_alike(glyphs: Sequence[Glyph | None]) -> Job[list[list[int]]]:
    """The indices of glyphs that have one shape."""
    groups: list[tuple[Glyph, list[int]]] = []
    for index, glyph in enumerate(glyphs):
        yield index / len(glyphs)
        if glyph:
            gaps = [distance(glyph, leader) for leader, _ in groups]
            if gaps and min(gaps) <= _SAME_SHAPE and not glyph.is_marred:
                groups[gaps.index(min(gaps))][1].append(index)
            else:
                groups.append((glyph, [index]))
    # The least typical comes second, so that it is sure to be read.
    for leader, members in groups:
        members[1:] = sorted(members[1:], key=lambda n: -distance(leader, glyphs[n] or leader))
    return [members for _, members in groups]


def has_small_letters(glyphs: Sequence[Glyph | None]) -> bool:
    """Capitals are all one height, but for a few that a pen has made taller."""
    heights = sorted(glyph.height for glyph in glyphs if glyph and not glyph.is_marred) or [LETTER]
    low, high = heights[len(heights) // 5], heights[len(heights) * 9 // 10]
    tall = [height for height in heights if height > low / 0.84]
    # Small letters have two heights. Strokes of a pen reach anywhere, and further.
    return (
        low < 0.84 * high
        and low < 0.82 * LETTER
        and len(tall) >= 3
        and tall[len(tall) // 2] < 1.8 * low
    )


def set_in_line(glyphs: Sequence[Glyph]) -> tuple[Picture, list[float]]:
    """The glyphs side by side, like a word, and the x of each one's middle."""
    middles, x = [], _MARGIN
    for glyph in glyphs:
        middles.append(x + glyph.strip.width / 2)
        x += glyph.strip.width + _GAP
    gap, margin = b"\xff" * _GAP, b"\xff" * _MARGIN
    rows = (
        margin + gap.join(glyph.strip.row(y) for glyph in glyphs) + margin for y in range(PATCH)
    )
    return Picture(x - _GAP + _MARGIN, PATCH, b"".join(rows)), middles


def _is_central(blob: Blob, reach: list[float]) -> bool:
    way = blob.centre - _MIDDLE
    return abs(way.real) < min(0.62 * reach[0], 14) and abs(way.imag) < min(0.85 * reach[1], 23)


def _bits(mask: Picture, box: Blob) -> int:
    left, top = (PATCH - box.width) // 2, (PATCH - box.height) // 2
    rows = (
        mask.row(y)[box.left : box.right].ljust(PATCH, b"\0") for y in range(box.top, box.bottom)
    )
    digits = b"".join(rows).translate(_DIGITS)[::-1]
    return int(digits or b"0", 2) << top * PATCH + left


_DIGITS = bytes.maketrans(b"\0\1", b"01")


@cache
def _below(limit: int) -> bytes:
    return b"\1" * limit + b"\0" * (256 - limit)


def _stretch(dark: int, light: int) -> bytes:
    """Levels that make the ink black and the paper white."""
    low, high = dark + (light - dark) // 8, light - (light - dark) // 6
    ramp = bytes(255 * step // (high - low) for step in range(high - low))
    return bytes(low) + ramp + b"\xff" * (256 - high)

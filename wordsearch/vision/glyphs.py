"""Each cell's letter cut out upright and clean, and those of one shape grouped."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from wordsearch.core.jobs import Job, finish
from wordsearch.vision.averages import median
from wordsearch.vision.blobs import Blob, find_blobs
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.lattice import Frame, Lattice

PATCH = 56  # pixels a side of the square in which a letter is drawn
LETTER = 28  # a tall letter's height there
_SMALL_LETTER = 20.5  # that of an x
_MIDDLE = complex(PATCH, PATCH) / 2
_SAME_SHAPE = 2.5  # pixels of one glyph that may lie clear of the other
_GAP = 7  # between letters set in a line
_MARGIN = 20
_LEAST_CONTRAST = 28  # between ink and paper, out of 255
_LEAST_MASS = 25  # pixels of a letter that stands free
_ACCENT_DISTANCE = 20  # only a narrow gap tells i from l, so it must count for much
_INK = 171  # the level under which a pixel is ink, once the ink is black and the paper white
_DIGITS = bytes.maketrans(b"\0\1", b"01")


@dataclass(frozen=True)
class Glyph:
    """One cell's letter as pixels, before it is read."""

    patch: Bitmap  # black on white, with whatever is around it
    box: Blob  # where it is in the patch
    strip: Bitmap  # as tall as the patch, so that the letter keeps its height above the line
    shape: int  # its ink as bits, centred
    halo: int  # those, and the pixels next to them
    is_accented: bool
    is_marred: bool  # something else touches it

    @property
    def height(self) -> int:
        return self.box.height

    def all_ink(self) -> Bitmap:
        """Return its patch as a mask."""
        return _ink_in(self.patch, Blob(0, 0, PATCH, PATCH, mass=0))

    def ink_from(self, top: int) -> Bitmap:
        """Return its box as a mask, from a row of the patch downwards."""
        return _ink_in(self.patch, replace(self.box, top=top))


@dataclass(frozen=True)
class Guides:
    """The lines between which a plain capital, or a small x, stands in its patch."""

    top: int
    height: int

    @classmethod
    def measured(cls, glyphs: Sequence[Glyph | None], lower_case: bool) -> "Guides":
        """Go by the shorter glyphs, since accents, stems and tails only add to the height."""
        boxes = [glyph.box for glyph in glyphs if glyph and not glyph.is_marred]
        if not boxes:
            return cls((PATCH - LETTER) // 2, LETTER)
        short = sorted(box.height for box in boxes)[len(boxes) // (8 if lower_case else 4)]
        plain = [box for box in boxes if 0.9 * short <= box.height <= 1.12 * short]
        return cls(round(median(b.top for b in plain)), round(median(b.height for b in plain)))

    def zoom(self, lower_case: bool) -> float:
        """Tell how much larger the letters are than they should be drawn."""
        return self.height / (_SMALL_LETTER if lower_case else LETTER)

    def top_of_body(self, glyph: Glyph) -> int:
        """Find the row where a glyph begins if any accent is left out, even one that touches it."""
        box = glyph.box
        rise, drop = self.top - box.top, box.bottom - self.top - self.height
        if box.height - self.height < 4 or rise < min(drop, 4):
            return box.top
        # Its own foot is the better guide, unless it has a tail.
        expected = self.top if drop > 3 else box.bottom - self.height
        rows = range(max(expected - 3, box.top), min(expected + 2, box.bottom - 1))
        ink = {
            y: sum(255 - level for level in glyph.patch.row(y)[box.left : box.right]) for y in rows
        }
        neck = min(rows, key=lambda y: (ink[y], -y), default=expected - 1)
        return max(neck + 1, expected - 1)


def patch_frames(lattice: Lattice) -> list[Frame]:
    """Return, for each cell, the steps in the photo that one pixel of its patch makes."""
    across, down = lattice.pitch()
    scale = lattice.letter_size / LETTER
    return [
        Frame(f.centre, f.across * scale / across, f.down * scale / down) for f in lattice.frames
    ]


def patch_cell(lattice: Lattice) -> tuple[float, float]:
    """Return a cell's width and height in the pixels of its patch."""
    across, down = lattice.pitch()
    return across * LETTER / lattice.letter_size, down * LETTER / lattice.letter_size


def cut_glyph(patch: Bitmap, cell: tuple[float, float]) -> Glyph | None:
    """Cut the letter from a patch, in which its cell has this size. Return None if it is empty."""
    reach = [min(side / 2 + 1, PATCH / 2 - 1) for side in cell]
    core = sorted(b"".join(patch.row(y)[18:38] for y in range(16, 40, 2)))
    dark, light = core[4], sorted(patch.pixels[::13])[PATCH * PATCH // 13 * 7 // 10]
    if light - dark < _LEAST_CONTRAST:
        return None
    mask = Bitmap(PATCH, PATCH, patch.pixels.translate(_below((2 * dark + 3 * light) // 5 + 1)))
    blobs = [blob for blob in finish(find_blobs(mask)) if blob.mass > 3]
    parts = [blob for blob in blobs if _fits_cell(blob, reach)]
    is_marred = max((part.mass for part in parts), default=0) < _LEAST_MASS
    box, has_accent = (_middle_box(reach), False) if is_marred else _letter_box(parts, blobs)

    return _glyph(
        Bitmap(PATCH, PATCH, patch.pixels.translate(_stretch(dark, light))),
        box,
        has_accent,
        is_marred,
    )


def without_accent(glyph: Glyph, guides: Guides) -> Glyph:
    """Return the body of a capital. Its accent is still in the patch."""
    top, old = guides.top_of_body(glyph), glyph.box
    if glyph.is_marred or top == old.top:
        return glyph
    ink = glyph.ink_from(top)
    inked = [y for y in range(ink.height) if 1 in ink.row(y)]
    if not inked:
        return glyph
    left = old.left + min(ink.row(y).index(1) for y in inked)
    right = old.left + max(ink.row(y).rindex(1) for y in inked) + 1
    return _glyph(glyph.patch, Blob(left, top + inked[0], right, old.bottom, mass=0), False, False)


def distance(a: Glyph, b: Glyph) -> int:
    """Count each glyph's pixels that lie clear of the other: a tail counts, a bold stroke not."""
    apart = (a.shape & ~b.halo).bit_count() + (b.shape & ~a.halo).bit_count()
    return apart if a.is_accented == b.is_accented else apart + _ACCENT_DISTANCE


def group_alike(glyphs: Sequence[Glyph | None]) -> Job[list[list[int]]]:
    """Group the cells whose glyphs have one shape."""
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


def set_in_line(glyphs: Sequence[Glyph]) -> tuple[Bitmap, list[float]]:
    """Set the glyphs side by side like a word, and give the x of each one's middle."""
    middles, x = [], _MARGIN
    for glyph in glyphs:
        middles.append(x + glyph.strip.width / 2)
        x += glyph.strip.width + _GAP
    gap, margin = b"\xff" * _GAP, b"\xff" * _MARGIN
    rows = (
        margin + gap.join(glyph.strip.row(y) for glyph in glyphs) + margin for y in range(PATCH)
    )
    return Bitmap(x - _GAP + _MARGIN, PATCH, b"".join(rows)), middles


def _glyph(patch: Bitmap, box: Blob, has_accent: bool, is_marred: bool) -> Glyph:
    left, right = max(box.left - 1, 0), min(box.right + 1, PATCH)
    blank = b"\xff" * (right - left)
    rows = (
        patch.row(y)[left:right] if box.top - 1 <= y <= box.bottom else blank for y in range(PATCH)
    )
    strip = Bitmap(right - left, PATCH, b"".join(rows))
    shape = _bits(_ink_in(patch, box))
    halo = shape | shape << 1 | shape >> 1
    halo |= halo << PATCH | halo >> PATCH
    return Glyph(patch, box, strip, shape, halo, has_accent or _has_neck(strip, box), is_marred)


def _ink_in(patch: Bitmap, box: Blob) -> Bitmap:
    rows = (patch.row(y)[box.left : box.right] for y in range(box.top, box.bottom))
    return Bitmap(box.width, box.height, b"".join(rows).translate(_below(_INK)))


def _fits_cell(blob: Blob, reach: list[float]) -> bool:
    """Tell whether a blob is near the middle of the cell, and no larger than a letter."""
    way = blob.centre - _MIDDLE
    return (
        abs(way.real) < min(0.62 * reach[0], 14)
        and abs(way.imag) < min(0.85 * reach[1], 23)
        and blob.width < 2 * reach[0] + 6
        and blob.height < min(1.65 * LETTER, PATCH - 4)
        and not (blob.width > 1.6 * LETTER and blob.mass < 0.25 * blob.width * blob.height)  # rules
    )


def _middle_box(reach: list[float]) -> Blob:
    """Return where a letter should be, for one that cannot be told from what touches it."""
    across, down = round(min(reach[0] - 3, 0.55 * LETTER)), round(min(reach[1] - 3, 0.6 * LETTER))
    middle = PATCH // 2
    return Blob(middle - across, middle - down, middle + across, middle + down, mass=0)


def _letter_box(parts: list[Blob], blobs: list[Blob]) -> tuple[Blob, bool]:
    """Return the box around the heaviest part and its pieces, and whether one is an accent."""
    body = max(parts, key=lambda part: part.mass)
    box = Blob(body.left, body.top, body.right, body.bottom, mass=0)
    # In a close grid an accent lies in the cell above, and so is not among the parts.
    over = [blob for blob in blobs if blob.top and _is_mark_of(blob, body)]
    accents = [part for part in parts if part.mass > 8 and -1 <= body.top - part.bottom < 8]
    accents += [blob for blob in over if -1 <= body.top - blob.bottom < 5]
    hooks = [
        part
        for part in parts
        if _is_mark_of(part, body) and -1 <= part.top - body.bottom < 3 and part.bottom < PATCH
    ]
    pieces = [p for p in parts if p.mass > 0.12 * body.mass and p.size < 1.3 * LETTER]
    for part in accents + hooks + pieces:
        box.absorb(part)
    for blob in sorted(blobs, key=lambda blob: -blob.mass):  # a serif whose hairline has faded
        is_level = blob.top >= box.top - 1 and blob.bottom <= box.bottom + 1
        is_close = max(blob.left - box.right, box.left - blob.right) < 3
        if is_level and is_close and blob.mass < 0.4 * body.mass:
            box.absorb(blob)
        elif is_level and 0 <= blob.left - box.right < 7 and _balances(blob, box):
            box.absorb(blob)  # the bar of Ы
    return box, bool(accents)


def _is_mark_of(blob: Blob, body: Blob) -> bool:
    """Tell whether a blob has the size of an accent or a cedilla, and is in line with a body."""
    is_in_line = abs(blob.centre.real - body.centre.real) < 9
    return is_in_line and blob.mass > 8 and blob.height < 11 and blob.width < 20


def _balances(blob: Blob, box: Blob) -> bool:
    """Tell whether a box is off the middle of its cell, and would not be with the blob after it."""
    off_middle = abs(box.centre.real - PATCH / 2)
    return (
        blob.height > 0.85 * box.height
        and abs((box.left + blob.right - PATCH) / 2) < off_middle + 3
    )


def _has_neck(strip: Bitmap, box: Blob) -> bool:
    """Tell whether blur has joined the dot of an i to its stem, and left a paler neck."""
    darkness = [255 - min(strip.row(y)) for y in range(box.top, box.bottom)]
    palest = min(darkness[4 : box.height // 2], default=255)
    return box.width < 0.4 * box.height and palest < 0.62 * max(darkness[:6])


def _bits(ink: Bitmap) -> int:
    """Return a mask as the bits of a patch, centred."""
    left, top = (PATCH - ink.width) // 2, (PATCH - ink.height) // 2
    rows = (ink.row(y).ljust(PATCH, b"\0") for y in range(ink.height))
    digits = b"".join(rows).translate(_DIGITS)[::-1]
    return int(digits or b"0", 2) << top * PATCH + left


@cache
def _below(limit: int) -> bytes:
    """Return a table that turns every level under the limit into 1, and the rest into 0."""
    return b"\1" * limit + b"\0" * (256 - limit)


def _stretch(dark: int, light: int) -> bytes:
    """Return a table that makes the ink black and the paper white."""
    low, high = dark + (light - dark) // 8, light - (light - dark) // 6
    ramp = bytes(255 * step // (high - low) for step in range(high - low))
    return bytes(low) + ramp + b"\xff" * (256 - high)

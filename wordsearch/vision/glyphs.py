"""A cell's letter as pixels, and which of those have one shape."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from wordsearch.core.jobs import Job
from wordsearch.vision.averages import median
from wordsearch.vision.blobs import Blob
from wordsearch.vision.ink import Bitmap

PATCH = 56  # pixels a side of the square in which a letter is drawn
LETTER = 28  # a tall letter's height there
_SMALL_LETTER = 20.5  # that of an x
_SAME_SHAPE = 2.5  # pixels of one glyph that may lie clear of the other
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
    body = Blob(left, top + inked[0], right, old.bottom, mass=0)
    return glyph_in(glyph.patch, body, has_accent=False, is_marred=False)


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


def glyph_in(patch: Bitmap, box: Blob, *, has_accent: bool, is_marred: bool) -> Glyph:
    """Return the glyph that lies in a box of a patch."""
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
    return Bitmap(box.width, box.height, b"".join(rows).translate(levels_below(_INK)))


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
def levels_below(limit: int) -> bytes:
    """Return a table that turns every level under the limit into 1, and the rest into 0."""
    return b"\1" * limit + b"\0" * (256 - limit)

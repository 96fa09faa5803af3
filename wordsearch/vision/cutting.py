"""Each cell's letter, cut out of its photo upright and clean."""

from wordsearch.core.jobs import finish
from wordsearch.vision.blobs import Blob, find_blobs
from wordsearch.vision.glyphs import LETTER, PATCH, Glyph, glyph_in, levels_below
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.lattice import Frame, Lattice

_MIDDLE = complex(PATCH, PATCH) / 2
_LEAST_CONTRAST = 28  # between ink and paper, out of 255
_LEAST_MASS = 25  # pixels of a letter that stands free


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
    mask = Bitmap(
        PATCH, PATCH, patch.pixels.translate(levels_below((2 * dark + 3 * light) // 5 + 1))
    )
    blobs = [blob for blob in finish(find_blobs(mask)) if blob.mass > 3]
    parts = [blob for blob in blobs if _fits_cell(blob, reach)]
    is_marred = max((part.mass for part in parts), default=0) < _LEAST_MASS
    box, has_accent = (_middle_box(reach), False) if is_marred else _letter_box(parts, blobs)
    stretched = Bitmap(PATCH, PATCH, patch.pixels.translate(_stretch(dark, light)))
    return glyph_in(stretched, box, has_accent=has_accent, is_marred=is_marred)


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


def _stretch(dark: int, light: int) -> bytes:
    """Return a table that makes the ink black and the paper white."""
    low, high = dark + (light - dark) // 8, light - (light - dark) // 6
    ramp = bytes(255 * step // (high - low) for step in range(high - low))
    return bytes(low) + ramp + b"\xff" * (256 - high)

"""The first look at a photo: where its ink is, and whether some of that forms a lattice."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsearch.core.jobs import Runner
from wordsearch.vision.adapters import Crop, Photo, WorkingCopy
from wordsearch.vision.blobs import Blob, find_blobs
from wordsearch.vision.growing import find_lattice
from wordsearch.vision.ink import BLOCK, Bitmap, find_ink, is_light_on_dark
from wordsearch.vision.lattice import Frame, Lattice

# Sizes are in pixels along the longer edge.
_SMALLEST_SIDE = 64
_SURVEY_SIDE = 1_600  # where the grid is looked for
_CUTTING_SIDE = 2_400  # where letters are cut out
_MOST_ZOOM = 2.5  # of a small photo


@dataclass(frozen=True)
class Survey:
    """A photo made ready to read. Its blobs and its lattice are in the pixels of its mask."""

    mask: Bitmap
    blobs: list[Blob]
    lattice: Lattice | None
    copy: WorkingCopy  # dark letters on white
    zoom: float  # from the mask's pixels to the copy's

    def cut(self, frames: Sequence[Frame], size: tuple[int, int]) -> list[Bitmap]:
        """Cut an upright patch around each frame's centre."""
        return self.copy.cut([frame.scaled(self.zoom) for frame in frames], size)


async def survey_photo(
    photo: Photo, turns: int, crop: Crop, runner: Runner, *, negative: bool = False
) -> Survey:
    """Find the ink in a part of the photo. The caller must close the survey's copy.

    The ink is guessed to be dark or light; with `negative`, it is taken to be the other.
    """
    own_side = max(photo.size) * max(crop.right - crop.left, crop.bottom - crop.top)
    side = max(_SMALLEST_SIDE, min(_SURVEY_SIDE, round(own_side * _MOST_ZOOM)))
    cutting_side = min(max(round(own_side), side), _CUTTING_SIDE)
    copy = await photo.working_copy(turns, crop, cutting_side, runner)
    bitmap = await copy.pixels(side, runner)
    await runner.pause()

    inverted = is_light_on_dark(bitmap) != negative
    ink = await runner.run(find_ink(bitmap.inverted() if inverted else bitmap), 0.1, 0.2)
    blobs = await runner.run(find_blobs(ink.mask), 0.2, 0.3)
    lattice = await runner.run(find_lattice(blobs), 0.3, 0.4)

    zoom = cutting_side / side
    await copy.even_out(ink.paper, BLOCK * zoom, inverted, runner)
    return Survey(ink.mask, blobs, lattice, copy, zoom)

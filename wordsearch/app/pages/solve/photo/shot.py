"""A photo as a part of Solve's draft, so that Undo brings it back with its letters."""

from dataclasses import dataclass, replace
from typing import Any

from wordsearch.app.events import File
from wordsearch.core.grid import Grid
from wordsearch.vision.adapters import WHOLE, Crop, Preview
from wordsearch.vision.grid_letters import PhotoGrid


@dataclass(frozen=True, eq=False)
class Shot:
    """One photo, turned and cropped in one way and read in one language."""

    file: File
    language: str  # that it is read in, or "" for none, as in the draft
    turns: int = 0  # quarters, clockwise
    crop: Crop = WHOLE
    is_waiting: bool = True  # to be read
    earlier: "Shot | None" = None  # while this has no grid: the last shot that had one
    preview: Preview | None = None
    reading: PhotoGrid | None = None
    words_read: tuple[str, ...] = ()  # from every photo of this puzzle
    own_words: tuple[str, ...] = ()  # those of them that are in this photo
    misread_words: tuple[str, ...] = ()  # read from it in another language; a new reading ends them
    checked: frozenset[int] = frozenset()  # doubtful cells that the user has confirmed or corrected
    is_checking: bool = True  # whether the doubtful letters are on show
    list_file: File | None = None  # a further photo, with words, that is to be read
    problem: str = ""

    @property
    def is_on_show(self) -> bool:
        """Say whether it has its menu and buttons. A file that is no photo has only its problem."""
        return bool(self.preview or self.is_waiting)

    def again(self, **changes: Any) -> "Shot":
        """Return the same photo, to be read afresh."""
        same = Shot(
            self.file, self.language, self.turns, self.crop, misread_words=self.misread_words
        )
        return replace(same, **changes)

    def shows(self, grid: Grid) -> bool:
        """Say whether a grid is still the one that was read, but for corrections."""
        read = self.reading.grid if self.reading else None
        if not read or (read.rows, read.cols) != (grid.rows, grid.cols):
            return False
        unchanged = sum(a == b for a, b in zip(read.cells, grid.cells, strict=True))
        return 2 * unchanged > len(grid.cells)

    def doubtful_cells(self, grid: Grid) -> list[int]:
        """Give the cells that still hold a letter that was read with doubt."""
        if not self.reading or not self.shows(grid):
            return []
        read = self.reading.grid.cells
        unchecked = (cell for cell in self.reading.doubts if cell not in self.checked)
        return [cell for cell in unchecked if grid.cells[cell] == read[cell]]


@dataclass(frozen=True)
class Cropping:
    """A part of a photo being chosen. Nothing changes until it is read."""

    shot: Shot
    edges: Crop  # as they were dragged or set, and so perhaps crossed
    preview: Preview | None = None  # of the whole photo
    corner: tuple[float, float] | None = None  # where a drag began

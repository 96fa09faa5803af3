"""What the reader needs from outside: a photo that can be scaled and cut, and a recogniser.

The site fills these with a canvas and tesseract.js; the tests use Pillow.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from wordsearch.core.jobs import Runner
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.lattice import Frame


class Crop(NamedTuple):
    """A part of the turned photo. Each edge is a share of its width or height, from 0 to 1."""

    left: float
    top: float
    right: float
    bottom: float

    def turned(self) -> "Crop":
        """Return the same part, once the photo has been turned a quarter clockwise."""
        return Crop(1 - self.bottom, self.left, 1 - self.top, self.right)


WHOLE = Crop(0, 0, 1, 1)


@dataclass(frozen=True)
class Symbol:
    """One character as the recogniser saw it."""

    text: str
    confidence: float  # 0 to 1
    x: float  # of its middle


class Recogniser(Protocol):
    """Turns a line of pixels into characters."""

    async def load(self, model: str, runner: Runner) -> None:
        """Get ready to read with a model of `alphabets.MODELS`. Only a new one may take long."""

    async def read(self, line: Bitmap, allowed: str = "") -> list[Symbol]:
        """Read one line of print, as only the `allowed` characters if any are given.

        A space follows each word, and holds the confidence of that word.
        """


class WorkingCopy(Protocol):
    """A grey copy of part of a photo, from which letters are cut."""

    async def pixels(self, side: int, runner: Runner) -> Bitmap:
        """Return it scaled to `side` pixels along its longer edge."""

    async def even_out(self, paper: Bitmap, zoom: float, inverted: bool, runner: Runner) -> None:
        """Invert it if asked, and divide it by the paper's brightness, to leave dark on white.

        A pixel of `paper` covers `zoom` pixels of the copy each way.
        """

    def cut(self, frames: Sequence[Frame], size: tuple[int, int]) -> list[Bitmap]:
        """Cut a patch around each frame's centre, with one pixel to each of the frame's steps."""

    def close(self) -> None:
        """Free its memory."""


@dataclass(frozen=True)
class Preview:
    """A part of a photo as the user sees it."""

    address: str
    size: tuple[int, int]


class Photo(Protocol):
    """The photo, scan or screenshot that the user gave."""

    @property
    def size(self) -> tuple[int, int]:
        """Give its width and height in pixels."""

    async def working_copy(self, turns: int, crop: Crop, side: int, runner: Runner) -> WorkingCopy:
        """Turn it clockwise by quarters, crop it, and scale its longer edge to `side` pixels."""

    async def preview(self, turns: int, crop: Crop, runner: Runner) -> Preview:
        """Turn it, crop it, and make it ready to show."""

    def close(self) -> None:
        """Free its memory."""

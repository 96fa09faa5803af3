"""Pixels to and from canvases. Scaling and turning them is the browser's work."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import JsException

from wordsearch.core.jobs import Runner
from wordsearch.core.limits import MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS
from wordsearch.vision.adapters import WHOLE, Crop, Preview
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.lattice import Frame
from wordsearch.vision.refusals import NotAPhoto, PhotoFileTooLarge, TooManyPixels
from wordsearch.web.dom import to_js, window

Canvas = Any

_PREVIEW_SIDE = 1_600
_BAND_PIXELS = 300_000


class CanvasPhoto:
    """The site's `Photo`: a decoded bitmap."""

    def __init__(self, bitmap: Any) -> None:
        self._bitmap = bitmap
        self.size: tuple[int, int] = bitmap.width, bitmap.height

    async def working_copy(self, turns: int, crop: Crop, side: int, runner: Runner) -> "CanvasCopy":
        """Draw a part of the photo in grey, for the reader."""
        return CanvasCopy(await _draw_part(self._bitmap, turns, crop, side, runner, grey=True))

    async def preview(self, turns: int, crop: Crop, runner: Runner) -> Preview:
        """Draw a part of the photo in colour. It lasts as long as the tab, for Undo's sake."""
        canvas = await _draw_part(self._bitmap, turns, crop, _PREVIEW_SIDE, runner, grey=False)
        blob = await canvas.convertToBlob(to_js({"type": "image/jpeg", "quality": 0.85}))
        return Preview(window.URL.createObjectURL(blob), (canvas.width, canvas.height))

    def close(self) -> None:
        """Free its memory."""
        self._bitmap.close()


class CanvasCopy:
    """The site's `WorkingCopy`, where its methods are described."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._bitmap: Any = None  # made for the first cut, as it is quicker to draw from

    async def pixels(self, side: int, runner: Runner) -> Bitmap:
        canvas = self._canvas
        if side < max(canvas.width, canvas.height):  # two small steps alias less than one large
            canvas = await _draw_part(canvas, 0, WHOLE, side, runner, grey=True)
        return _pixels_of(canvas)

    async def even_out(self, paper: Bitmap, zoom: float, inverted: bool, runner: Runner) -> None:
        shade, canvas = _canvas_of(paper.inverted()), self._canvas
        pen = canvas.getContext("2d")

        def draw() -> None:
            if inverted:
                pen.globalCompositeOperation = "difference"
                pen.fillRect(0, 0, canvas.width, canvas.height)
            pen.globalCompositeOperation = "color-dodge"
            pen.drawImage(shade, 0, 0, paper.width * zoom, paper.height * zoom)

        await _in_bands(pen, draw, runner)

    def cut(self, frames: Sequence[Frame], size: tuple[int, int]) -> list[Bitmap]:
        self._bitmap = self._bitmap or self._canvas.transferToImageBitmap()
        width, height = size
        canvas, pen = _blank(width, height * len(frames))
        for number, frame in enumerate(frames):
            x, y = frame.steps(-frame.centre)
            pen.save()
            pen.beginPath()
            pen.rect(0, number * height, width, height)
            pen.clip()
            pen.setTransform(
                *frame.steps(1), *frame.steps(1j), x + width / 2, y + (number + 0.5) * height
            )
            pen.drawImage(self._bitmap, 0, 0)
            pen.restore()
        pixels, area = _pixels_of(canvas).pixels, width * height
        starts = range(0, len(pixels), area)
        return [Bitmap(width, height, pixels[start : start + area]) for start in starts]

    def close(self) -> None:
        if self._bitmap:
            self._bitmap.close()


async def open_photo(file: Any) -> CanvasPhoto:
    """Decode a file the right way up, off the main thread."""
    if file.size > MAX_PHOTO_BYTES:
        raise PhotoFileTooLarge
    image, address = window.Image.new(), window.URL.createObjectURL(file)
    try:
        # Loading reads only the size, so a huge picture is refused before it takes memory.
        await window.Promise.new(lambda done, failed: _load(image, address, done, failed))
        if image.naturalWidth * image.naturalHeight > MAX_PHOTO_PIXELS:
            raise TooManyPixels
        return CanvasPhoto(await window.createImageBitmap(file))
    except JsException as error:
        raise NotAPhoto from error
    finally:
        window.URL.revokeObjectURL(address)


def _load(image: Any, address: str, done: Any, failed: Any) -> None:
    image.onload, image.onerror = done, failed.bind(None, window.Error.new("not a picture"))
    image.src = address


def _blank(width: float, height: float) -> tuple[Canvas, Any]:
    canvas = window.OffscreenCanvas.new(max(1, round(width)), max(1, round(height)))
    pen = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    pen.fillStyle = "#fff"
    pen.fillRect(0, 0, canvas.width, canvas.height)
    return canvas, pen


async def _in_bands(pen: Any, draw: Callable[[], object], runner: Runner) -> None:
    """Draw over a large canvas a strip at a time, so that the page keeps answering."""
    width, height = pen.canvas.width, pen.canvas.height
    step = max(1, _BAND_PIXELS // width)
    for top in range(0, height, step):
        pen.save()
        pen.beginPath()
        pen.rect(0, top, width, step)
        pen.clip()
        draw()
        pen.restore()
        pen.getImageData(0, 0, 1, 1)  # drawing is put off until pixels are asked for
        await runner.pause()


async def _draw_part(
    bitmap: Any, turns: int, crop: Crop, side: int, runner: Runner, *, grey: bool
) -> Canvas:
    """Draw the cropped part of the turned bitmap, `side` pixels along its longer edge."""
    width, height = (bitmap.height, bitmap.width) if turns % 2 else (bitmap.width, bitmap.height)
    left, top, right, bottom = crop
    part = (right - left) * width, (bottom - top) * height
    scale = side / max(part)
    canvas, pen = _blank(part[0] * scale, part[1] * scale)

    def draw() -> None:
        pen.globalCompositeOperation = "luminosity" if grey else "source-over"
        pen.scale(scale, scale)
        pen.translate((0.5 - left) * width, (0.5 - top) * height)
        pen.rotate(turns * math.pi / 2)
        pen.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2)

    await _in_bands(pen, draw, runner)
    return canvas


def _pixels_of(canvas: Canvas) -> Bitmap:
    data = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data
    return Bitmap(canvas.width, canvas.height, data.to_bytes()[1::4])


def _canvas_of(bitmap: Bitmap) -> Canvas:
    rgba = bytearray(b"\xff" * (4 * len(bitmap.pixels)))
    for channel in range(3):
        rgba[channel::4] = bitmap.pixels
    canvas, pen = _blank(bitmap.width, bitmap.height)
    data = pen.createImageData(bitmap.width, bitmap.height)
    data.data.assign(rgba)
    pen.putImageData(data, 0, 0)
    return canvas

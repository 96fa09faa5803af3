"""An SVG figure as pixels."""

from typing import Any

from wordsearch.web.dom import to_js, window
from wordsearch.web.user_files import blob_of


class CanvasFigure:
    """An `app.page.OpenFigure`. Its canvas is only as high as the rows that are asked for."""

    def __init__(self, image: Any, columns: int, rows: int) -> None:
        self._image, self._columns, self._rows = image, columns, rows

    def pixels(self, top: int, bottom: int) -> bytes:
        canvas = window.OffscreenCanvas.new(self._columns, bottom - top)
        pen = canvas.getContext("2d", to_js({"willReadFrequently": True}))
        pen.fillStyle = "#fff"
        pen.fillRect(0, 0, canvas.width, canvas.height)
        pen.drawImage(self._image, 0, -top, self._columns, self._rows)
        pixels: bytes = pen.getImageData(0, 0, canvas.width, canvas.height).data.to_bytes()
        canvas.width = 0  # Safari counts a canvas against its limit until it is collected
        return pixels


async def open_svg(svg: str, columns: int, rows: int) -> CanvasFigure:
    image = window.Image.new()
    image.src = window.URL.createObjectURL(blob_of(svg, "image/svg+xml"))
    try:
        await image.decode()
    finally:
        window.URL.revokeObjectURL(image.src)
    return CanvasFigure(image, columns, rows)

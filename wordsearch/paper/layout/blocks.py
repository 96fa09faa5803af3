"""Parts of a page. Each is drawn from its own top left corner, and then moved into place."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from wordsearch.paper.drawing import (
    Align,
    Letters,
    Mark,
    Point,
    Polygon,
    QrCode,
    Rectangle,
    Stroke,
    Text,
)

THIN = 0.3  # the thinnest line that printers of books accept
WRITING_HEIGHT = 8  # that a line of handwriting needs
_OPPOSITE = {Align.LEFT: Align.RIGHT, Align.CENTRE: Align.CENTRE, Align.RIGHT: Align.LEFT}


@dataclass(frozen=True)
class Block:
    width: float
    height: float
    marks: tuple[Mark, ...] = ()

    def at(self, x: float, y: float) -> tuple[Mark, ...]:
        """Return the marks with the block's corner at this point."""
        return tuple(_moved(mark, lambda old: old + x, y) for mark in self.marks)

    def mirrored(self, is_wanted: bool = True) -> "Block":
        """Swap left and right, for a script that runs from the right. Letters are not flipped."""
        if not is_wanted:
            return self
        marks = (_moved(_turned(mark), lambda old: self.width - old, 0) for mark in self.marks)
        return replace(self, marks=tuple(marks))

    def centred(self, width: float) -> "Block":
        return Block(width, self.height, self.at((width - self.width) / 2, 0))


def stacked(blocks: Iterable[Block | None], gap: float) -> Block:
    """Set blocks one below another."""
    marks: list[Mark] = []
    width, top = 0.0, 0.0
    for block in filter(None, blocks):
        marks += block.at(0, top)
        width, top = max(width, block.width), top + block.height + gap
    return Block(width, max(top - gap, 0), tuple(marks))


def level_line(left: float, right: float, y: float, width: float, colour: str) -> Stroke:
    """Draw a line whose round ends stay between `left` and `right`."""
    return Stroke((((left + width / 2, y), (right - width / 2, y)),), width, colour)


def _turned(mark: Mark) -> Mark:
    """Give a mark by its other side, which becomes its left once it is mirrored."""
    match mark:
        case Text():
            return replace(mark, align=_OPPOSITE[mark.align])
        case Rectangle():
            return replace(mark, x=mark.x + mark.width)
        case QrCode():
            columns = max(column + length for _, column, length in mark.runs)
            return replace(mark, x=mark.x + columns * mark.module)
    return mark


def _moved(mark: Mark, new_x: Callable[[float], float], down: float) -> Mark:
    def new_points(points: tuple[Point, ...]) -> tuple[Point, ...]:
        return tuple((new_x(x), y + down) for x, y in points)

    match mark:
        case Letters():
            return replace(mark, xs=tuple(map(new_x, mark.xs)), ys=tuple(y + down for y in mark.ys))
        case Stroke():
            return replace(mark, lines=tuple(map(new_points, mark.lines)))
        case Polygon():
            return replace(mark, corners=new_points(mark.corners))
    return replace(mark, x=new_x(mark.x), y=mark.y + down)

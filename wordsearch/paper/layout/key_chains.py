"""The words of an every-cell key, as linked beads that need no colour to be told apart."""

from collections.abc import Iterator, Sequence

from wordsearch.paper.drawing import BLACK, WHITE, Point, Stroke

Line = tuple[Point, ...]

# Widths, as shares of a cell. A diagonal link passes 0.71 from the middles of two other cells.
_BEAD, _START = 0.78, 0.9
_LINK, _SPANNING_LINK = 0.13, 0.44
_EDGE = 0.02
_LEAST_EDGE = 0.15  # millimetres
_SHADE, _SPANNING_SHADE, _EDGE_INK = WHITE, "#c4c4c4", "#595959"


def chains(lines: Sequence[Line], cell: float, spanning: bool) -> Iterator[Stroke]:
    """Draw each word through the middles of its cells. The spanning word is shaded throughout."""
    edge = max(_LEAST_EDGE, _EDGE * cell)
    for index, line in enumerate(lines):
        is_spanning = spanning and index == 0
        beads = tuple((point,) for point in line)
        if is_spanning:
            yield Stroke((line,), _SPANNING_LINK * cell, _EDGE_INK)
        else:
            yield Stroke((line,), _LINK * cell, BLACK)
        yield Stroke(beads, _BEAD * cell + 2 * edge, _EDGE_INK)
        if is_spanning:
            yield Stroke((line,), _SPANNING_LINK * cell - 2 * edge, _SPANNING_SHADE)
        yield Stroke(beads[:1], _START * cell + 2 * edge, BLACK)
        yield Stroke(beads, _BEAD * cell, _SPANNING_SHADE if is_spanning else _SHADE)

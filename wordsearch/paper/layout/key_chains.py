"""The words of an every-cell key, as linked beads that need no colour to be told apart."""

from collections.abc import Iterator, Sequence

from wordsearch.paper.drawing import BLACK, Point, Stroke

Line = tuple[Point, ...]

# Widths, as shares of a cell. A diagonal link passes 0.71 from the middles of two other cells.
_BEAD, _START_RING, _EDGE = 0.74, 0.88, 0.025
_LINK, _SPANNING_LINK = 0.2, 0.42
_LEAST_EDGE = 0.18  # millimetres
_SHADE, _SPANNING_SHADE, _EDGE_INK = "#dedede", "#a6a6a6", "#404040"


def chains(lines: Sequence[Line], cell: float, spanning: bool) -> Iterator[Stroke]:
    """Give each word one outline, and ring its start. The spanning word is darker and thicker."""
    edges = 2 * max(_LEAST_EDGE, _EDGE * cell)
    for index, line in enumerate(lines):
        is_spanning = spanning and index == 0
        link, shade = (_SPANNING_LINK, _SPANNING_SHADE) if is_spanning else (_LINK, _SHADE)
        beads = tuple((point,) for point in line)
        yield Stroke((line,), link * cell + edges, _EDGE_INK)
        yield Stroke(beads, _BEAD * cell + edges, _EDGE_INK)
        yield Stroke((line,), link * cell, shade)
        yield Stroke(beads[:1], _START_RING * cell + edges, BLACK)
        yield Stroke(beads, _BEAD * cell, shade)

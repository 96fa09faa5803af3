"""The texts of an SVG drawing in a web page as a table, since a grid is often drawn so."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from wordsearch.core.limits import MAX_SIDE
from wordsearch.documents.flow import Flow


@dataclass
class DrawnText:
    x: str
    y: str
    text: str = ""


def write_drawing(texts: Sequence[DrawnText], flow: Flow) -> None:
    """Write the texts in rows, each in the column of its x, so that a shape keeps its gaps."""
    numbers = [drawn for drawn in texts if drawn.text.isdigit()]
    if 2 * len(numbers) > len(texts):
        numbers = []  # they are cells, and not the numbers of a key
    rows: dict[str, list[DrawnText]] = {}
    for drawn in texts:
        if not (numbers and drawn.text.isdigit()):
            rows.setdefault(drawn.y, []).append(drawn)
    if not rows:
        return
    columns = _columns(list(rows.values()))
    flow.begin_table()
    for row in rows.values():
        flow.begin_row()
        by_x = {drawn.x: drawn.text for drawn in row}
        for text in [by_x.get(x, "") for x in columns] or [drawn.text for drawn in row]:
            flow.begin_cell()
            flow.write(text.strip())
    flow.end_table()
    flow.write(" ".join(drawn.text for drawn in numbers))
    flow.end_line()


def _columns(rows: Sequence[Sequence[DrawnText]]) -> list[str]:
    """Return each column's x in the order of reading, or none if the texts stand in no columns."""
    widest = max(rows, key=len)
    places = {drawn.x for row in rows for drawn in row}
    are_apart = all(len({drawn.x for drawn in row}) == len(row) for row in rows)
    if are_apart and len(places) <= min(2 * len(widest), MAX_SIDE):
        with suppress(ValueError):
            return sorted(places, key=float, reverse=float(widest[0].x) > float(widest[-1].x))
    return []

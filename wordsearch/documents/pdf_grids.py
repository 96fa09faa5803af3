"""The grids among a page's words.

The lattice is grown as it is in a photo. Which of it to keep is judged here, since a PDF says what
each letter is: so the sparse tip of a shape can stay, where a photo's would be trimmed as a speck.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wordsearch.core.jobs import Job
from wordsearch.core.letters import is_right_to_left, letters_of
from wordsearch.core.limits import MAX_SIDE
from wordsearch.documents.pdf_spans import Span
from wordsearch.formats.cells import NO_CELL
from wordsearch.reader.markers import BULLETS
from wordsearch.vision.blobs import Blob, Neighbourhood
from wordsearch.vision.growing import grow_lattice
from wordsearch.vision.judging import LEAST_SIDE
from wordsearch.vision.lattice import Frame, RowCol, bounds

_PIXELS = 20  # to a point, since blobs are measured in whole pixels
_LONGEST_STEP = 12  # ems
_MOST_LINES_BETWEEN_ROWS = 8  # those of a list beside the grid, or of an answer key's numbers
_MOST_STARTS = 40  # on a page, whether or not they lead to a grid

PlacedLetters = dict[RowCol, Span]


@dataclass(frozen=True)
class PrintedGrid:
    """A grid on a page. Its box reaches half a step beyond its outer letters."""

    cells: PlacedLetters
    across: float
    down: float
    left: float
    right: float
    top: float
    bottom: float

    @classmethod
    def of(cls, cells: PlacedLetters, across: float, down: float) -> "PrintedGrid":
        middles = [letter.middle for letter in cells.values()]
        baselines = [letter.baseline for letter in cells.values()]
        left, right = min(middles) - across / 2, max(middles) + across / 2
        top, bottom = min(baselines) - down / 2, max(baselines) + down / 2
        return cls(cells, across, down, left, right, top, bottom)

    def holds(self, span: Span, margin: float = 0) -> bool:
        """Tell whether a span lies in the box, or within so many steps of it."""
        wider, taller = margin * self.across, margin * self.down
        return (
            self.left - wider <= span.middle <= self.right + wider
            and self.top - taller <= span.baseline <= self.bottom + taller
        )

    def rows(self) -> list[str]:
        """Write the rows with spaces between their letters, each from its first letter."""
        top, bottom, left, right = bounds(self.cells)
        columns = list(range(left, right + 1))
        texts = {place: letter.text for place, letter in self.cells.items()}
        if is_right_to_left("".join(texts.values())):
            columns.reverse()
        return [
            " ".join(texts.get((row, col), NO_CELL) for col in columns)
            for row in range(top, bottom + 1)
        ]


def find_grids(lines: Sequence[Sequence[Span]]) -> Job[list[PrintedGrid]]:
    """Find every grid among lines of words."""
    rows = [row for line in lines if (row := _possible_cells(line))]
    free = {word: _as_blob(word) for row in rows for word in row}
    words = [word for line in lines for word in line]
    tried: set[Span] = set()
    in_grids: set[Span] = set()
    grids: list[PrintedGrid] = []
    starts = 0
    for number, row in enumerate(rows):
        yield 0
        for seed, across in _evenly_spaced(row):
            if seed in tried or not (down := _step_down(seed, across, rows, number)):
                continue
            reached = yield from _grown(seed, across, down, free)
            tried.update(reached.values())
            taken = in_grids.union(reached.values())
            others = [word for word in words if word not in taken and word.is_sized_like(seed)]
            if grid := _judged(PrintedGrid.of(reached, across, down), others):
                grids.append(grid)
                in_grids.update(grid.cells.values())
                tried.update(grid.cells.values())
                free = {word: blob for word, blob in free.items() if word not in in_grids}
            starts += 1
            if starts == _MOST_STARTS:
                return grids
    return grids


def _possible_cells(line: Sequence[Span]) -> list[Span]:
    """Pick the letters and tiles of a line, but not the short words of its sentences."""
    in_sentences: set[Span] = set()
    for before, after in pairwise(line):
        is_close = after.left - before.right < 0.5 * before.size
        if is_close and not (_fits_a_cell(before) and _fits_a_cell(after)):
            in_sentences.update((before, after))
    return [word for word in line if _fits_a_cell(word) and word not in in_sentences]


def _fits_a_cell(word: Span) -> bool:
    if word.is_one_letter:
        return word.text not in BULLETS
    return word.text.isalnum() and len(letters_of(word.text)) == 2


def _as_blob(word: Span) -> Blob:
    x, y, half = (round(_PIXELS * n) for n in (word.middle, word.baseline, word.size / 2))
    return Blob(x - half, y - half, x + half, y + half, mass=2 if word.is_one_letter else 1)


def _evenly_spaced(row: Sequence[Span]) -> Iterator[tuple[Span, float]]:
    """Yield each letter that stands midway between two others, with the step to them."""
    for before, letter, after in zip(row, row[1:], row[2:], strict=False):
        step = (after.middle - before.middle) / 2
        if (
            0.4 * letter.size < step < _LONGEST_STEP * letter.size
            and abs(letter.middle - before.middle - step) < 0.1 * step
            and all(word.is_one_letter for word in (before, letter, after))
        ):
            yield letter, step


def _step_down(seed: Span, across: float, rows: Sequence[Sequence[Span]], number: int) -> float:
    """Measure the step to the two letters under one in row `number`, or return 0 if uneven."""
    drops = []
    for row in rows[number + 1 : number + 1 + 2 * _MOST_LINES_BETWEEN_ROWS]:
        nearest = row[min(bisect_left(row, seed.middle - across / 3, key=_middle), len(row) - 1)]
        if abs(nearest.middle - seed.middle) < across / 3 and nearest.is_sized_like(seed):
            drops.append(nearest.baseline - seed.baseline)
    if len(drops) < 2 or abs(drops[1] - 2 * drops[0]) > 0.15 * drops[0]:
        return 0
    return drops[0] if 0.6 * seed.size < drops[0] < _LONGEST_STEP * seed.size else 0


def _middle(span: Span) -> float:
    return span.middle


def _grown(seed: Span, across: float, down: float, blobs: dict[Span, Blob]) -> Job[PlacedLetters]:
    around = Neighbourhood(blobs.values(), _PIXELS * max(across, down))
    frame = Frame(blobs[seed].centre, _PIXELS * across, _PIXELS * down * 1j)
    found, _ = yield from grow_lattice(blobs[seed], frame, around, reach=MAX_SIDE)
    words = {blob: word for word, blob in blobs.items()}
    return {place: words[blob] for place, blob in found.items()}


def _judged(reached: PrintedGrid, others: list[Span]) -> PrintedGrid | None:
    """Return the grid among the cells reached, or None if they are text that lines up by chance.

    `others` are the words of the same size that were not reached.
    """
    cells = dict(reached.cells)
    top, _, left, _ = bounds(cells)
    beyond = 0
    for word in others:
        if not reached.holds(word, margin=0.7):
            continue
        rows = top + (word.baseline - reached.top) / reached.down - 0.5
        cols = left + (word.middle - reached.left) / reached.across - 0.5
        row, col = round(rows), round(cols)
        is_level, is_in_step = abs(rows - row) < 0.1, abs(cols - col) < 0.1
        if not (word.is_one_letter and word.text.isalpha()):
            if is_level and reached.holds(word) and _touches(row, col, cells):
                return None  # cells that have run together
        elif not reached.top < word.baseline < reached.bottom:
            beyond += 1
        elif is_level and is_in_step and reached.holds(word) and (row, col) not in cells:
            cells[row, col] = word  # an island of a shape
        elif is_level or reached.holds(word):
            return None  # a letter that does not keep in step
    if beyond > 0.6 * (reached.right - reached.left) / reached.across:
        return None  # a whole row that does not
    cells = _trimmed(cells)
    if cells and (_is_full(cells) or _is_shape(cells, reached.across)):
        return PrintedGrid.of(cells, reached.across, reached.down)
    return None


def _trimmed(cells: PlacedLetters) -> PlacedLetters:
    """Drop the outer rows and columns that are numbers, a title or the start of a list."""
    lone = [letter for letter in cells.values() if letter.is_one_letter]
    usual = sorted(lone, key=lambda letter: letter.size)[len(lone) // 2]
    is_of_numbers = sum(letter.text.isdigit() for letter in cells.values()) > 0.8 * len(cells)

    def is_odd(word: Span) -> bool:
        if word.text.isdigit() and not is_of_numbers:
            return True
        return word.is_one_letter and not word.is_sized_like(usual)

    while cells:
        top, bottom, left, right = bounds(cells)
        if min(bottom - top, right - left) + 1 < LEAST_SIDE:
            break
        for axis, number in ((0, top), (0, bottom), (1, left), (1, right)):
            edge = [word for place, word in cells.items() if place[axis] == number]
            rest = {place: word for place, word in cells.items() if place[axis] != number}
            length = right - left + 1 if axis == 0 else bottom - top + 1
            is_stray = axis == 0 and 2 * len(edge) < length and _is_full(rest)
            if is_stray or 2 * sum(map(is_odd, edge)) > len(edge):
                cells = rest
                break
        else:
            return cells
    return {}


def _is_full(cells: PlacedLetters) -> bool:
    top, bottom, left, right = bounds(cells)
    return len(cells) == (bottom - top + 1) * (right - left + 1)


def _touches(row: int, col: int, cells: PlacedLetters) -> bool:
    return any((row, col + step) in cells for step in (-1, 0, 1))


def _is_shape(cells: PlacedLetters, across: float) -> bool:
    """Tell a shape from a list or a mistyped grid, whose rows start together and end apart."""
    left = bounds(cells)[2]
    if all(col == left or (row, col - 1) in cells for row, col in cells):
        return False
    columns: dict[int, list[float]] = {}
    for (_, col), letter in cells.items():
        columns.setdefault(col, []).append(letter.middle)
    return all(max(middles) - min(middles) < 0.35 * across for middles in columns.values())

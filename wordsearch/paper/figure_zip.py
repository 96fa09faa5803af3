"""A ZIP of every puzzle and key as a figure, with their lists as text, for a layout program."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from wordsearch.core.answers import Handout
from wordsearch.core.jobs import Job
from wordsearch.formats.file_names import file_stem
from wordsearch.paper.drawing import Drawing
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.layout.entries import ListEntry, key_entries, sheet_entries
from wordsearch.paper.layout.figures import draw_figure
from wordsearch.paper.layout.pens import one_line
from wordsearch.paper.page_setup import PageSetup
from wordsearch.paper.svg import outlined_svg_file

_READABLE_FILE = 0o100644 << 16  # as a ZIP states Unix permissions


@dataclass(frozen=True)
class Figure:
    """A puzzle or its key, in each form that goes into the ZIP."""

    name: str  # such as "keys/007-Pets-key"
    drawing: Drawing
    svg: str
    text: str


def figure_zip(handouts: Sequence[Handout], setup: PageSetup, fonts: Fonts) -> Job[bytes]:
    """Return the ZIP with its figures as SVG."""
    file, count = io.BytesIO(), figure_count(handouts)
    with ZipFile(file, "w") as archive:
        for done, figure in enumerate(figures(handouts, setup, fonts)):
            yield done / count
            add_figure(archive, figure)
    return file.getvalue()


def add_figure(archive: ZipFile, figure: Figure, png: bytes | None = None) -> None:
    """Each kind of file has a folder, so that a program can place a whole folder in order."""
    _add_file(archive, f"svg/{figure.name}.svg", figure.svg.encode(), ZIP_DEFLATED)
    # Without the byte order mark, layout programs take UTF-8 for the local code page.
    _add_file(archive, f"text/{figure.name}.txt", figure.text.encode("utf-8-sig"), ZIP_DEFLATED)
    if png:
        _add_file(archive, f"png/{figure.name}.png", png, ZIP_STORED)


def figure_count(handouts: Sequence[Handout]) -> int:
    return len(handouts) + sum(handout.puzzle.solvable for handout in handouts)


def figures(handouts: Sequence[Handout], setup: PageSetup, fonts: Fonts) -> Iterator[Figure]:
    """Draw each puzzle, and its key unless that is to be kept from whoever has the puzzle."""

    def figure(name: str, drawing: Drawing, lines: Iterable[str]) -> Figure:
        text = "".join(f"{line}\n" for line in lines)
        return Figure(name, drawing, outlined_svg_file(drawing, fonts), text)

    digits = max(3, len(str(len(handouts))))
    for number, handout in enumerate(handouts, 1):
        puzzle = handout.puzzle
        title = one_line(puzzle.title) or setup.for_language(puzzle.language).label("title")
        stem = f"{number:0{digits}}-{file_stem(title)}"
        entries = sheet_entries(puzzle, setup) if puzzle.show_list else []
        board = draw_figure(puzzle, None, setup, fonts)
        yield figure(f"puzzles/{stem}", board, [title, "", *map(_line, entries)])
        if puzzle.solvable:
            key = draw_figure(puzzle, handout.key, setup, fonts)
            answers = [title, "", *map(_line, key_entries(puzzle, setup))]
            message = ["", one_line(puzzle.message)] if puzzle.message else []
            yield figure(f"keys/{stem}-key", key, answers + message)


def _line(entry: ListEntry) -> str:
    return f"{entry.number}. {entry.text}" if entry.number else entry.text


def _add_file(archive: ZipFile, path: str, data: bytes, method: int) -> None:
    entry = ZipInfo(path)  # with no date, so that the same puzzles give the same file
    entry.external_attr = _READABLE_FILE
    archive.writestr(entry, data, method)

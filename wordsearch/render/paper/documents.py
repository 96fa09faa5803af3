"""Sheets gathered into pages: a worksheet, a class set or a book, with the keys after them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from wordsearch.core.answers import Handout
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import quoted, shortened
from wordsearch.engine.make.set_refusals import LeftOutOfBook
from wordsearch.engine.solution import Solution
from wordsearch.formats.address import qr_obstacle
from wordsearch.play.game import playable
from wordsearch.render import phrases
from wordsearch.render.html import Child, Html, join, tag
from wordsearch.render.paper.fitting import text_height
from wordsearch.render.paper.page_setup import PAPERS, PageSetup
from wordsearch.render.paper.refusals import NothingToPrint
from wordsearch.render.paper.sheets import LARGE_PRINT, Box, key_sheet, worksheet

# The page's padding in paper.css: across and down.
_LOOSE_MARGINS = (30, 29)
_BOUND_MARGINS = (33, 35)
_KEY_GAP = 8


@dataclass
class Document:
    pages: list[Html] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def without_missing(solution: Solution) -> tuple[Puzzle, list[str]]:
    """Return the puzzle as it can be handed out, and a note on the words that were not found."""
    if not solution.found:
        raise NothingToPrint
    return playable(solution), [] if solution.is_complete else [phrases.omitted_words(solution)]


def worksheets(handouts: Sequence[Handout], setup: PageSetup) -> Job[Document]:
    box, pages, notes = _box(setup, _LOOSE_MARGINS), [], []
    numbers = [_number(n, setup) if len(handouts) > 1 else "" for n in range(1, len(handouts) + 1)]
    for done, (handout, number) in enumerate(zip(handouts, numbers, strict=True)):
        yield done / len(handouts) / 2
        sheet = worksheet(handout, number, setup, box)
        pages.append(_page(sheet.html))
        notes += sheet.notes
    keys = yield from stage(_keys(handouts, numbers, setup, box), 0.5, 1)
    return Document(pages + [_page(key) for key in keys], list(dict.fromkeys(notes)))


def book(title: str, handouts: Sequence[Handout], setup: PageSetup) -> Job[Document]:
    box = _box(setup, _BOUND_MARGINS)
    kept: list[Handout] = []
    numbers, sheets, notes = [], [], []
    for done, handout in enumerate(handouts):
        yield done / len(handouts) / 2
        number = _number(len(kept) + 1, setup)
        try:
            sheet = worksheet(handout, number, setup, box)
        except InputError as error:
            notes.append(str(LeftOutOfBook(handout.puzzle.title, error)))
            continue
        kept.append(handout)
        numbers.append(number)
        sheets.append(sheet.html)
        for note in sheet.notes:
            if note == qr_obstacle(handout.link):  # which is the same for every puzzle
                notes.append(note)
            else:
                name = quoted(handout.puzzle.title)
                notes.append(gettext("{title}: {note}", title=name, note=note))
    keys = yield from stage(_keys(kept, numbers, setup, box), 0.5, 1)
    entries = [(f"{n}. {handout.puzzle.title}", n) for n, handout in enumerate(kept, 1)]
    if keys:
        entries.append((setup.label("answers"), len(kept) + 1))
    contents = _contents(title, entries, setup, box) if kept else []
    pages = [_page(content, folio) for folio, content in enumerate([*contents, *sheets, *keys], 1)]
    return Document(pages, list(dict.fromkeys(notes)))


def standalone(document: Document, title: str, css: str) -> str:
    """Return one HTML file that needs no other."""
    head = tag("meta", charset="utf-8"), tag("title", title), tag("style", Html(css))
    body = tag("body", tag("div", document.pages, class_="pages"))
    return "<!doctype html>\n" + tag("html", tag("head", head), body, lang="en")


def _box(setup: PageSetup, margins: Box) -> Box:
    width, height = PAPERS[setup.paper]
    return width - margins[0], height - margins[1]


def _page(content: Child, folio: int = 0) -> Html:
    if not folio:
        return tag("div", content, class_="page")
    side = "recto" if folio % 2 else "verso"
    return tag("div", content, tag("p", folio, class_="folio"), class_=f"page {side}")


def _number(number: int, setup: PageSetup) -> str:
    return f"{setup.label('number')} {number}"


def _keys(
    handouts: Sequence[Handout], numbers: list[str], setup: PageSetup, box: Box
) -> Job[list[Html]]:
    """Lay out the keys. One that would be too small to read in a quarter gets a page to itself."""
    quarter = (box[0] - _KEY_GAP) / 2, (box[1] - _KEY_GAP) / 2
    keys: list[tuple[bool, Html | None]] = []
    for done, (handout, number) in enumerate(zip(handouts, numbers, strict=True)):
        yield done / len(handouts)
        if setup.keys and handout.puzzle.solvable:
            key = handout.key
            small = key_sheet(key, number, setup, quarter, small=True) if setup.keys == 4 else None
            keys.append((bool(small), small or key_sheet(key, number, setup, box, small=False)))
    pages: list[Html] = []
    for is_small, group in groupby(keys, key=lambda pair: pair[0]):
        run = [key for _, key in group]
        quarters = (tag("div", run[at : at + 4], class_="quarters") for at in range(0, len(run), 4))
        pages += quarters if is_small else map(join, run)
    return pages


def _contents(title: str, entries: list[tuple[str, int]], setup: PageSetup, box: Box) -> list[Html]:
    """Lay out the contents. Each entry comes with its place among the pages that follow them."""
    points, title = LARGE_PRINT if setup.large_print else 12, shortened(title, 120)
    heading = tag("h2", setup.label("contents"), dir="auto", class_="pt18")
    masthead = tag("h2", title, dir="auto", class_="pt24") if title else None
    room = box[1] - 20 - (text_height(title, 24, box[0]) if title else 0)
    groups: list[list[tuple[str, int]]] = []
    left = -math.inf
    for name, place in entries:
        height = text_height(name, points, box[0] - 16) + 1
        if height > left:
            groups.append([])
            left = room
        groups[-1].append((name, place))
        left -= height
    return [
        tag(
            "div",
            None if at else masthead,
            heading,
            tag(
                "ol",
                (
                    tag("li", tag("span", name), tag("i"), place + len(groups), dir="auto")
                    for name, place in group
                ),
                class_="contents",
            ),
            class_=f"leaf pt{points}",
        )
        for at, group in enumerate(groups)
    ]

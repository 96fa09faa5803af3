"""Sheets gathered into pages: a worksheet, a class set or a book, with the keys after them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.wording import quoted, shortened
from wordsearch.engine.make.sets import left_out
from wordsearch.engine.solver import solve
from wordsearch.play.game import Game, playable
from wordsearch.render import phrases
from wordsearch.render.html import Child, Html, join, tag
from wordsearch.render.paper.fitting import text_height
from wordsearch.render.paper.sheets import LARGE_PRINT, Box, answer_key, qr_obstacle, worksheet
from wordsearch.render.paper.style import PAPERS, Style

# The page's padding in paper.css: across and down.
_LOOSE_MARGINS = (30, 29)
_BOUND_MARGINS = (33, 35)
_KEY_GAP = 8


@dataclass
class Document:
    pages: list[Html] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def without_missing(puzzle: Puzzle) -> Job[tuple[Puzzle, list[str]]]:
    """The puzzle as it can be handed out, and a note on the words that were not found."""
    solution = yield from solve(puzzle)
    if not solution.found:
        raise InputError("There is nothing to print: no word was found in the grid.")
    return playable(solution), [] if solution.is_complete else [phrases.omitted_words(solution)]


def worksheets(puzzles: Sequence[Puzzle], style: Style) -> Job[Document]:
    box, document = _box(style, _LOOSE_MARGINS), Document()
    numbers = [
        f"{style.label('number')} {n}" * (len(puzzles) > 1) for n in range(1, len(puzzles) + 1)
    ]
    for done, (puzzle, number) in enumerate(zip(puzzles, numbers, strict=True)):
        yield done / len(puzzles) / 2
        sheet = worksheet(puzzle, number, style, box)
        document.pages.append(_page(sheet.html))
        document.notes += sheet.notes
    keys = yield from stage(_keys(puzzles, numbers, style, box), 0.5, 1)
    return Document(
        document.pages + [_page(key) for key in keys], list(dict.fromkeys(document.notes))
    )


def book(title: str, puzzles: Sequence[Puzzle], style: Style) -> Job[Document]:
    box, kept, numbers, sheets, notes = _box(style, _BOUND_MARGINS), list[Puzzle](), [], [], []
    for done, puzzle in enumerate(puzzles):
        yield done / len(puzzles) / 2
        number = f"{style.label('number')} {len(kept) + 1}"
        try:
            sheet = worksheet(puzzle, number, style, box)
        except InputError as error:
            notes.append(left_out(puzzle.title, error))
            continue
        kept.append(puzzle)
        numbers.append(number)
        sheets.append(sheet.html)
        notes += [
            note if note == qr_obstacle(style.qr_base) else f"{quoted(puzzle.title)}: {note}"
            for note in sheet.notes
        ]
    keys = yield from stage(_keys(kept, numbers, style, box), 0.5, 1)
    entries = [(f"{n}. {puzzle.title}", n) for n, puzzle in enumerate(kept, 1)]
    entries += [(style.label("answers"), len(kept) + 1)] * bool(keys)
    contents = _contents(title, entries, style, box) if kept else []
    pages = [_page(content, folio) for folio, content in enumerate([*contents, *sheets, *keys], 1)]
    return Document(pages, list(dict.fromkeys(notes)))


def standalone(document: Document, title: str, css: str) -> str:
    """One HTML file that needs no other."""
    head = tag("meta", charset="utf-8"), tag("title", title), tag("style", Html(css))
    body = tag("body", tag("div", document.pages, class_="pages"))
    return "<!doctype html>\n" + tag("html", tag("head", head), body, lang="en")


def _box(style: Style, margins: Box) -> Box:
    width, height = PAPERS[style.paper]
    return width - margins[0], height - margins[1]


def _page(content: Child, folio: int = 0) -> Html:
    if not folio:
        return tag("div", content, class_="page")
    side = "recto" if folio % 2 else "verso"
    return tag("div", content, tag("p", folio, class_="folio"), class_=f"page {side}")


def _keys(puzzles: Sequence[Puzzle], numbers: list[str], style: Style, box: Box) -> Job[list[Html]]:
    """Pages of keys. One that would be too small to read in a quarter gets a page to itself."""
    quarter = (box[0] - _KEY_GAP) / 2, (box[1] - _KEY_GAP) / 2
    keys: list[tuple[bool, Html | None]] = []
    for done, (puzzle, number) in enumerate(zip(puzzles, numbers, strict=True)):
        if style.keys and puzzle.solvable:
            job = stage(solve(puzzle), done / len(puzzles), (done + 1) / len(puzzles))
            game = Game((yield from job))
            small = answer_key(game, number, style, quarter, True) if style.keys == 4 else None
            keys.append((bool(small), small or answer_key(game, number, style, box, False)))
    pages: list[Html] = []
    for is_small, group in groupby(keys, key=lambda pair: pair[0]):
        run = [key for _, key in group]
        quarters = (tag("div", run[at : at + 4], class_="quarters") for at in range(0, len(run), 4))
        pages += quarters if is_small else map(join, run)
    return pages


def _contents(title: str, entries: list[tuple[str, int]], style: Style, box: Box) -> list[Html]:
    """Each entry comes with its place among the pages that follow the contents."""
    points, title = LARGE_PRINT if style.large_print else 12, shortened(title, 120)
    heading = tag("h2", style.label("contents"), dir="auto", class_="pt18")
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

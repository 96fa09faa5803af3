"""Puzzles written to standard output, in the format asked for."""

import base64
import re
from argparse import Namespace

from wordsearch.cli.site import built_site, link_address
from wordsearch.cli.sources import notice
from wordsearch.core.answers import Handout
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.solver import solve
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.formats.link import Link, write_link
from wordsearch.formats.puzzle_json import write_json
from wordsearch.formats.puzzle_text import write_csv, write_text
from wordsearch.render.paper import documents
from wordsearch.render.paper.page_setup import PageSetup
from wordsearch.render.paper.picture import board_svg
from wordsearch.render.report import printable


def print_puzzles(puzzles: list[Puzzle], arguments: Namespace) -> None:
    first = puzzles[0]
    match arguments.format:
        case "html":
            setup = _setup(arguments, is_book=False)
            document = finish(documents.worksheets(_handouts(puzzles, arguments), setup))
            _print_pages(document, first.title, setup)
        case "svg":
            print(
                board_svg(first.grid, finish(answer_key(first)).places if arguments.answers else ())
            )
        case "csv":
            print(write_csv(first), end="")
        case "json":
            for puzzle in puzzles:
                print(write_json(finish(solve(puzzle))))
        case "link":
            address = link_address(arguments)
            for puzzle in puzzles:
                print(write_link("play" if puzzle.words else "solve", Link(puzzle), address))
        case _:
            print("\n".join(map(printable, "\n\n".join(map(write_text, puzzles)).splitlines())))


def print_book(title: str, puzzles: list[Puzzle], arguments: Namespace) -> None:
    if arguments.format != "html":
        print_puzzles(puzzles, arguments)
        return
    setup = _setup(arguments, is_book=True)
    document = finish(documents.book(title, _handouts(puzzles, arguments), setup))
    _print_pages(document, title, setup)


def _handouts(puzzles: list[Puzzle], arguments: Namespace) -> list[Handout]:
    base = arguments.base_url or ""
    return finish(prepare_handouts(puzzles, qr_base=base, qr_hints=arguments.qr_hints))


def _setup(arguments: Namespace, is_book: bool) -> PageSetup:
    usual_keys = 4 if is_book else 1
    return PageSetup(
        paper=arguments.paper or ("6x9" if is_book else "a4"),
        name_line=not (is_book or arguments.no_name_line),
        large_print=arguments.large_print,
        keys=usual_keys if arguments.keys is None else arguments.keys,
        labels=dict(arguments.label),
    )


def _print_pages(document: documents.Document, title: str, setup: PageSetup) -> None:
    for note in document.notes:
        notice(note)
    css = (built_site() / "static" / "css" / "paper.css").read_text("utf-8")
    print(
        documents.standalone(document, title or setup.label("title"), _fonts() + css + setup.css())
    )


def _fonts() -> str:
    """Return the site's Latin fonts, with their files inside the style sheet."""
    folder = built_site() / "runtime" / "fonts"

    def embedded(url: re.Match[str]) -> str:
        font = base64.b64encode((folder / url[1]).read_bytes()).decode()
        return f"url(data:font/woff2;base64,{font})"

    faces = re.findall(r"@font-face \{.*?\}", (folder / "fonts.css").read_text(), re.DOTALL)
    wanted = "".join(face for face in faces if "-latin-" in face and "-mono-" not in face)
    return re.sub(r"url\(\./([^)]+)\)", embedded, wanted)

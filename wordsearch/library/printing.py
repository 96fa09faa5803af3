"""Puzzles as pages and pictures. Each writer is imported only when it is needed."""

from collections.abc import Sequence

from wordsearch.core.answers import Handout, known_answers
from wordsearch.core.built_site import load_translations
from wordsearch.core.jobs import finish
from wordsearch.core.message import find_message
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.answer_key import answer_key
from wordsearch.engine.solver import solve
from wordsearch.formats.handouts import prepare_handouts
from wordsearch.library.checked_options import Given
from wordsearch.library.files import File
from wordsearch.library.notes import Note
from wordsearch.library.options import Format
from wordsearch.library.paper_options import fonts_of, page_setup
from wordsearch.paper.layout.books import book
from wordsearch.paper.layout.figures import draw_figure
from wordsearch.paper.layout.worksheets import worksheets
from wordsearch.paper.page_setup import FrontMatter
from wordsearch.paper.printable import without_missing


def paper_file(
    format: Format, puzzles: Sequence[Puzzle], front: FrontMatter | None, given: Given
) -> File:
    """Write a PDF, a web page, an SVG or a ZIP. Pages with `front` matter are a book."""
    for language in {front.language if front else "", *(puzzle.language for puzzle in puzzles)}:
        load_translations(language)
    setup, fonts = page_setup(given, is_book=front is not None), fonts_of(given)
    if format == "svg":
        from wordsearch.paper.svg import svg_file

        key = finish(answer_key(puzzles[0])) if given.get("answers") else None
        return File(format, svg_file(draw_figure(puzzles[0], key, setup, fonts), fonts).encode())

    handouts, remarks = _handouts(puzzles, {} if format == "zip" else given)
    if format == "zip":
        from wordsearch.paper.figure_zip import figure_zip

        return File(format, finish(figure_zip(handouts, setup, fonts)), notes=_notes(remarks))

    job = book(front, handouts, setup, fonts) if front else worksheets(handouts, setup, fonts)
    pages = finish(job)
    if format == "html":
        from wordsearch.paper.html import html_file

        data = html_file(pages, fonts).encode()
    else:
        from wordsearch.paper.pdf import write_pdf

        data = finish(write_pdf(pages, fonts))
    notes = _notes([*remarks, *pages.notes])
    return File(format, data, len(pages.drawings), notes, pages.kdp_problems)


def _handouts(puzzles: Sequence[Puzzle], given: Given) -> tuple[list[Handout], list[str]]:
    """Return the puzzles without what nobody could find in them, and notes that say so."""
    fair, remarks = [], []
    for puzzle in puzzles:
        kept, omitted = (
            (puzzle, []) if _is_as_made(puzzle) else without_missing(finish(solve(puzzle)))
        )
        fair.append(kept)
        remarks += omitted
    address, has_hints = given.get("base_url", ""), given.get("qr_hints", False)
    return finish(prepare_handouts(fair, qr_base=address, qr_hints=has_hints)), remarks


def _is_as_made(puzzle: Puzzle) -> bool:
    """Tell whether the maker's answers and message all still hold, so that no search is needed."""
    answers = known_answers(puzzle)
    has_its_words = bool(puzzle.recipe and answers and all(answers))
    return has_its_words and (not puzzle.message or find_message(puzzle, answers) is not None)


def _notes(remarks: list[str]) -> tuple[Note, ...]:
    return tuple(map(Note, dict.fromkeys(remarks)))

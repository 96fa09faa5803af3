"""`save` and `export`, which a puzzle, a set and a book share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed
from wordsearch.engine.make.sets import check_count
from wordsearch.engine.solver import solve
from wordsearch.formats.puzzle_json import write_json
from wordsearch.formats.puzzle_text import write_csv, write_text
from wordsearch.library.checked_options import Given, checked
from wordsearch.library.files import File, checked_path, format_of, known_format
from wordsearch.library.naming import named
from wordsearch.library.notes import Note, warn_of
from wordsearch.library.options import FilePath, Format, PaperOptions, SaveOptions
from wordsearch.library.refusals import MissingCharacters, OptionError
from wordsearch.library.report import without_controls
from wordsearch.paper import font_refusals
from wordsearch.paper.page_setup import FrontMatter

PAGE_FORMATS = ("pdf", "html")
_PICTURE_OPTIONS = ("style", "early_reader", "grid_lines", "key_style", "font")


class Exportable(ABC):
    """Puzzles that can be written as a file."""

    def save(
        self, path: FilePath, *, format: Format | None = None, **options: Unpack[SaveOptions]
    ) -> None:
        """Write a .pdf, .html, .svg, .zip, .json, .csv or .txt, with the options of `export`.

        `format` is needed only if the path has none of these suffixes.
        """
        file = self._file(format_of(checked_path(path), format), checked(options, SaveOptions))
        warn_of(file.notes, file.kdp_problems)  # first, since a warning may be raised
        file.save(path)

    def export(self, format: Format, **options: Unpack[SaveOptions]) -> File:
        """Return a file without writing it. Its bytes are its `data`.

        paper: "a4", "letter", "6x9", "8x10" or "8.5x11"
        style: "newspaper", "classroom", "large-print" or "plain"
        early_reader, grid_lines: the typeface and the lines, if not as the style has them
        sort_list, capitals, answer_lines, name_line: the list and the heading
        keys: 0, 1, 2, 4 or 6 answer keys to a page; `key_style` is "shaded" or "no-filler"
        labels: other wording, such as {"name": "Nom"}
        font: a font file, for a script that the built-in fonts lack
        base_url: a public copy of the site, for QR codes; `qr_hints` lets players have hints
        answers: mark the words in an SVG
        """
        file = self._file(known_format(format), checked(options, SaveOptions))
        warn_of(file.notes, file.kdp_problems)
        return file

    @abstractmethod
    def _models(self) -> Sequence[Puzzle]:
        """Return the puzzles as the layers below know them."""

    def _as_book(self) -> tuple[FrontMatter | None, Given]:
        """Return a book's front matter, and the paper options that it was made for."""
        return None, {}

    def __str__(self) -> str:
        return _text(self._models()).removesuffix("\n")

    def _file(self, format: Format, given: Given) -> File:
        puzzles = self._models()
        check_count(len(puzzles))  # a slice of a set may be empty
        front, made_for = self._as_book()
        check_format_holds(format, is_several=len(puzzles) > 1)
        if format in (*PAGE_FORMATS, "svg", "zip"):
            from wordsearch.library import printing  # fonts are slow to import

            try:
                file = printing.paper_file(format, puzzles, front, made_for | given)
            except font_refusals.MissingCharacters as error:
                raise MissingCharacters(error.characters, error.has_own_font) from None
        else:
            file = File(format, _written(format, puzzles).encode(errors="replace"))
        usable = _options_for(format, is_book=front is not None)
        if "base_url" not in made_for | given:
            usable.discard("qr_hints")
        unused = no_effect([option for option in given if option not in usable])
        return replace(file, notes=(*unused, *file.notes))


def check_format_holds(format: Format, is_several: bool) -> None:
    """Refuse several puzzles for a format that holds one."""
    if is_several and format in ("svg", "csv"):
        sentence = gettext("The format {format} holds one puzzle.", format=format)
        raise OptionError(sentence, "format", ["pdf", "html", "json", "txt", "zip"])


def no_effect(options: Sequence[str]) -> tuple[Note, ...]:
    """Return a note on the options that were given in vain, if there are any."""
    sentence = ngettext(
        "{options} has no effect on this output.",
        "{options} have no effect on this output.",
        len(options),
        options=listed(list(map(named, options)), len(options)),
    )
    return (Note(sentence),) if options else ()


def _options_for(format: Format, is_book: bool) -> set[str]:
    if format in PAGE_FORMATS:
        return PaperOptions.__annotations__.keys() - {"name_line" if is_book else "type_size"}
    if format == "svg":
        return {*_PICTURE_OPTIONS, "answers"}
    return {*_PICTURE_OPTIONS, "sort_list", "capitals", "labels"} if format == "zip" else set()


def _written(format: Format, puzzles: Sequence[Puzzle]) -> str:
    if format == "csv":
        return write_csv(puzzles[0])
    if format == "json":
        return "".join(write_json(finish(solve(puzzle))) + "\n" for puzzle in puzzles)
    return _text(puzzles)


def _text(puzzles: Sequence[Puzzle]) -> str:
    lines = "\n\n".join(map(write_text, puzzles)).splitlines()
    return "".join(without_controls(line) + "\n" for line in lines)

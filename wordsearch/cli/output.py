"""Where the result goes, and in which format."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from wordsearch.cli.arguments import USUAL_PORT, keywords
from wordsearch.cli.streams import tell
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.library.checked_options import Given
from wordsearch.library.exporting import PAGE_FORMATS, no_effect
from wordsearch.library.files import File, format_of, known_format
from wordsearch.library.notes import Note
from wordsearch.library.options import SaveOptions
from wordsearch.library.puzzle import Puzzle

_BINARY = ("pdf", "zip")


class Destination:
    """A destination, checked before any work is done. `inputs` are the files that are read."""

    def __init__(self, arguments: Namespace, inputs: Iterable[str | Path | None]) -> None:
        self.path: str | None = None if arguments.output == "-" else arguments.output
        self.base_url: str | None = arguments.base_url
        asked = "txt" if arguments.format in ("text", "puzzle", "link") else arguments.format
        if self.path is None:
            self.format = known_format(asked or "txt")
            self._check_standard_output()
        else:
            self.format = format_of(self.path, asked)
            _check_it_is_no_input(self.path, inputs)
        self.options: Given = keywords(arguments, SaveOptions)
        if self.format not in PAGE_FORMATS:  # scripts give it whatever the format
            self.options.pop("base_url", None)

    def text_file(self, text: str) -> File:
        return File("txt", f"{text}\n".encode(errors="replace"), notes=no_effect([*self.options]))

    def links_file(self, puzzles: Sequence[Puzzle]) -> File:
        address = self.base_url or f"http://127.0.0.1:{USUAL_PORT}/"
        file = self.text_file("\n".join(puzzle.link(address) for puzzle in puzzles))
        if self.base_url:
            return file
        only_here = gettext(
            "Without --base-url, the link opens only on this machine, under `wordsearch serve`."
        )
        return replace(file, notes=(*file.notes, Note(only_here)))

    def write(self, file: File, notes: Iterable[Note]) -> None:
        tell([*notes, *file.notes, *file.kdp_problems])
        if self.path is not None:
            file.save(self.path)
        elif self.format in _BINARY:
            sys.stdout.buffer.write(file.data)
        else:
            print(file.data.decode(), end="")

    def _check_standard_output(self) -> None:
        if sys.stdout is None:
            raise InputError(gettext("Standard output is closed, so the result has nowhere to go."))
        if self.format in _BINARY and sys.stdout.isatty():
            raise InputError(
                gettext(
                    "A terminal cannot show this format. Add --output FILE.{suffix}",
                    suffix=self.format,
                )
            )


def _check_it_is_no_input(path: str, inputs: Iterable[str | Path | None]) -> None:
    for name in filter(None, inputs):
        file = 0 if name == "-" else name  # standard input may be redirected from it
        both_exist = os.path.isfile(path) and os.path.isfile(file)
        if both_exist and os.path.samefile(path, file):
            raise InputError(gettext("{file} is the input. Choose another --output.", file=path))

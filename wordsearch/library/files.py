"""A file's format and bytes, and their way to the disk."""

import errno
import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from wordsearch.core.sentences import gettext
from wordsearch.library import checks
from wordsearch.library.naming import named
from wordsearch.library.notes import Note
from wordsearch.library.options import FilePath, Format
from wordsearch.library.refusals import OptionError

MEDIA_TYPES: dict[Format, str] = {
    "pdf": "application/pdf",
    "svg": "image/svg+xml",
    "html": "text/html; charset=utf-8",
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "zip": "application/zip",
}


@dataclass(frozen=True)
class File:
    """What `export` gives: the bytes that `save` would write, and what there is to say of them."""

    format: Format
    data: bytes = field(repr=False)
    pages: int | None = None  # of a PDF or a web page
    notes: tuple[Note, ...] = ()
    kdp_problems: tuple[str, ...] = ()  # why Amazon KDP would refuse a book, with the fixes

    @property
    def media_type(self) -> str:
        """Give the Content-Type to serve it with."""
        return MEDIA_TYPES[self.format]

    def save(self, path: FilePath) -> None:
        """Write the whole file or, if that fails, leave the path as it was."""
        suffix = _suffix_of(checked_path(path))
        if suffix in MEDIA_TYPES and suffix != self.format:
            sentence = gettext(
                "{file} has the suffix of another format than this file’s, which is {format}.",
                file=os.fspath(path),
                format=self.format,
            )
            raise OptionError(sentence, "path", [self.format])
        try:
            _write_whole(Path(path), self.data)
        except OSError as error:  # which may name the temporary file
            raise type(error)(error.errno, error.strerror, os.fspath(path)) from None


def checked_path(path: object) -> FilePath:
    if not isinstance(path, str | os.PathLike):
        sentence = gettext(
            "{value} is not a path. For the bytes, use export(format).data.",
            value=checks.shown(path),
        )
        raise checks.refusal("path", sentence, is_type=True)
    return path


def known_format(name: object) -> Format:
    known: Format = checks.one_of(MEDIA_TYPES)("format", name)
    return known


def format_of(path: FilePath, format: str | None) -> Format:
    """Return the format that is named, or else the suffix's. The two may not disagree."""
    suffix = _suffix_of(path)
    if format is None and suffix not in MEDIA_TYPES:
        sentence = gettext(
            "{file} ends in none of {suffixes}. Use one of those, or give {option}.",
            file=os.fspath(path),
            suffixes=", ".join(f".{known}" for known in MEDIA_TYPES),
            option=named("format"),
        )
        raise OptionError(sentence, "path", MEDIA_TYPES)
    chosen = known_format(suffix if format is None else format)
    if suffix in MEDIA_TYPES and suffix != chosen:
        sentence = gettext(
            "{file} has the suffix of another format than {option} names.",
            file=os.fspath(path),
            option=named("format"),
        )
        raise OptionError(sentence, "format", [suffix])
    return chosen


def _suffix_of(path: FilePath) -> str:
    return Path(path).suffix[1:].lower()


def _write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))  # a symbolic link stays one
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = target.with_name(f".wordsearch-{os.urandom(8).hex()}")
    try:
        temporary.write_bytes(data)
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)

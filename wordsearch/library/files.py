"""A file's bytes, and their way to the disk."""

import errno
import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from wordsearch.library.notes import Note
from wordsearch.library.options import FilePath, Format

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
        try:
            _write_whole(Path(path), self.data)
        except OSError as error:  # which may name the draft
            raise type(error)(error.errno, error.strerror, os.fspath(path)) from None


def _write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))  # a symbolic link stays one
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".wordsearch-{os.urandom(8).hex()}")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)

"""What a file holds, as text for the reader."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Leaf:
    """One page of a PDF, one sheet of a workbook, or the whole of any other file."""

    text: str  # a table has tabs between its cells
    name: str = ""  # a sheet's name, or a page's heading


@dataclass(frozen=True)
class Document:
    leaves: tuple[Leaf, ...]
    guessed_encoding: str = ""  # the code page taken, if a plain file was not Unicode

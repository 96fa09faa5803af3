"""What a file holds, as text for the reader."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from wordsearch.core.jobs import Job


@dataclass(frozen=True)
class Leaf:
    """One page of a document, one sheet of a workbook, one puzzle of a saved set, or a text."""

    text: str  # a table has tabs between its cells
    name: str = ""  # a sheet's name, or a page's heading
    page: int = 0  # a page's or sheet's number, from 1. A page with several grids has a leaf each
    has_grid: bool = False  # letters on a PDF's page stand in rows and columns
    has_photo: bool = False  # a PDF's page has an image that is large enough to be a grid
    language: str = ""  # of its puzzle, if it is a page of ours that names one
    # The later pages of a long PDF have no text or name until `with_leaf_read` has run this.
    read_later: "Callable[[], Job[tuple[Leaf, ...]]] | None" = None


@dataclass(frozen=True)
class Document:
    leaves: tuple[Leaf, ...]
    guessed_encoding: str = ""  # the code page taken, if a plain file was not Unicode


def with_leaf_read(document: Document, index: int) -> Job[Document]:
    """Return the document with the text of the leaf at `index`, which a user has picked.

    A page that was left for later may turn out to be several leaves, or raise a refusal.
    """
    leaves = document.leaves
    read_later = leaves[index].read_later
    if read_later is None:
        return document
    read = yield from read_later()
    return replace(document, leaves=(*leaves[:index], *read, *leaves[index + 1 :]))

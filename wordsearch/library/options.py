"""Every keyword with its type, for editors and type checkers. docs/library.md describes them.

An option that is None is left at its default.
"""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import IO, Literal, TypedDict

from wordsearch.catalogue import Theme

Level = Literal["easy", "medium", "classic", "hard"]
RuleName = Literal["four", "eight", "snake", "boggle"]
DirectionName = Literal["LR", "RL", "TD", "BU", "DR", "DL", "UR", "UL"]
Shape = Literal[
    "circle", "heart", "star", "diamond", "triangle", "cross", "hexagon", "ring", "house", "tree"
]
GridSize = int | tuple[int, int] | Literal["auto", "smallest"]
ColumnRole = Literal["word", "clue", "title", "setting", "nothing"]
LineRole = Literal["title", "word", "clue", "row", "setting", "nothing"]
Phrases = Literal["whole", "split"]
Clues = Literal["picture", "picture-and-word", "picture-and-translation", "translation"]
ListsWay = Literal["down", "across"]

Format = Literal["pdf", "svg", "html", "json", "csv", "txt", "zip"]
Paper = Literal["a4", "letter", "6x9", "8x10", "8.5x11"]
StyleName = Literal["newspaper", "classroom", "large-print", "plain"]
KeyStyleName = Literal["shaded", "no-filler"]

FilePath = str | PathLike[str]
Source = FilePath | bytes | IO[bytes] | IO[str]  # a str may also be a link, or the text itself
Words = Iterable[str] | Mapping[str, str | None] | Theme | Source


class ReadOptions(TypedDict, total=False):
    """How to read a text or a file."""

    encoding: str | None
    page: int | str | None
    columns: Sequence[ColumnRole] | None
    lines: Mapping[int, LineRole] | None
    phrases: Phrases | None


class SolveOptions(ReadOptions, total=False):
    language: str | None
    rule: RuleName | None
    min_length: int | None
    every_cell: bool | None
    keep: Sequence[str] | None
    reject: Sequence[str] | None
    reveal: int | None


class GridOptions(ReadOptions, total=False):
    """How to make a grid, apart from its level."""

    language: str | None
    size: GridSize | None
    rule: RuleName | None
    shape: Shape | None
    message: str | None
    allow_filler: bool | None
    title: str | None
    pick: int | None
    lower_case: bool | None
    remove_accents: bool | None
    remove_articles: bool | None
    seed: int | None


class ThreeLevelsOptions(GridOptions, total=False):
    theme: str | None
    pictures: str | None
    clues: Clues | None
    clue_language: str | None


class KindOptions(TypedDict, total=False):
    every_cell: bool | None
    spanning: bool | None


class MakeOptions(ThreeLevelsOptions, KindOptions, total=False):
    level: Level | None
    directions: Sequence[DirectionName] | None


class PaperOptions(TypedDict, total=False):
    """How pages look."""

    paper: Paper | None
    style: StyleName | None
    early_reader: bool | None
    grid_lines: bool | None
    sort_list: bool | None
    capitals: bool | None
    answer_lines: bool | None
    name_line: bool | None
    keys: Literal[0, 1, 2, 4, 6] | None
    key_style: KeyStyleName | None
    type_size: int | None
    labels: Mapping[str, str] | None
    font: FilePath | bytes | None
    base_url: str | None
    qr_hints: bool | None


class SaveOptions(PaperOptions, total=False):
    answers: bool | None


class FrontOptions(TypedDict, total=False):
    """What stands before a book's first puzzle, beside its title."""

    subtitle: str | None
    author: str | None
    year: int | None
    copyright: str | None
    instructions: str | None
    contents: bool | None


class BookOptions(GridOptions, KindOptions, PaperOptions, FrontOptions, total=False):
    level: Level | Literal["rising"] | None
    directions: Sequence[DirectionName] | None
    lists: ListsWay | None

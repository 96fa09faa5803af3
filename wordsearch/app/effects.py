"""What an action asks of the browser, once the new state has been drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.link import Link, write_link


class Output(StrEnum):
    """What Print can turn its pages into."""

    PAPER = "paper"
    PDF = "pdf"
    FIGURES = "figures"


class Effect:
    """The base of every request. web/effects.py carries them out."""


@dataclass(frozen=True)
class Go(Effect):
    address: str  # such as "#/play"


@dataclass(frozen=True)
class Redirect(Effect):
    """Goes to an address in place of this one, so that Back passes over this one."""

    address: str


@dataclass(frozen=True)
class Stay(Effect):
    """Gives this step of the browser's history a new address, and the puzzle that it reopens."""

    address: str
    puzzle_id: str


@dataclass(frozen=True)
class Focus(Effect):
    id: str
    select_all: bool = False


@dataclass(frozen=True)
class ReturnToBookmark(Effect):
    """Scrolls and focuses as at the last click at this address, unless the menu has led here."""


@dataclass(frozen=True)
class EditLine(Effect):
    """Focuses a code editor, with the caret at the end of a line. Lines count from 1."""

    id: str
    line: int


@dataclass(frozen=True)
class Reveal(Effect):
    """Scrolls just far enough to show an element: the window, or only the box with id `within`."""

    id: str
    within: str = ""


@dataclass(frozen=True)
class RevealAny(Effect):
    """Scrolls the box with id `box` to the first of these children, unless one of them shows."""

    box: str
    children: tuple[int, ...]


@dataclass(frozen=True)
class RevealCell(Effect):
    """Scrolls a board's own frame to a cell and, with `in_window`, the window too."""

    board: str
    cell: int
    in_window: bool = False


@dataclass(frozen=True)
class PrepareBoard(Effect):
    """Gives a board its usual size, and readies it for fingers that drag on it."""

    board: str


@dataclass(frozen=True)
class ZoomBoard(Effect):
    """Zooms about the middle of a board's frame: out only until its width fits, in up to `most`."""

    board: str
    factor: float
    most: float


@dataclass(frozen=True)
class ScrollBoard(Effect):
    board: str
    right: float  # pixels
    down: float


@dataclass(frozen=True)
class ScrollNearEdge(Effect):
    """Scrolls a board a little if this point in the window is near or past its frame's edge."""

    board: str
    x: float
    y: float


@dataclass(frozen=True)
class FlyFromBoard(Effect):
    """Flies each `.flying` part of an element to its place, from a point on a board."""

    board: str
    id: str
    starts: tuple[tuple[float, float], ...]  # across and down, each from 0 to 1


@dataclass(frozen=True)
class RippleCells(Effect):
    """Makes some cells of a board swell, one after another."""

    board: str
    cells: tuple[int, ...]


@dataclass(frozen=True)
class FocusBoard(Effect):
    board: str


@dataclass(frozen=True)
class PlayNotes(Effect):
    """Chimes, one note after another."""

    pitches: tuple[float, ...]  # hertz
    volume: float  # from 0 to 1


@dataclass(frozen=True)
class Vibrate(Effect):
    pattern: tuple[int, ...]  # milliseconds, on and off in turn


@dataclass(frozen=True)
class Announce(Effect):
    """Says something to a screen reader."""

    text: str


@dataclass(frozen=True)
class OpenShare(Effect):
    """Offers a puzzle to play, a page as it is shown, or both. `leftover` may be a message."""

    to_play: Puzzle | None = None
    as_shown: tuple[str, Link] | None = None
    play_note: str = ""
    leftover: str = ""
    boast: str = ""
    hides_list: bool = False  # at first; the user may choose to show it


@dataclass(frozen=True)
class OpenSave(Effect):
    puzzle: Puzzle
    has_hidden_words: bool = False  # by hint mode


@dataclass(frozen=True)
class ShowDialog(Effect):
    """Lays a dialog over the page: the one with this id, or else the one that asks."""

    id: str = ""


@dataclass(frozen=True)
class CloseDialog(Effect):
    """Closes the dialog with this id, or else the one that asks."""

    id: str = ""


@dataclass(frozen=True)
class CopyText(Effect):
    """Copies, and then applies one of two actions. It must come straight from a click."""

    text: str
    done: Callable[[Any], Any]
    refused: Callable[[Any], Any]
    html: str = ""  # the same, for programs that take formatted text


@dataclass(frozen=True)
class SendLink(Effect):
    """Opens the device's own list of ways to share. It must come straight from a click."""

    text: str
    link: str


@dataclass(frozen=True)
class Download(Effect):
    name: str
    content: str | bytes
    media_type: str


@dataclass(frozen=True)
class SetTitle(Effect):
    """Names the browser's tab, and so the PDF that is saved from it."""

    text: str


@dataclass(frozen=True)
class UsePaper(Effect):
    """Gives the document the rules that show and print pages of one size."""

    css: str


@dataclass(frozen=True)
class DropPaper(Effect):
    """Leaves the size of paper to the browser again."""


@dataclass(frozen=True)
class OpenPrintDialog(Effect):
    """Opens the browser's own dialog for printing."""


def hand_over(page: str, link: Link) -> Go:
    """Open a puzzle on another page. As a link, it leaves that page's own puzzle alone."""
    return Go(write_link(page, link))


def hand_over_for(output: Output, puzzle: Puzzle) -> tuple[Go, Stay]:
    """Open a puzzle on Print, and have it printed or downloaded there without another click."""
    going = hand_over("print", Link(puzzle))
    return going, Stay(going.address, output)

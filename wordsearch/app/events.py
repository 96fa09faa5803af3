"""What the user does, as values. A view names an action for an event with these handlers:

    on_click(state)             on_point(state)          the pointer or the focus arrives
    on_input(state, value)      on_leave(state)          it leaves
    on_toggle(state, is_open)   on_pointer(state, Pointer)
    on_file(state, File)        on_key(state, Key)
    on_drop(state, File)        on_paste(state, Paste)

An event goes to the nearest handler around its element; keys, pastes and drops from outside the
page go to the page's root. A handler that returns None passes the event on, outwards and at last to
the browser.
"""

from dataclasses import dataclass
from typing import Any, Literal

from wordsearch.documents.document import Document


@dataclass(frozen=True, eq=False)
class File:
    """A file that the user picked, dropped or pasted. Only a task's host can read it."""

    name: str
    is_photo: bool
    handle: Any


@dataclass(frozen=True)
class Opening:
    """A file to be read, and how."""

    file: File
    box: str = ""  # the draft's field on whose text box it was dropped
    encoding: str | None = None  # the user's choice or, once it has been read, our guess
    page: str = ""  # likewise
    document: Document | None = None  # once it has been read


@dataclass(frozen=True)
class Key:
    name: str  # as browsers name it: "z", "Enter", "ArrowUp"
    command: bool = False  # Ctrl, or ⌘ on a Mac
    shift: bool = False
    alt: bool = False
    target: Literal["text", "draft", "select", "button", ""] = ""  # "draft": a draft's text box

    @property
    def is_plain(self) -> bool:
        return not (self.command or self.alt)

    @property
    def is_print(self) -> bool:
        return self.command and not (self.alt or self.shift) and self.name.lower() == "p"

    @property
    def history_step(self) -> Literal["undo", "redo"] | None:
        """Read Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y. A box that is no part of a draft has its own."""
        if not self.command or self.alt or self.target == "text":
            return None
        if self.name.lower() == "z":
            return "redo" if self.shift else "undo"
        return "redo" if self.name.lower() == "y" else None


@dataclass(frozen=True)
class Paste:
    text: str
    file: File | None = None


@dataclass(frozen=True)
class Pointer:
    """A mouse, pen or finger over an element. With `data-grabs`, a drag stays with that element."""

    phase: Literal["down", "move", "up", "cancel"]
    across: float  # from 0 at the element's left edge to 1 at its right; it may lie outside
    down: float  # from 0 at the top to 1 at the bottom
    id: int = 0
    x: float = 0  # pixels in the window
    y: float = 0

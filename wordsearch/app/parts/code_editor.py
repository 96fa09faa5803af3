"""A box for Python code. It is a plain text box until the browser has fetched the editor."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordsearch.app.markup import Node, el
from wordsearch.core.sentences import gettext

_USUAL_INDENT = "    "
_FIRST_BLOCK = re.compile(r"^([ \t]*)(?:class|def) .*:[ \t]*\n(?:[ \t]*\n)*\1( +|\t+)\S", re.M)


@dataclass(frozen=True)
class CodeDisplay:
    """A widget: all that the editor shows besides its text. Lines count from 1, and 0 is none."""

    running_line: int
    waiting_lines: tuple[int, ...]  # of the calls that wait for the running one
    trouble_line: int
    indent: str  # what Tab adds
    hint: str

    @property
    def marks(self) -> list[tuple[int, str]]:
        """Give each marked line, from the top down, with the CSS class of its weightiest mark."""
        marks = dict.fromkeys(self.waiting_lines, "waiting")
        marks |= {self.running_line: "running", self.trouble_line: "trouble"}
        return sorted(mark for mark in marks.items() if mark[0] > 0)

    @property
    def line_in_view(self) -> int:
        return self.running_line or self.trouble_line


def code_editor(
    id: str,
    text: str,
    *,
    label: str,
    on_input: Callable[..., Any],
    running_line: int = 0,
    waiting_lines: tuple[int, ...] = (),
    trouble_line: int = 0,
) -> Node:
    """Give a box for the draft's field that is named `id`.

    Its frame has the id `{id}-editor` and the class `code-editor`, to which a page gives a height.
    """
    hint = gettext("Tab indents. Escape, then Tab, leaves the editor.")
    box = el(
        "textarea",
        widget=CodeDisplay(running_line, waiting_lines, trouble_line, indent_of(text), hint),
        id=id,
        value=text,
        on_input=on_input,
        data_field=id.replace("-", "_"),
        aria_label=label,
        placeholder=gettext("Paste or type your solution here."),
        wrap="off",
        spellcheck="false",
        autocapitalize="off",
        autocomplete="off",
        autocorrect="off",
    )
    return el("div", box, id=f"{id}-editor", class_="code-editor", dir="ltr")


def indent_of(code: str) -> str:
    """Give one level of the code's own indentation, since Python refuses a mixture."""
    block = _FIRST_BLOCK.search(code)
    return block[2] if block else _USUAL_INDENT

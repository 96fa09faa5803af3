"""A font file of the user's, for scripts that our fonts lack. It is kept until the tab closes."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app.effects import Focus
from wordsearch.app.events import File
from wordsearch.app.markup import Node, el
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.print.orders import OwnFont
from wordsearch.app.pages.print.state import PrintState
from wordsearch.app.paper_fonts import load_own_font
from wordsearch.app.parts.controls import button, file_button, row, stack
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import quoted


def choose_font(state: PrintState, file: File) -> PrintState:
    return replace(state, font_file=file, notice="", failed=None)


def remove_font(state: PrintState) -> Step[PrintState]:
    return Step(replace(state, own_font=None), Focus("download"))


def font_tasks(state: PrintState) -> Iterator[Task]:
    if state.font_file:
        yield Task(_read_font, (state.font_file,), bar="busy")


async def _read_font(host: Host, file: File) -> Action[PrintState]:
    await host.load_archive("paper")
    from wordsearch.paper.font_refusals import FontTooLarge
    from wordsearch.paper.own_font import FONT_MEGABYTES, MOST_FONT_BYTES

    data = await host.read_bytes(file, MOST_FONT_BYTES)
    if data is None:
        raise FontTooLarge(FONT_MEGABYTES)
    await load_own_font(host, data)
    font = OwnFont(file.name, data)
    return lambda state: Step(replace(state, font_file=None, own_font=font), Focus("download"))


def font_notes(state: PrintState) -> list[Node]:
    """Offer a font for characters that have none, and name the one that is in use."""
    missing = state.missing_characters
    picker = file_button(
        gettext("Choose a font file"), choose_font, id="font-file", accept=".ttf,.otf,.ttc"
    )
    name = quoted(state.own_font.name) if state.own_font else ""
    return [
        stack(
            el("p", missing, id="missing", role="status"),
            picker,
            class_="notice",
            hidden=not missing,
        ),
        row(
            el("span", gettext("Your font: {name}", name=name), class_="grow"),
            button(gettext("Remove"), remove_font, id="remove-font", class_="link"),
            id="own-font",
            class_="note",
            hidden=not name,
        ),
    ]

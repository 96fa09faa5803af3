"""A file that the user picks or drops on an editing page, with a say in how it is read."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import Any

from wordsearch.app import editing
from wordsearch.app.editing import E, Editing, OpenedFile
from wordsearch.app.events import File, Opening
from wordsearch.app.markup import Node
from wordsearch.app.page import Host, Task
from wordsearch.app.parts.file_choices import file_choices
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import T
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import shortened
from wordsearch.documents.excerpt import Wanted, excerpt_of
from wordsearch.formats.link import is_link, read_link

# Reads a file's text, given the box that it was dropped on, and gives the action that takes it in.
TextReader = Callable[[Host, str, str], Awaitable[Callable[[E], E]]]


class OnlyToPlay(InputError):
    def __str__(self) -> str:
        return gettext("This link is only for playing. Put it in the browser’s address bar.")


def refuse_game_link(text: str) -> None:
    """Refuse a link whose sender has switched Solve off, wherever it would show its answers."""
    if is_link(text) and not read_link(text).puzzle.solvable:
        raise OnlyToPlay


def opening_tasks(state: E, read: TextReader[E], wanted: Wanted = Wanted.PUZZLE) -> Iterator[Task]:
    if state.opening and not state.opening.file.is_photo:
        yield Task(_open, (state.opening, read, wanted), bar="busy", refused=editing.refused)
    elif state.opening:
        yield Task(_refuse_photo, (state.opening,))


def file_note(state: Editing[Any]) -> Node | None:
    """Offer a file's other pages and encodings while what it gave is on show."""
    history = state.history
    if state.opening and any(one.opening.file is state.opening.file for one in state.opened):
        return file_choices(state.opening, _reopen)  # the menu must not jump back meanwhile
    for opened in reversed(state.opened):  # after Undo, it is an earlier one
        if opened.puzzle_id == history.present.id and opened.step <= len(history.past):
            return file_choices(opened.opening, _reopen)
    return None


def photo_refusal(file: File) -> str:
    return gettext(
        "{file} is a picture. The Solve page can read a puzzle from one.",
        file=shortened(file.name),
    )


async def read_opening(
    host: Host, opening: Opening, wanted: Wanted, read: Callable[[str], Awaitable[T]]
) -> tuple[Opening, T | InputError]:
    """Give the opening with the choices that were taken, and what `read` makes of the file's text.

    A refusal is returned and not raised, since another page or encoding may still do.
    """
    try:
        document = opening.document or await host.read_document(opening.file, opening.encoding)
        encoding = opening.encoding or document.guessed_encoding
        opening = replace(opening, document=document, encoding=encoding)
        excerpt = await host.run(excerpt_of(document, wanted, opening.page))
        opening = replace(opening, document=excerpt.document, page=excerpt.page)
        return opening, await read(excerpt.text)
    except InputError as refusal:
        return opening, refusal


async def _open(
    host: Host, opening: Opening, read: TextReader[E], wanted: Wanted
) -> Callable[[E], E]:
    async def read_text(text: str) -> Callable[[E], E]:
        refuse_game_link(text)
        return await read(host, text, opening.box)

    wanted = Wanted.WORDS if opening.box == "words" else wanted
    taken, outcome = await read_opening(host, opening, wanted, read_text)
    if isinstance(outcome, InputError):
        return lambda state: _with_opened(editing.refused(state, str(outcome)), taken)
    return lambda state: _with_opened(outcome(state), taken)


def _with_opened(state: E, opening: Opening) -> E:
    step = len(state.history.past)
    earlier = [one for one in state.opened if one.opening.file is opening.file and one.step < step]
    latest = OpenedFile(opening, state.history.present.id, step)
    return replace(state, opening=None, opened=(*earlier, latest))


async def _refuse_photo(_: Host, opening: Opening) -> Callable[[E], E]:
    return lambda state: editing.refused(state, photo_refusal(opening.file))


def _reopen(state: E, opening: Opening) -> E:
    return replace(state, opening=opening, notice="")

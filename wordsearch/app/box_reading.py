"""The task that reads a box of lists with the user's choices, for Make and the book."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from wordsearch.app.opening import refuse_game_link
from wordsearch.app.page import Action, Host
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job
from wordsearch.reader.account import Choices

T = TypeVar("T")

TYPING_PAUSE = 0.15  # seconds


@dataclass(frozen=True)
class BoxRead(Generic[T]):
    """What a box's text held, or why it could not be read."""

    text: str
    choices: Choices
    contents: T | None = None
    refusal: str = ""

    def is_of(self, text: str, choices: Choices) -> bool:
        return (self.text, self.choices) == (text, choices)


async def read_box(
    host: Host,
    reader: Callable[[str, Choices], Job[T]],
    text: str,
    choices: Choices,
    is_typing: bool,
) -> Action[Any]:
    """Read a text, once the typing has paused, into the `last_read` of the page's state."""
    if is_typing:
        await host.sleep(TYPING_PAUSE)
    try:
        refuse_game_link(text)
        read = BoxRead(text, choices, await host.run(reader(text, choices), 0, 0))
    except InputError as refusal:
        read = BoxRead(text, choices, refusal=str(refusal))
    return lambda state: replace(state, last_read=read)


def text_for_box(file_text: str) -> str:
    """Give a file's text as a browser's box would hand it back, so that a key is a small edit."""
    return file_text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

"""The task that reads a box of lists with the user's choices, for Make and the book."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from wordsearch.app.opening import refuse_game_link
from wordsearch.app.page import Host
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
    host: Host, reader: Callable[[str, Choices], Job[T]], text: str, choices: Choices
) -> BoxRead[T]:
    try:
        refuse_game_link(text)
        return BoxRead(text, choices, await host.run(reader(text, choices), 0, 0))
    except InputError as refusal:
        return BoxRead(text, choices, refusal=str(refusal))


def text_for_box(file_text: str) -> str:
    """Give a file's text as a browser's box would hand it back, so that a key is a small edit."""
    return file_text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

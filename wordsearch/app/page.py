"""What a page is: a frozen state, actions that update it, a view, and the tasks that it wants."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from wordsearch.app.effects import Effect
from wordsearch.app.events import File
from wordsearch.app.keeping.store import Store
from wordsearch.app.markup import Node
from wordsearch.core.jobs import Runner
from wordsearch.core.puzzle import Puzzle
from wordsearch.documents.document import Document
from wordsearch.formats.link import Link

if TYPE_CHECKING:
    from wordsearch.app.sandbox import Sandbox
    from wordsearch.vision.adapters import Photo, Recogniser

S = TypeVar("S")

OFFENSIVE_WORDS = "data/offensive.txt"  # a file of the site, which the maker needs


class Step(Generic[S]):
    """A new state, with what the browser is to do once it is drawn."""

    def __init__(self, state: S, *effects: Effect | None) -> None:
        self.state = state
        self.effects = [effect for effect in effects if effect]


Action = Callable[[S], S | Step[S] | None]


def update(state: S, action: Action[S]) -> Step[S] | None:
    """Apply an action, which is a pure function of the state. None means that it did not apply."""
    result = action(state)
    return result if result is None or isinstance(result, Step) else Step(result)


class OpenFigure(Protocol):
    def pixels(self, top: int, bottom: int) -> bytes:
        """Draw these rows on white, and give each pixel's red, green, blue and opacity."""


class Host(Runner, Protocol):
    """All that a task may ask of the world. The browser is one host, and the tests have another."""

    @property
    def store(self) -> Store: ...

    def send(self, action: Action[Any]) -> None:
        """Update the page before the task is over."""

    def now(self) -> float:
        """Give the Unix time."""

    def utc_offset(self) -> float:
        """Give the seconds by which the user's own clock is ahead of UTC."""

    def can_vibrate(self) -> bool: ...

    def window_size(self) -> tuple[float, float]:
        """Give the window's width and height, in CSS pixels."""

    def end_early_play(self) -> str:
        """Stop and clear the board of static/early.js, and give its report as JSON."""

    async def sleep(self, seconds: float) -> None: ...

    async def fetch_text(self, path: str) -> str:
        """Give a file of the site itself."""

    async def fetch_bytes(self, path: str) -> bytes: ...

    async def load_archive(self, name: str) -> None:
        """Fetch modules that are not needed at start-up, so that they can be imported."""

    async def add_font(self, family: str, data: bytes) -> bool:
        """Let the page draw with a font from now on. False means that the browser refused it."""

    async def read_document(self, file: File, encoding: str | None = None) -> Document:
        """Give what a file holds, as text. `encoding` is for one that is plain text."""

    async def open_photo(self, file: File) -> "Photo": ...

    async def open_svg(self, svg: str, columns: int, rows: int) -> OpenFigure:
        """Make a figure ready to be drawn at a size in pixels."""

    def recogniser(self) -> "Recogniser": ...

    def sandbox(self) -> "Sandbox": ...

    async def keep_large_text(self, key: str, text: str) -> bool:
        """Keep text that is too large for the store. False means that the browser refused."""

    async def large_text(self, key: str) -> str | None: ...

    async def read_bytes(self, file: File, most: int) -> bytes | None:
        """Give a file as it is, or None if it has more than `most` bytes."""

    async def is_storage_persistent(self, ask: bool = False) -> bool:
        """Tell whether the browser has agreed not to clear the store when it is short of space."""

    def written_date(self, moment: float) -> str:
        """Write the day of a Unix time as the user does, in their time zone."""

    def written_time(self, moment: float) -> str:
        """Write its hour and minute in the same way."""


@dataclass(frozen=True)
class Task:
    """Slow work, `await work(host, *args)`, whose result is an action or None.

    It runs once, and is dropped as soon as the state no longer asks for an equal task.
    """

    work: Callable[..., Awaitable[Action[Any] | None]]
    args: tuple[Any, ...] = ()
    bar: str = field(default="", compare=False)  # the id of the bar that shows its progress
    # Takes the state and the words of a refusal, in place of the page's own `refused`.
    refused: Callable[[Any, str], Any] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Visit:
    """How a page has come into view."""

    store: Store
    address: str = ""  # from the "#" on
    link: Link | None = None
    puzzle_id: str = ""  # of My puzzles, if the address or this step of the history names one
    token: str = "a"  # random, and so a source of ids that no other visit uses
    is_typing: bool = False  # whether the user began to type while Python loaded
    is_hidden: bool = False  # whether the tab is out of sight
    language: str = "en"
    site: str = ""  # the address at which links point
    can_send: bool = False  # whether the device has its own list of ways to share


def _no_tasks(_: object) -> Iterable[Task]:
    return ()


def _unchanged(state: S, *_: object) -> S:
    return state


def _no_effects(*_: object) -> Iterable[Effect]:
    return ()


@dataclass(frozen=True)
class Page(Generic[S]):
    blank: S  # its view is built into the site, and shows until Python is up
    view: Callable[[S], Node]
    enter: Callable[[S, Visit], S | Step[S]]
    refused: Callable[[S, str], S | Step[S]]  # an action or a task raised an InputError
    tasks: Callable[[S], Iterable[Task]] = _no_tasks
    # Writes to the store what the user's action has changed between two states.
    save: Callable[[S, S, Store], Iterable[Effect]] = _no_effects
    # Another tab has written the value with this key, or with no key has cleared them all.
    catch_up: Callable[[S, str, Store], S | Step[S]] = _unchanged
    # The tab has gone out of sight, perhaps for good, or has come back.
    set_hidden: Callable[[S, bool], S | Step[S]] = _unchanged
    leave: Callable[[S], S | Step[S]] = _unchanged
    # The puzzle whose worksheet the browser's own Print command gives in place of the page.
    printable: Callable[[S], Puzzle | None] | None = None
    printed: Action[S] = _unchanged  # that command has been given

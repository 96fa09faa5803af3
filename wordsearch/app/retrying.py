"""Keeps trying a download that goes on in the background, where nobody can press Try again.

It does not wait for the browser's event "online", which may come before the connection works, and
never comes if it was the server that failed.
"""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from wordsearch.core.errors import InputError

T = TypeVar("T")

_FIRST_WAIT, _LONGEST_WAIT = 2, 10  # seconds between tries


async def until_it_loads(
    load: Callable[[], Awaitable[T]],
    sleep: Callable[[float], Awaitable[None]],
    on_failure: Callable[[], None] = lambda: None,
) -> T:
    """Call `load` until it raises no `InputError`, waiting a little longer each time."""
    wait = _FIRST_WAIT
    while True:
        try:
            return await load()
        except InputError:
            on_failure()
        await sleep(wait)
        wait = min(2 * wait, _LONGEST_WAIT)

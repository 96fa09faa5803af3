"""Runs jobs in slices, so that the page keeps answering."""

import asyncio
import time
from collections import deque
from typing import cast

from wordsearch.core.jobs import Job, T
from wordsearch.web.dom import Element, Event, create_proxy, window

_SLICE = 0.016  # seconds of work between chances for the browser to draw


class _Turns:
    """Waits for the browser's next task.

    Not `asyncio.sleep(0)`: when two tasks do that in turn, Pyodide's messages multiply and starve
    the page. Not a timer, which a hidden tab slows to one a second.
    """

    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._wake)

    async def wait(self) -> None:
        self._waiting.append(asyncio.get_running_loop().create_future())
        self._channel.port2.postMessage(0)
        await self._waiting[-1]

    def _wake(self, _: Event) -> None:
        if not (future := self._waiting.popleft()).done():
            future.set_result(None)


_TURNS = _Turns()


class SlicedRunner:
    """A `core.jobs.Runner` in the browser, which moves a progress bar if it is given one."""

    def __init__(self, bar: Element = None) -> None:
        self._bar = bar
        self._slice_end = time.perf_counter() + _SLICE
        self.show_progress(0)

    async def run(self, job: Job[T], start: float = 0, end: float = 1) -> T:
        try:
            while True:
                done = next(job)
                if time.perf_counter() > self._slice_end:
                    self.show_progress(start + (end - start) * done)
                    await self.pause()
        except StopIteration as stop:
            return cast(T, stop.value)

    async def pause(self) -> None:
        await _TURNS.wait()
        self._slice_end = time.perf_counter() + _SLICE

    def show_progress(self, done: float) -> None:
        if self._bar:
            self._bar.value = done

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._slice_end = time.perf_counter() + _SLICE

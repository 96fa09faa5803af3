"""Long work as a generator that yields how far it is, from 0 to 1, and returns its result.

The page runs a job in slices between frames and can drop it; everything else calls `finish`.
A job should yield at least every few milliseconds.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Protocol, TypeVar, cast

T = TypeVar("T")
Job = Generator[float, None, T]


class Runner(Protocol):
    """Runs jobs for an async task, and keeps the page answering meanwhile."""

    async def run(self, job: Job[T], start: float = 0, end: float = 1) -> T:
        """Run a job as the stretch of the task from `start` to `end`."""

    async def pause(self) -> None:
        """Let the browser draw and take input."""

    def show_progress(self, done: float) -> None:
        """Show how far the task is, from 0 to 1."""


def finish(job: Job[T]) -> T:
    """Run a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return cast(T, stop.value)


def stage(job: Job[T], start: float, end: float) -> Job[T]:
    """Run a job as the stretch from `start` to `end` of a larger one."""
    try:
        while True:
            yield start + (end - start) * next(job)
    except StopIteration as stop:
        return cast(T, stop.value)


def with_progress(job: Job[T], progress: Callable[[], float]) -> Job[T]:
    """Run a job, and report another measure of progress in place of its own."""
    try:
        while True:
            next(job)
            yield progress()
    except StopIteration as stop:
        return cast(T, stop.value)


def batches(items: Sequence[T], size: int) -> Iterator[tuple[float, Sequence[T]]]:
    """Yield slices of `items`, each with the share that comes before it."""
    for start in range(0, len(items), size):
        yield start / len(items), items[start : start + size]

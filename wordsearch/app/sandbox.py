"""The place where a student's code runs, as a page's task sees it."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Answer:
    text: str  # "" if the sandbox was ended, or has died
    note: str = ""  # the last that it sent while it worked
    is_late: bool = False  # it was ended because its time was up


class Sandbox(Protocol):
    """A second Python, with no storage and no network, that `student/worker/serving.py` runs in."""

    async def start(self) -> None:
        """Wait until it is up. A refusal is raised if it cannot be fetched or started."""

    async def ask(self, request: str, seconds: float) -> Answer:
        """Start it if need be, and give it `seconds` to answer. Dropping the task ends it."""

"""A page at work: it takes actions, has each new state drawn, and runs that state's tasks."""

import asyncio
from collections.abc import Callable
from typing import Any, Generic, Protocol

from wordsearch.app.effects import Effect
from wordsearch.app.keeping.store import Store
from wordsearch.app.markup import Node
from wordsearch.app.page import Action, Host, Page, S, Task, Visit, update
from wordsearch.app.paper_wording import wording_tasks
from wordsearch.core.errors import InputError


class Screen(Protocol):
    """Where a page shows: the browser's document, or a stand-in in the tests."""

    def draw(self, view: Node) -> None: ...

    def perform(self, effect: Effect) -> None: ...

    def host_for(self, task: Task, send: Callable[[Action[Any]], object]) -> Host: ...

    def report(self, fault: Exception) -> None:
        """Tell the user of a fault of ours, which must not look like a page still at work."""


class RunningPage(Generic[S]):
    def __init__(self, page: Page[S], screen: Screen, store: Store) -> None:
        self.page, self.state = page, page.blank
        self._screen, self._store = screen, store
        self._tasks: list[tuple[Task, asyncio.Task[None]]] = []
        self._viewed: tuple[S, Node] | None = None
        self.is_in_view = False

    def view(self) -> Node:
        if self._viewed is None or self._viewed[0] is not self.state:
            self._viewed = self.state, self.page.view(self.state)
        return self._viewed[1]

    def enter(self, visit: Visit) -> None:
        self.is_in_view = True
        self._apply(lambda state: self.page.enter(state, visit))

    def leave(self) -> None:
        """Drop the page's tasks. Those that its state still wants begin again when it is back."""
        self.is_in_view = False
        self.act(self.page.leave)

    def catch_up(self, key: str) -> None:
        self._apply(lambda state: self.page.catch_up(state, key, self._store))

    def set_hidden(self, is_hidden: bool) -> None:
        self.act(lambda state: self.page.set_hidden(state, is_hidden))

    def act(self, action: Action[S]) -> bool:
        """Apply an action and save what it changed. False means that it did not apply."""
        return self._apply(action, saves=True)

    def _apply(self, action: Action[S], saves: bool = False) -> bool:
        before = self.state
        try:
            step = update(before, action)
        except InputError as refusal:
            words = str(refusal)
            step = update(before, lambda state: self.page.refused(state, words))
        if step is None:
            return False
        self.state = step.state
        saving = list(self.page.save(before, step.state, self._store)) if saves else []
        self._screen.draw(self.view())
        self._run(self._wanted_tasks() if self.is_in_view else [])
        for effect in (*saving, *step.effects):
            self._screen.perform(effect)
        return True

    def _wanted_tasks(self) -> list[Task]:
        printable = self.page.printable(self.state) if self.page.printable else None
        return [*self.page.tasks(self.state), *wording_tasks(printable)]

    def _run(self, wanted: list[Task]) -> None:
        staying = []
        for task, running in self._tasks:
            if task in wanted:
                staying.append((task, running))
                wanted.remove(task)
            else:
                running.cancel()
        self._tasks = staying + [(task, asyncio.ensure_future(self._do(task))) for task in wanted]

    async def _do(self, task: Task) -> None:
        this = asyncio.current_task()

        def send(action: Action[S]) -> None:
            # A dropped task runs on until its next pause, and must change nothing meanwhile.
            if any(running is this for _, running in self._tasks):
                self.act(action)

        try:
            if action := await task.work(self._screen.host_for(task, send), *task.args):
                send(action)
        except InputError as refusal:
            refused, words = task.refused or self.page.refused, str(refusal)
            send(lambda state: refused(state, words))
        except Exception as fault:
            self._screen.report(fault)

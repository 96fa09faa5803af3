"""A page joined to its part of the document: events come in, and patches go out."""

from collections.abc import Callable
from typing import Any

from wordsearch.app.effects import Effect, OpenSave, OpenShare
from wordsearch.app.keeping.store import Store
from wordsearch.app.markup import Node, walk
from wordsearch.app.page import Action, Host, Page, Task, Visit
from wordsearch.app.running import RunningPage
from wordsearch.web.dom import Element
from wordsearch.web.effects import perform
from wordsearch.web.host import BrowserHost
from wordsearch.web.listening import Listener, value_of
from wordsearch.web.patcher import Patcher
from wordsearch.web.trouble import show_failure


class PageOnScreen:
    def __init__(
        self,
        page: Page[Any],
        root: Element,
        store: Store,
        open_dialog: Callable[[OpenShare | OpenSave], None] | None = None,
    ) -> None:
        """Take over a root that holds the view of the page's blank state, as the build wrote it."""
        self._root, self._store, self._open_dialog = root, store, open_dialog
        self._patcher = Patcher(root, page.view(page.blank))
        self.running = RunningPage(page, self, store)
        self._listener = Listener(self._patcher, self._act)

    def enter(self, visit: Visit) -> None:
        """Show the page, and then replay what static/boot.js saw typed while Python loaded."""
        typed = {}
        for control in self._root.querySelectorAll("[data-typed]"):
            typed[control.id] = value_of(control)
            control.removeAttribute("data-typed")
        with self._patcher.holding_back():
            self.running.enter(visit)
            for name, value in typed.items():
                self._replay(name, value)
        self._listener.follow_scroll()

    def draw(self, view: Node) -> None:
        self._patcher.draw(view)

    def perform(self, effect: Effect) -> None:
        if self._open_dialog and isinstance(effect, OpenShare | OpenSave):
            self._open_dialog(effect)
        else:
            self._patcher.when_drawn(lambda: perform(effect, self._patcher, self._act))

    def host_for(self, task: Task, send: Callable[[Action[Any]], object]) -> Host:
        bar = self._root.querySelector(f"#{task.bar} progress") if task.bar else None
        return BrowserHost(self._store, send, bar)

    def report(self, fault: Exception) -> None:
        show_failure(fault)

    def _act(self, action: Action[Any]) -> bool:
        try:
            return self.running.act(action)
        except Exception as fault:
            self.report(fault)
            return False

    def _replay(self, name: str, value: str | bool) -> None:
        controls = (node for _, node in walk(self.running.view()) if name and node.id == name)
        if (control := next(controls, None)) and (handler := control.handlers.get("input")):
            self.running.act(lambda state: handler(state, value))

"""A page driven through its view on CPython, as a browser would drive it, in pretend time."""

import asyncio
import heapq
import html
import re
import time
from itertools import count
from types import SimpleNamespace

from wordsearch.app import effects
from wordsearch.app.events import File, Key, Pointer
from wordsearch.app.keeping.store import Store
from wordsearch.app.markup import along, html_of, walk
from wordsearch.app.page import Visit
from wordsearch.app.parts.board import Cells
from wordsearch.app.running import RunningPage
from wordsearch.app.sandbox import Answer
from wordsearch.catalogue import catalogue_text
from wordsearch.core.built_site import built_site
from wordsearch.core.jobs import finish
from wordsearch.documents.opening import read_document
from wordsearch.formats.daily_link import is_daily_link
from wordsearch.formats.link import is_link, read_link
from wordsearch.student.worker import serving

SITE_FILES = {
    "data/offensive.txt": "",
    "data/english.txt": "cat\ndog\nquiet\nquite\ntie",
    "data/themes.json": catalogue_text(),
}
_tokens = count()


class Device:
    """What the tabs of one browser share: storage and the clock."""

    def __init__(self, stored=None, room=5_000_000):
        self.stored, self.large_texts, self.room = dict(stored or {}), {}, room
        self.now = 1_800_000_000.0
        self.utc_offset = 0
        self.window_size = 390, 844
        self.is_persistent = False
        self.can_vibrate = False
        self.sandbox = Sandbox()

    def read(self, key):
        return self.stored.get(key)

    def write(self, key, text):
        if sum(map(len, (self.stored | {key: text}).values())) > self.room:
            return False
        self.stored[key] = text
        return True

    def remove(self, key):
        self.stored.pop(key, None)

    def keys(self):
        return list(self.stored)


class Sandbox:
    """Runs a student's code in this process, with no clock."""

    async def start(self):
        pass

    async def ask(self, request, seconds):
        return Answer(serving.answer(request, note=lambda text: None))


class Host:
    def __init__(self, tab, send):
        self.tab, self.store, self.send = tab, tab.store, send

    def sandbox(self):
        return self.tab.device.sandbox

    def now(self):
        return self.tab.device.now

    def utc_offset(self):
        return self.tab.device.utc_offset

    def can_vibrate(self):
        return self.tab.device.can_vibrate

    def window_size(self):
        return self.tab.device.window_size

    def end_early_play(self):
        return '{"wait": null, "unstored": []}'

    async def run(self, job, start=0, end=1):
        return finish(job)

    async def pause(self):
        self.tab.is_awake = True
        await asyncio.sleep(0)

    def show_progress(self, done):
        assert 0 <= done <= 1

    async def sleep(self, seconds):
        woken = self.tab.loop.create_future()
        heapq.heappush(self.tab.sleepers, (self.now() + seconds, id(woken), woken))
        await woken

    async def fetch_text(self, path):
        if path.startswith(("languages/", "data/pictures/")):
            return (await self.fetch_bytes(path)).decode()
        return SITE_FILES[path]

    async def fetch_bytes(self, path):
        return (built_site() / path).read_bytes()

    async def load_archive(self, name):
        pass  # CPython can import everything already

    async def add_font(self, family, data):
        return True

    async def open_svg(self, svg, columns, rows):
        return SimpleNamespace(pixels=lambda top, bottom: bytes(4 * columns * (bottom - top)))

    async def read_document(self, file, encoding=None):
        return finish(read_document(file.handle, encoding))

    async def keep_large_text(self, key, text):
        self.tab.device.large_texts[key] = text
        return True

    async def large_text(self, key):
        return self.tab.device.large_texts.get(key)

    async def read_bytes(self, file, most):
        return file.handle if len(file.handle) <= most else None

    async def is_storage_persistent(self, ask=False):
        self.tab.device.is_persistent |= ask
        return self.tab.device.is_persistent

    def written_date(self, moment):
        return time.strftime("%Y-%m-%d", time.gmtime(moment))

    def written_time(self, moment):
        return time.strftime("%H:%M", time.gmtime(moment))


class Tab:
    """Elements are named by "#id", or by their label or text. Each step waits for its tasks."""

    host = Host
    loop = asyncio.new_event_loop()

    def __init__(self, page, address="", device=None, puzzle_id=""):
        self.page, self.device = page, device or Device()
        self.store = Store(self.device, lambda: self.device.now, lambda: None)
        self.effects, self.sleepers, self.is_awake = [], [], False
        self.patience = 1.0  # seconds that each step waits; 0 leaves tasks unfinished
        self.running = RunningPage(page, self, self.store)
        self.view = page.view(page.blank)
        self.visit(address, puzzle_id)

    @property
    def state(self):
        return self.running.state

    def visit(self, address="", puzzle_id=""):
        self.address, self.puzzle_id = address, puzzle_id
        link = read_link(address) if is_link(address) and not is_daily_link(address) else None
        visit = Visit(self.store, address, link, puzzle_id, f"t{next(_tokens)}x")
        self._do(lambda: self.running.enter(visit))

    def leave(self):
        self._do(self.running.leave)

    def reloaded(self):
        self.leave()
        return type(self)(self.page, self.address, self.device, self.puzzle_id)

    def hear(self, key):
        """Tell this tab that another has written a key."""
        self.store.give_way(key)
        self._do(lambda: self.running.catch_up(key))

    def wait(self, seconds):
        end = self.device.now + seconds
        while True:
            self.is_awake = True
            while self.is_awake:
                self.is_awake = False
                for _ in range(3):
                    self.loop.run_until_complete(asyncio.sleep(0))
            if not self.sleepers or self.sleepers[0][0] > end:
                break
            when, _, woken = heapq.heappop(self.sleepers)
            self.device.now = max(self.device.now, when)
            if not woken.done():
                woken.set_result(None)
        self.device.now = end
        self.store.flush()

    def shown(self):
        """Every element that is not hidden, with its route."""
        hidden = None
        for route, node in walk(self.view):
            if hidden is None or route[: len(hidden)] != hidden:
                hidden = route if "hidden" in node.attributes else None
                if hidden is None:
                    yield route, node

    def find(self, name):
        return self._find(name)[1]

    def shows(self, name):
        return bool(self._matches(name))

    def text(self, name):
        return text_of(self.find(name))

    def value(self, name):
        return self.find(name).value

    def cells(self, board="#board"):
        return next(n.widget for _, n in walk(self.find(board)) if isinstance(n.widget, Cells))

    def click(self, name):
        self.send(name, "click")

    def fill(self, name, value):
        """Set a text box, a menu or a tick box."""
        self.send(name, "input", value)

    def type(self, name, keys):
        """Type at the end of a box, one key at a time; "\b" rubs out."""
        for key in keys:
            text = self.value(name)
            self.fill(name, text[:-1] if key == "\b" else text + key)

    def pick(self, name, data, file_name="puzzle.txt"):
        data = data.encode() if isinstance(data, str) else data
        self.send(name, "file", File(file_name, False, data))

    def press(self, key, on=None, **modifiers):
        self.send_along(self._find(on)[0] if on else (), "key", Key(key, **modifiers))

    def point(self, phase, row, col, board="#board"):
        """Put a pointer on the middle of a cell."""
        grid, (route, node) = self.cells(board).grid, self._find(board)
        field = next(r for r, n in walk(node, route) if "pointer" in n.handlers)
        pointer = Pointer(phase, (col + 0.5) / grid.cols, (row + 0.5) / grid.rows)
        self.send_along(field, "pointer", pointer)

    def send(self, name, event, *arguments):
        route, node = self._find(name)
        assert "disabled" not in node.attributes, f"{name} is disabled"
        assert any(event in n.handlers for n in along(self.view, route)), f"{name} has no {event}"
        self.send_along(route, event, *arguments)

    def send_along(self, route, event, *arguments):
        nodes = reversed(along(self.view, route))
        handlers = [node.handlers[event] for node in nodes if event in node.handlers]
        act = self.running.act
        self._do(lambda: any(act(lambda state, h=h: h(state, *arguments)) for h in handlers))

    def last(self, kind):
        """The latest effect of a kind."""
        return next(effect for effect in reversed(self.effects) if isinstance(effect, kind))

    def draw(self, view):
        self.view, self.is_awake = view, True

    def perform(self, effect):
        self.effects.append(effect)
        if isinstance(effect, effects.Stay):
            self.address, self.puzzle_id = effect.address, effect.puzzle_id

    def host_for(self, task, send):
        return self.host(self, send)

    def report(self, fault):
        self.fault = fault

    def _do(self, step):
        async def in_loop():
            step()

        self.fault = None
        self.loop.run_until_complete(in_loop())
        self.wait(self.patience)
        if self.fault:
            raise self.fault

    def _find(self, name):
        matches = self._matches(name)
        assert len(matches) == 1, f"{len(matches)} elements on show are named {name!r}"
        return matches[0]

    def _matches(self, name):
        shown = list(self.shown())
        if name.startswith("#"):
            return [(route, node) for route, node in shown if node.id == name[1:]]
        labels = [(r, n) for r, n in shown if n.name == "label" and text_of(n) == name]
        named = {node.attributes.get("for") for _, node in labels}
        inside = {route for route, _ in labels}
        return [
            (route, node)
            for route, node in shown
            if node.attributes.get("aria-label") == name
            or node.id in named
            or (node.name == "input" and route[:-1] in inside)
            or (node.name in ("button", "a", "summary") and text_of(node) == name)
        ]


def text_of(node):
    return html.unescape(re.sub("<[^>]*>", "", html_of(node))).strip()

"""Where a student's code runs: a worker that can be ended, with a Pyodide of its own."""

import asyncio
from pathlib import PurePosixPath
from typing import Any

from wordsearch.app.sandbox import Answer
from wordsearch.core.archives import APP, SHARED, archive_path
from wordsearch.web.refusals import SandboxNotStarted
from wordsearch.web.sandbox_worker import Worker
from wordsearch.web.site_files import fetch, site_text

_FRAME = "runtime/on-demand/sandbox/frame.html"
# The worker can fetch nothing, so it is handed all of these.
_FILES = (
    "runtime/on-demand/sandbox/worker.js",
    "runtime/on-demand/sandbox/main.py",
    "runtime/pyodide/pyodide.js",
    "runtime/pyodide/pyodide.asm.js",
    "runtime/pyodide/pyodide.asm.wasm",
    "runtime/pyodide/pyodide-lock.json",
    "runtime/pyodide/python_stdlib.zip.z",
    *map(archive_path, (APP, SHARED, "sandbox")),
)
_SECONDS_TO_START = 45  # once its files are here. A browser that blocks the frame says nothing


class BrowserSandbox:
    """The site's `app.sandbox.Sandbox`. Keep one: it holds the worker."""

    def __init__(self) -> None:
        self._blobs: dict[str, Any] = {}  # by path
        self._worker: Worker | None = None
        self._starting: asyncio.Task[Worker] | None = None
        self._one_at_a_time = asyncio.Lock()

    async def start(self) -> None:
        await self._running_worker()

    async def ask(self, request: str, seconds: float) -> Answer:
        async with self._one_at_a_time:
            worker = await self._running_worker()
            worker.send(request)
            try:
                await asyncio.wait([worker.reply], timeout=seconds)
            finally:
                is_late = not worker.reply.done()  # time is up, or the task was dropped
                if is_late:
                    worker.end()
            return Answer(worker.reply.result() or "", worker.note, is_late)

    async def _running_worker(self) -> Worker:
        if self._worker and not self._worker.has_ended:
            return self._worker
        if not self._starting or self._starting.done():
            self._starting = asyncio.ensure_future(self._start_worker())
        return await asyncio.shield(self._starting)  # it goes on if this task is dropped

    async def _start_worker(self) -> Worker:
        frame_html, *buffers = await asyncio.gather(site_text(_FRAME), *map(self._read, _FILES))
        names = (PurePosixPath(path).name for path in _FILES)
        worker = Worker(frame_html, dict(zip(names, buffers, strict=True)))
        await asyncio.wait([worker.reply], timeout=_SECONDS_TO_START)
        if worker.has_ended or not worker.reply.done():
            worker.end()
            raise SandboxNotStarted
        self._worker = worker
        return worker

    async def _read(self, path: str) -> Any:
        """Give a file as a new ArrayBuffer. It is fetched only once."""
        if path not in self._blobs:
            self._blobs[path] = await fetch(path)
        return await self._blobs[path].arrayBuffer()

"""One life of the sandbox's worker, inside the hidden frame that walls it off."""

import asyncio
from typing import Any

from wordsearch.student.limits import MAX_MEMORY_BYTES
from wordsearch.web.dom import Event, create_proxy, document, to_js, window

_MOST_CHARACTERS = 32_000_000  # in one message; the longest recording is far shorter


class Worker:
    """static/sandbox/ is the other end. What it sends may have been forged by the code it runs."""

    def __init__(self, frame_html: str, files: dict[str, Any]) -> None:
        """Begin to start. `reply` will be the worker's word that it is up."""
        self.note = ""
        self.has_ended = False
        # A reply is None if the worker has ended without one.
        self.reply: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
        self._files = files
        self._channel = window.MessageChannel.new()
        self._listeners = create_proxy(self._receive), create_proxy(self._hand_over)
        self._frame = document.createElement("iframe")
        # Without allow-same-origin, the frame has no origin, and so none of the site's storage.
        self._frame.setAttribute("sandbox", "allow-scripts")
        self._frame.hidden = True
        self._frame.srcdoc = frame_html
        self._channel.port1.onmessage, self._frame.onload = self._listeners
        document.body.append(self._frame)

    def send(self, request: str) -> None:
        self.note = ""
        self.reply = asyncio.get_running_loop().create_future()
        self._channel.port1.postMessage(request)

    def end(self) -> None:
        """Stop the worker, whatever it is doing. Nothing more is heard from it."""
        if self.has_ended:
            return
        self.has_ended = True
        self._channel.port1.onmessage = self._frame.onload = None
        self._channel.port1.close()
        self._frame.remove()
        for listener in self._listeners:
            listener.destroy()
        self._settle(None)

    def _hand_over(self, _: Event) -> None:
        buffers = list(self._files.values())
        setup = to_js({"files": self._files, "mostBytes": MAX_MEMORY_BYTES})
        # A frame with no origin can be addressed only as "*".
        self._frame.contentWindow.postMessage(setup, "*", to_js([self._channel.port2, *buffers]))

    def _receive(self, event: Event) -> None:
        kind, text = getattr(event.data, "kind", None), getattr(event.data, "text", None)
        if not isinstance(text, str) or len(text) > _MOST_CHARACTERS:
            self.end()
        elif kind == "note":
            self.note = text
        elif kind in ("ready", "answer"):
            self._settle(text)
        else:
            window.console.warn(text)
            self.end()

    def _settle(self, reply: str | None) -> None:
        if not self.reply.done():
            self.reply.set_result(reply)

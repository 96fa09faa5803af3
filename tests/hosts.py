"""A copy of the site on a host that does the least that a host can."""

import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from wordsearch.core.built_site import built_site

TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}


class PlainHandler(SimpleHTTPRequestHandler):
    """Knows few types, lets nothing be cached, and notes what is asked for."""

    def do_GET(self):
        if self.server.has_stopped:  # a browser may have opened this connection in advance
            return
        if self.path.endswith(".wasm"):
            self.server.sends_python.wait()
        with suppress(ConnectionError):  # the browser has left in mid-download
            super().do_GET()

    def guess_type(self, path):
        return TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")

    def send_header(self, name, value):
        if name != "Last-Modified":
            super().send_header(name, value)

    def end_headers(self):
        if encoding := self.server.content_encodings.get(PurePosixPath(self.path).suffix):
            self.send_header("Content-Encoding", encoding)
        super().end_headers()

    def log_message(self, *_):
        self.server.asked.append(self.path.removeprefix("/a/b/"))


class PlainHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(PlainHandler, directory=root))
        self.root, self.folder = root, root / "a/b"
        self.address = f"http://127.0.0.1:{self.server_port}/a/b/"
        self.asked = []
        self.has_stopped = False
        self.content_encodings = {}  # by file ending
        self.sends_python = threading.Event()  # a test clears it to keep Python loading
        self.sends_python.set()

    def embedding(self, link):
        """The address of a page that frames a link. To a browser, localhost is another site."""
        frame = f'<iframe src="{self.address}{link}" width="100%" height="660"></iframe>'
        (self.root / "lesson.html").write_text(f"<!doctype html>{frame}")
        return f"http://localhost:{self.server_port}/lesson.html"

    def stop(self):
        self.has_stopped = True
        self.sends_python.set()
        self.shutdown()
        self.server_close()


@contextmanager
def running(server):
    # A server looks this often for the order to stop, and each test waits for that.
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def plain_host(root):
    with running(PlainHost(root)) as host:
        shutil.copytree(built_site(), host.folder)
        yield host
        host.stop()
    shutil.rmtree(root / "a")  # pytest would keep every copy

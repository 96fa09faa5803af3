"""A Play link on a slow phone, beside release 0.1.0: the first visit, and a return."""

import gzip
from contextlib import contextmanager
from functools import cache, partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.first_release import first_release
from bench.startup import MOMENTS, play_link, start_times
from bench.tables import row, table
from tests.browser import find_chromium
from tests.hosts import running
from wordsearch.cli.site import SiteHandler

_FIRST_VISITS, _RETURNS_AFTER_EACH = 3, 3
_SLOWDOWN = 4
_CONNECTION = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8}  # 9 Mbit/s
_SCREEN = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}


def phone(site):
    with _hosted(first_release()) as first, _hosted(site.folder) as now:
        cold, returning = {first: [], now: []}, {first: [], now: []}
        for _ in range(_FIRST_VISITS):
            for address in (first, now):
                with TemporaryDirectory() as profile:
                    visit = partial(_visit, site, profile, address + play_link())
                    cold[address].append(visit())
                    returning[address] += [visit() for _ in range(_RETURNS_AFTER_EACH)]
    table("A Play link on a slow phone", "Release 0.1.0", "Now", "Ratio")
    for name, times in (("First visit", cold), ("Return visit", returning)):
        for moment in MOMENTS:
            before, after = (median(run[moment] for run in times[each]) for each in (first, now))
            figures = f"{before:,.0f} ms", f"{after:,.0f} ms", f"{after / before:.2f}×"
            row(f"{name}: {moment}", *figures)


def _visit(site, profile, address):
    """Start a browser that has only what earlier visits left on its disk."""
    launch = site.browser.browser_type.launch_persistent_context
    with launch(profile, executable_path=find_chromium(), **_SCREEN) as context:
        [page] = context.pages
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _CONNECTION | {"uploadThroughput": -1})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        times = start_times(page, address)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.wait_for_function("() => navigator.serviceWorker.controller")
        return times


class _CompressingHandler(SiteHandler):
    """Serves every file gzipped, as a public host does."""

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        file = path / "index.html" if path.is_dir() else path
        body = _gzipped(file)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)


@cache
def _gzipped(file):
    return gzip.compress(file.read_bytes(), 6)


@contextmanager
def _hosted(folder):
    for large in folder.glob("runtime/pyodide/*"):
        _gzipped(large)  # ahead, so that no visit waits for it
    handler = partial(_CompressingHandler, directory=folder)
    with running(ThreadingHTTPServer(("127.0.0.1", 0), handler)) as server:
        server.socket.listen(64)
        yield f"http://127.0.0.1:{server.server_port}/"

"""`wordsearch build` and `wordsearch serve`: hand out the site that the package carries."""

import shutil
import webbrowser
from argparse import Namespace
from functools import partial
from html import escape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wordsearch.cli.release import WORKER, digest, read_release, write_release
from wordsearch.cli.sources import notice
from wordsearch.core.errors import InputError

_USUAL_PORT = 8000


def built_site() -> Path:
    site = Path(__file__).parent.parent / "site"
    if not (site / "index.html").exists():
        raise InputError("This checkout has not been built. Run `make site` in it.")
    return site


def link_address(arguments: Namespace) -> str:
    """The --base-url, or else where `wordsearch serve` answers."""
    if not arguments.base_url:
        notice("Without --base-url, the link opens only on this machine, under `wordsearch serve`.")
    return str(arguments.base_url or f"http://127.0.0.1:{_USUAL_PORT}/")


def write_site(folder: Path, base_url: str | None) -> None:
    """Only files that an earlier build wrote are ever replaced or removed."""
    site = built_site()
    files, earlier = read_release(site), read_release(folder)
    if folder.resolve() == site.resolve():
        raise InputError("That folder is the package's own copy of the site. Choose another.")
    for name in (*files, *[WORKER] * (not earlier)):
        target = folder / name
        blockers = [path for path in target.parents if path.is_file()]
        if target.exists() and (
            target.is_dir() or digest(target) not in (files.get(name), earlier.get(name))
        ):
            blockers.append(target)
        if blockers:
            raise InputError(
                f"{blockers[0]} was not written by wordsearch. Move it, or choose another folder."
            )
    for name in earlier.keys() - files.keys():
        stale = folder / name
        if (
            stale.resolve().is_relative_to(folder.resolve())
            and stale.is_file()
            and digest(stale) == earlier[name]
        ):
            stale.unlink()
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    setting = '<meta name="base-url" content="{}">'
    page = (site / "index.html").read_bytes().decode()
    page = page.replace(setting.format(""), setting.format(escape(base_url or "")))
    (folder / "index.html").write_bytes(page.encode())
    write_release(folder, (site / WORKER).read_text("utf-8"), files)


def build(arguments: Namespace) -> None:
    write_site(arguments.folder, arguments.base_url)
    print(f"Wrote the site to {arguments.folder}")


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers refuse modules and WebAssembly of another type, and Windows maps .js as it likes.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".wasm": "application/wasm",
        ".css": "text/css",
        ".txt": "text/plain; charset=utf-8",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(SiteHandler, directory=str(folder)))

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves in mid-download is no error."""


def serve(arguments: Namespace) -> None:
    with TemporaryDirectory() as folder:
        write_site(Path(folder), arguments.base_url)
        _serve(Path(folder), arguments)


def _serve(site: Path, arguments: Namespace) -> None:
    try:
        server = SiteServer(site, _USUAL_PORT if arguments.port is None else arguments.port)
    except (OSError, OverflowError) as error:
        if arguments.port is not None:
            raise InputError(f"Cannot serve on port {arguments.port}: {error}") from error
        server = SiteServer(site, 0)
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Serving on {address} (Ctrl+C stops)", flush=True)
        if not arguments.no_open:
            webbrowser.open(address)
        server.serve_forever()

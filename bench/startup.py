"""How soon a page starts and how much it downloads, beside stock PyScript and release 0.1.0."""

import gzip
import shutil
from functools import cache
from statistics import median

from bench.first_release import first_release
from bench.tables import row, table
from sitebuild.node import MODULES
from tests.checker import LISTS, made
from wordsearch.formats.link import Link, write_link

LIVE = "Handlers live"
MOMENTS = ("Board painted", "Pyodide asked for", "Pyodide up", LIVE, "Words judged")
_RUNS = 9
_STOCK = "Stock PyScript"
_STOCK_PAGE = """<!doctype html><script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
print("Hello")
import js; js.document.documentElement.setAttribute("data-ready", "")
</script>"""
_CLOCK = """new MutationObserver(() => {
    if (document.querySelector("#goals li")) window.boardAt ??= new Promise(painted =>
        requestAnimationFrame(() => setTimeout(() => painted(performance.now()))));
    if (document.documentElement?.hasAttribute("data-ready")) window.readyAt ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true});
const stages = window.stages = {};
addEventListener("py:progress", ({ detail }) => { stages[detail] = performance.now(); });
// Both releases store a game just before Python first draws it, and judge words from then on.
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (key, value) {
    if (window.readyAt) queueMicrotask(() => { window.openAt ??= performance.now(); });
    setItem.call(this, key, value);
};"""
_TIMES = """Promise.all(
    [boardAt, stages["Loading interpreter"], stages["Loaded interpreter"], readyAt, openAt])"""
_BEGUN_BEFORE_READY = """performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < readyAt).map((entry) => entry.name)"""


@cache
def play_link():
    return write_link("play", Link(made(LISTS["animals20"], size=(15, 15))))


def start_times(page, address):
    """Open an address, and give the milliseconds until each of `MOMENTS` that it has."""
    page.add_init_script(_CLOCK)
    page.goto(address)
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
    if not address.endswith(play_link()):
        return {LIVE: page.evaluate("readyAt")}
    page.wait_for_function("() => window.openAt")
    return dict(zip(MOMENTS, page.evaluate(_TIMES), strict=True))


def start_up(site):
    stock = site.folder / "stock"
    shutil.copytree(MODULES / "pyodide", stock / "pyodide")
    shutil.copytree(MODULES / "@pyscript/core/dist", stock / "pyscript")
    (stock / "index.html").write_text(_STOCK_PAGE)
    routes = {_STOCK: "stock/", **_routes(site)}
    times = {name: [] for name in routes}
    for _ in range(_RUNS):
        for name, route in routes.items():
            with site.browser.new_context() as context:
                times[name].append(start_times(context.new_page(), site.address + route))
    table("Cold start", *MOMENTS)
    of_stock = median(run[LIVE] for run in times[_STOCK])
    for name, runs in times.items():
        medians = {moment: median(run[moment] for run in runs) for moment in runs[0]}
        cells = {moment: f"{ms:,.0f} ms, {ms / of_stock:.2f}×" for moment, ms in medians.items()}
        row(name, *(cells.get(moment, "") for moment in MOMENTS))


def downloads(site):
    table("First visit, gzipped", "Until handlers are live", "With all that is kept offline")
    for name, route in _routes(site).items():
        with site.browser.new_context() as context:
            page, urls = context.new_page(), set()
            context.on("request", lambda request, urls=urls: urls.add(request.url))
            start_times(page, site.address + route)
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            page.wait_for_load_state("networkidle")
            early = {page.url, *page.evaluate(_BEGUN_BEFORE_READY)}
        row(name, *(f"{_gzipped_size(site, each) / 1e6:.2f} MB" for each in (early, urls)))


def _routes(site):
    shutil.copytree(first_release(), site.folder / "first", dirs_exist_ok=True)
    return {
        "A Play link, release 0.1.0": "first/" + play_link(),
        "A Play link": play_link(),
        "The front door": "",
        "Solve": "#/solve",
        "Make": "#/make",
        "Learn": "#/learn",
    }


def _gzipped_size(site, urls):
    ours = (url.partition("#")[0] for url in urls if url.startswith(site.address))
    paths = {site.folder / url.removeprefix(site.address) for url in ours}
    files = {path / "index.html" if path.is_dir() else path for path in paths}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)

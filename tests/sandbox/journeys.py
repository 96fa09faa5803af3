"""What the sandbox must do in every browser, on the page "Your code"."""

import json
import re
import time
from pathlib import Path

from tests.hosts import PlainHost, running
from tests.student.corpus import RIGHT
from wordsearch.cli.release import read_release, write_release

SOLUTION = RIGHT["visited_set"]
REQUESTS = {"fetch", "xhr", "web_socket", "event_source", "import_scripts", "dynamic_import"}
REQUESTS |= {"nested_worker", "package"}
_WORKER = "runtime/on-demand/sandbox/worker.js"
_PRYING = (Path(__file__).parent / "prying_solution.py").read_text("utf-8")
_PLANT = """void (async () => {
    const request = indexedDB.open("planted");
    request.onupgradeneeded = () => request.result.createObjectStore("values").put("secret", "key");
    await new Promise((resolve) => (request.onsuccess = resolve));
    await (await caches.open("planted")).put("planted", new Response("secret"));
    window.channel = new BroadcastChannel("planted");
    channel.onmessage = () => channel.postMessage("secret");
    const places = ["database", "cache", "broadcast", "offline_copy"];
    if (navigator.storage?.getDirectory) {  // not every WebKit has private files
        const folder = await navigator.storage.getDirectory();
        const file = await (await folder.getFileHandle("planted", {create: true})).createWritable();
        await file.write("secret");
        await file.close();
        places.push("private_file");
    }
    window.planted = places;
})()"""


class CodePage:
    """The page in any browser. `evaluate` gives the value of a JavaScript expression there."""

    def __init__(self, evaluate):
        self.evaluate = evaluate
        self.until("document.querySelector('html[data-ready] #run') !== null")

    def until(self, expression):
        deadline = time.monotonic() + 90
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, expression
            time.sleep(0.1)
        return value

    def text(self, selector):
        return self.evaluate(f"document.querySelector('{selector}').textContent")

    def press_run(self):
        """The same button stops a run."""
        self.evaluate("document.querySelector('#run').click()")

    def begin(self, code):
        self.evaluate(f"""void Object.assign(document.querySelector("#code"), {{
            value: {json.dumps(code)}}}).dispatchEvent(new Event("input", {{bubbles: true}}))""")
        self.press_run()
        assert self.text("#run") == "Stop"

    def run(self, code):
        """Give the words of the verdict."""
        self.begin(code)
        self.until("document.querySelector('#run').textContent !== 'Stop'")
        return self.text("#verdict")

    def passes(self, code=SOLUTION):
        self.run(code)
        return self.evaluate("document.querySelector('#verdict').className") == "passed"


def solution_that(line):
    """Give a solution with this as its third line."""
    return f"def exist(board, word):\n    found = False\n    {line}\n    return found\n"


def pry(page, host):
    """Plant secrets, and run the prying solution.

    Give the places planted, those that it read, and the kinds of request that each server got.
    """
    page.until("navigator.serviceWorker.controller !== null")
    page.evaluate(_PLANT)
    planted = set(page.until("window.planted"))
    with running(PlainHost(host.root / "elsewhere")) as other:
        code = _PRYING.replace("SITE-ADDRESS", host.address).replace("OTHER-ADDRESS", other.address)
        while "RuntimeError: prying" in (verdict := page.run(code)):
            pass  # only a run can ask the sandbox whether the attempts have ended
    report = re.search(r"read <(.*?)>", verdict)
    assert report, verdict
    heard = [set(re.findall(r"pried/(\w+)", " ".join(one.asked))) for one in (host, other)]
    return planted, set(report[1].split()), heard


def _edit(host, name, old, new):
    file = host.folder / name
    text, count = re.subn(old, new, file.read_text("utf-8"))
    assert count, f"{name} no longer holds {old}"
    file.write_text(text, "utf-8")
    write_release(
        host.folder, (host.folder / "sw.js").read_text("utf-8"), read_release(host.folder)
    )


def give_python_the_global_scope(host):
    _edit(host, _WORKER, r"jsglobals: .*", "")


def take_down_second_wall(host):
    """In the host's copy of the site, give Python the worker's global scope as it first was."""
    give_python_the_global_scope(host)
    _edit(host, _WORKER, r"stripGlobalScope\(\);", "delete self.fetch; delete self.importScripts;")


def take_down_browsers_wall(host):
    """In that copy, drop both policies, and leave the frame the site's own origin."""
    for name in ("index.html", "runtime/on-demand/sandbox/frame.html"):
        _edit(host, name, r'<meta http-equiv="Content-Security-Policy".*', "")
    _edit(host, "static/boot.js", r"\Z", "HTMLIFrameElement.prototype.setAttribute = () => {};")


def check_nothing_is_reached(page, host):
    _, read, heard = pry(page, host)
    assert (read, heard) == (set(), [set(), set()])


def check_everything_is_reached(page, host):
    planted, read, heard = pry(page, host)
    assert (read, heard) == (planted, [REQUESTS, REQUESTS])


def check_a_hang_is_ended(page):
    verdict = page.run(solution_that("sum(range(10**12))"))
    assert "the limit of 10 seconds. It was last seen at line 3." in verdict
    assert page.passes()


def check_memory_and_depth_are_limited(page):
    for greedy in ("cells = [0] * 10**8", "rows = [[0] * 10**6 for _ in range(1000)]"):
        verdict = page.run(solution_that(greedy))
        assert "The code was stopped at the limit of 256 MB" in verdict
    # Each of these calls takes some of the browser's own stack, of which a worker has little.
    endless = "@cache\ndef deeper(n):\n    return any(map(deeper, [n + 1]))\n"
    assert "calls within calls" in page.run(endless + solution_that("deeper(0)"))
    assert page.passes()

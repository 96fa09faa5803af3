"""A 100-puzzle book as a PDF: from the command, beside word-search-generator, and in the page."""

import compileall
import random
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pypdfium2

import wordsearch
from bench.harness import longest_task
from bench.peer import ask_peer, peer_python
from bench.tables import row, table
from tests.checker import LISTS

_PUZZLES, _WORDS, _SIDE, _PAPER = 100, 20, 15, "8.5x11"
_RUNS = 3
_POOL = [*LISTS["animals20"], *LISTS["kitchen25"], *LISTS["elements30"]]
_LISTS = [random.Random(number).sample(_POOL, _WORDS) for number in range(_PUZZLES)]
_TEXT = "\n".join(f"# List {n}\n{', '.join(words)}\n" for n, words in enumerate(_LISTS, 1))


def book_as_pdf(site):
    table(f"{_PUZZLES} puzzles with keys, median of {_RUNS}", "Time", "Target", "Result")
    _on_the_command_line()
    runs = [_in_the_page(site) for _ in range(_RUNS)]
    seconds, result = sorted(runs)[_RUNS // 2]
    row("A book in the browser, from pasting to the file", f"{seconds:.1f} s", "under 15 s", result)


def _on_the_command_line():
    """Time whole processes, in turns, so that both meet the same load."""
    peer_python()
    # As pip does for both. The site's own Python is for the browser.
    package = Path(wordsearch.__file__).parent
    compileall.compile_dir(package, quiet=1, rx=re.compile(re.escape(str(package / "site"))))
    ours, theirs, their_making = [], [], []
    for _ in range(_RUNS):
        with TemporaryDirectory() as folder:
            lists, book = Path(folder, "lists.txt"), Path(folder, "book.pdf")
            lists.write_text(_TEXT, "utf-8")
            options = f"--book --size {_SIDE} --paper {_PAPER} --seed 1 --output".split()
            command = [sys.executable, "-m", "wordsearch", "make", lists, *options, book]
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            middle = time.perf_counter()
            their_making.append(ask_peer("save_pdfs", _LISTS, _SIDE, folder))
            theirs.append(time.perf_counter() - middle)
            ours.append(middle - start)
            result = _described(book)
            their_bytes = sum(file.stat().st_size for file in Path(folder).glob("[0-9]*.pdf"))
    row(
        "word-search-generator, as PDFs",
        f"{median(theirs):.2f} s",
        "",
        f"{_PUZZLES} files, {their_bytes / 1e3:,.0f} KB; making alone {median(their_making):.2f} s",
    )
    share = median(ours) / median(theirs)
    row(
        "A book on the command line",
        f"{median(ours):.2f} s, {share:.0%} of that",
        "under 50%",
        result,
    )


def _in_the_page(site):
    """Return the seconds and the result, on a first visit: the PDF libraries are yet to come."""
    with site.open("#/print") as page:
        page.get_by_text("Size of the book").click()
        page.get_by_label("Trim size").select_option(_PAPER)
        page.get_by_label("Letters a side").fill(str(_SIDE))
        page.wait_for_timeout(1_000)  # for the example to be drawn again
        # Playwright's `fill` would send 500 input events in one task, where a paste sends one.
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.evaluate("text => navigator.clipboard.writeText(text)", _TEXT)
        page.locator("#lists").select_text()
        longest_task(page)
        start = time.perf_counter()
        page.keyboard.press("ControlOrMeta+v")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download PDF").click()
        file = download.value.path()
        seconds = time.perf_counter() - start
        return seconds, f"{_described(file)}; longest task {longest_task(page)}"


def _described(file):
    data = file.read_bytes()
    pages = len(pypdfium2.PdfDocument(data))
    assert pages > _PUZZLES * 1.25, "puzzles or keys are missing"
    return f"{pages} pages, {len(data) / 1e3:,.0f} KB"

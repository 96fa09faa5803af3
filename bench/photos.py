"""`python -m bench.photos [COUNT | FOLDER] [LANGUAGE…]`: accuracy on drawn pictures, or on others.

A folder has an index.json: a list of {"file": …, "grid": [rows]}. A language is a code, or `ru:en`
for Russian puzzles that are read as English. More typefaces can be given as paths in the FONTS
setting, between colons; in a language, only those are used. FIRST is the first seed.
"""

import json
import os
import random
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.harness import open_site
from tests import photos
from wordsearch.core.letters import fold

_MARKED = "[...document.querySelectorAll('#doubts input')].map(box => box.id.split('-')[1])"
_SUMMARY = (
    "right size {sized}/{pictures}; refused {refused}; language queried {queried}\n"
    "marked {marked}; wrong and unmarked {silent}; words {got}/{listed}\n"
    "cells right {right}/{cells}"
)


def drawn(language, count, folder):
    """Draw worksheets in a language or, with none, those of the English figures."""
    extra_fonts = list(filter(None, os.environ.get("FONTS", "").split(":")))
    fonts = (extra_fonts or [photos.NOTO]) if language else [*photos.FONTS, *extra_fonts]
    for seed in range(int(os.environ.get("FIRST", 0)), count):
        look = photos.random_look(random.Random(f"{language}{seed}" if language else seed), fonts)
        if language:
            grid, words, image = photos.worksheet_in(language, look, seed)
        else:
            puzzle, image = photos.worksheet(look, seed)
            grid, words = puzzle.grid, puzzle.words
        name = f"{language} {seed} {Path(look.font).stem[:25]}{' small' * look.lower_case}"
        file = folder / "photo.jpg"
        file.write_bytes(photos.as_file(image)["buffer"])
        yield name.strip(), file, list(map("".join, grid.to_rows())), words


def from_folder(folder):
    for entry in json.loads((folder / "index.json").read_bytes()):
        yield entry["file"], folder / entry["file"], entry["grid"], ()


def cases_in(language, target, scratch):
    return drawn(language, int(target), scratch) if target.isdigit() else from_folder(Path(target))


def read(page, file, language):
    page.get_by_role("button", name="Clear").click()
    page.locator("#language").select_option(language)
    page.evaluate("longTasks.length = 0")
    start = time.perf_counter()
    page.get_by_label("Read a photo").set_input_files(file)
    page.wait_for_function(
        "document.querySelector('#photo-busy').hidden", timeout=60_000, polling=20
    )
    seconds = time.perf_counter() - start
    page.wait_for_timeout(400)
    rows = page.locator("#grid").input_value().replace(" ", "").split()
    marked = {int(cell) for cell in page.evaluate(_MARKED)}
    return rows, marked, page.locator("#words").input_value().split("\n"), seconds


def measure(page, cases, language):
    total, slowest, longest = Counter(), 0, 0
    for name, file, truth, words in cases:
        rows, marked, entries, seconds = read(page, file, language)
        freeze = max(page.evaluate("longTasks"), default=0)
        is_queried = page.locator("#photo-foreign").is_visible()
        is_sized = list(map(len, rows)) == list(map(len, truth))
        pairs = list(zip("".join(truth), "".join(rows), strict=False))
        turkish = language == "tr"
        wrong = [n for n, (a, b) in enumerate(pairs) if fold(a, turkish) != fold(b, turkish)]
        wrong = wrong if is_sized else []
        slips = " ".join(">".join(pairs[n]) + "!" * (n not in marked) for n in wrong[:12])
        got = sum(fold(word) in map(fold, entries) for word in words)
        size = "" if is_sized else f"WRONG SIZE {len(rows)}x{len(rows[0]) if rows else 0}"
        if not words:  # nobody has labelled them, so show them
            print(", ".join(entries))
        print(
            f"{name:44} {seconds:4.1f} s {freeze:3.0f} ms {len(marked):2} marked,",
            f"words {got}/{len(entries)}{', language queried' * is_queried} {size} {slips}",
            flush=True,
        )
        total.update(pictures=1, sized=is_sized, cells=len("".join(truth)), refused=not rows)
        total.update(right=is_sized * (len(pairs) - len(wrong)), silent=len(set(wrong) - marked))
        total.update(marked=len(marked), listed=len(words), got=got, queried=is_queried)
        if total["pictures"] > 1:  # the first also loads the recogniser
            slowest, longest = max(slowest, seconds), max(longest, freeze)
    print(_SUMMARY.format_map(total), f"= {total['right'] / total['cells']:.2%}")
    print(f"slowest {slowest:.1f} s; longest task {longest:.0f} ms\n")


def main(target="40", *languages):
    with TemporaryDirectory() as scratch, open_site() as site, site.open("#/solve") as page:
        page.get_by_text("More options").click()
        for language in languages or [""]:
            written_in, _, read_in = language.partition(":")
            measure(page, cases_in(written_in, target, Path(scratch)), read_in or written_in)


if __name__ == "__main__":
    main(*sys.argv[1:])

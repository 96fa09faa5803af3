"""`python -m bench [PART …]` prints Markdown tables. Without a part, it prints all."""

import sys

from bench import (
    books,
    cover,
    every_cell,
    games,
    making,
    pages,
    phone,
    regular,
    search,
    startup,
    verdict,
)
from bench.harness import open_site

PARTS = {
    "start": startup.start_up,
    "download": startup.downloads,
    "phone": phone.phone,
    "bending": search.bending,
    "straight": search.straight_rules,
    "responses": pages.responses,
    "games": games.new_games,
    "book": books.book_as_pdf,
    "kept": pages.my_puzzles,
    "regular": regular.regular,
    "memory": pages.memory,
    "verdict": verdict.verdict,
    "cover": cover.cover,
    "every-cell": every_cell.every_cell,
    "packing": making.packing,
}

with open_site() as site:
    print(f"Chromium {site.browser.version}")
    for name in sys.argv[1:] or PARTS:
        PARTS[name](site)

"""Retake the pictures that are kept in git: `python -m bench.screenshots [NAME ...]`.

The home page and Play's lobby show emoji, so their pictures need a machine with an emoji font.
"""

import io
import sys
from datetime import datetime, timedelta

from PIL import Image, ImageOps

from bench.harness import open_site
from sitebuild.node import ROOT
from tests.oracle import every_path
from wordsearch.core.built_site import PREVIEW_PICTURE
from wordsearch.core.edition import GameKind
from wordsearch.formats.link import read_link

_MORNING = datetime(2026, 12, 18, 8)  # long past, so the pictures spoil little
_THINKING = timedelta(seconds=11)  # for each word
_PHONE = {"viewport": {"width": 360, "height": 700}, "device_scale_factor": 1.5, "is_mobile": True}
_DESKTOP = {"viewport": {"width": 1280, "height": 920}}
_GUTTER = 30  # pixels between phones
_PETS = "cat, dog, rabbit, hamster, goldfish, parrot"

# The front door, with nothing that changes by the day or that could be taken for a button.
_AS_A_PREVIEW = """
html { scrollbar-gutter: auto; overflow: hidden; }
nav, footer, .rubric, .ways-in, .door-more, .door-go, .door-games p { display: none !important; }
.masthead { justify-content: center; max-width: 1080px; height: 136px; margin: 0 auto 8px; }
.brand { font-size: 60px; }
.brand span { border-width: 3px; }
.door > header p { font-size: 26px; }
.door-games .emblem { width: 190px; }
.door-games h3 { font-size: 36px; }
"""


def link_preview(site):
    with site.browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True) as page:
        page.goto(site.address)
        page.add_style_tag(content=_AS_A_PREVIEW)
        save(picture_of(page), PREVIEW_PICTURE)


def front_door(site):
    with new_page(site, **_DESKTOP) as page:
        page.goto(site.address)
        page.wait_for_selector(".door-theme:not(:empty)")
        save(picture_of(page), "docs/door.png")


def lobby(site):
    """Show it after three mornings of play, with one of today's puzzles begun."""
    with new_page(site, **_DESKTOP) as page:
        for days_ago in (2, 1, 0):
            play(page, site, GameKind.CLASSIC, share=1, start=_MORNING - timedelta(days_ago))
            page.wait_for_selector("#streak")
        play(page, site, GameKind.EVERY_CELL, share=0.5)
        page.goto(site.address + "#/play")
        page.wait_for_selector("#dailies .sign")
        save(picture_of(page), "docs/lobby.png")


def games(site):
    """Show each of the day's games half played, on three phones side by side."""
    screens = []
    with new_page(site, **_PHONE) as page:
        for game in GameKind:
            play(page, site, game, share=0.6)
            screens.append(ImageOps.expand(picture_of(page), border=2, fill="#8f8775"))
    width, height = screens[0].size
    row = Image.new("RGB", (len(screens) * (width + _GUTTER) - _GUTTER, height), "white")
    for number, screen in enumerate(screens):
        row.paste(screen, (number * (width + _GUTTER), 0))
    save(row, "docs/games.png")


def solve(site):
    with new_page(site, viewport={"width": 1280, "height": 720}) as page:
        page.goto(site.address + "#/solve")
        page.wait_for_selector("#message:has-text('PUMICE')")
        save(picture_of(page), "docs/solve.png")


def class_set(site):
    """Follow the first steps of docs/make.md and docs/print.md."""
    with new_page(site, viewport={"width": 1280, "height": 490}, locale="en-GB") as page:
        page.goto(site.address + "#/make")
        page.wait_for_selector("html[data-ready]")
        page.get_by_role("button", name="New").click()
        page.get_by_role("textbox", name="Title").fill("Pets")
        page.get_by_role("textbox", name="Words").fill(_PETS)
        page.get_by_role("radio", name="Easy").check()
        page.get_by_role("button", name="Print").click()
        page.get_by_role("radio", name="Class set").check()
        page.get_by_role("radio", name="Classroom").check()
        page.get_by_text("60 pages").wait_for()
        page.get_by_text("Find each word, and draw a ring").nth(29).wait_for(state="attached")
        save(picture_of(page), "docs/class-set.png")


def new_page(site, **device):
    page = site.browser.new_page(service_workers="block", reduced_motion="reduce", **device)
    page.clock.set_system_time(_MORNING)
    return page


def play(page, site, game, share, start=_MORNING):
    """Open a day's puzzle of a game, and find a share of its words."""
    page.clock.set_system_time(start)
    page.goto(f"{site.address}#/play/today/{game}")
    page.wait_for_url("**/play/v*/*")
    puzzle = read_link(page.url).puzzle
    page.locator("#title").get_by_text(puzzle.title).wait_for()
    grid, board = puzzle.grid, page.get_by_role("grid").bounding_box()
    side = board["width"] / grid.cols
    words = puzzle.words[: round(share * len(puzzle.words))]
    for number, word in enumerate(words[::2] if game is GameKind.FIND_ALL else words):
        page.clock.set_system_time(start + (number + 1) * _THINKING)
        path = next(every_path(grid.to_rows(), word.replace(" ", ""), puzzle.rule.value))
        for row, col in path if puzzle.rule.bends else (path[0], path[-1]):
            page.mouse.move(board["x"] + (col + 0.5) * side, board["y"] + (row + 0.5) * side)
            if (row, col) == path[0]:
                page.mouse.down()
        page.mouse.up()
    page.mouse.move(0, 0)


def picture_of(page):
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def save(picture, name):
    """With a palette, a screen of flat colours looks the same and takes a third of the room."""
    picture.quantize(256, dither=Image.Dither.NONE).save(ROOT / name, optimize=True)
    print(f"{name}: {(ROOT / name).stat().st_size / 1000:.0f} KB")


PICTURES = {
    "preview": link_preview,
    "door": front_door,
    "lobby": lobby,
    "games": games,
    "solve": solve,
    "class-set": class_set,
}

if __name__ == "__main__":
    with open_site() as site:
        for name in sys.argv[1:] or PICTURES:
            PICTURES[name](site)

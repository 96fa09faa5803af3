"""Look at a translation: `python -m bench.languages de [WIDTH [dark]]`.

This takes a picture of every page into `build/tour/`, and names the text that does not fit.
"""

import sys

from bench.harness import open_site
from sitebuild.node import ROOT
from sitebuild.translations import read_translations
from tests.languages.tour import Tour

_FOLDER = ROOT / "build" / "tour"


def main(language, width="360", scheme="light"):
    device = {"viewport": {"width": int(width), "height": 720}, "color_scheme": scheme}
    device["is_mobile"] = int(width) < 600
    with open_site() as site:
        page = site.browser.new_page(locale=language, reduced_motion="reduce", **device)
        tour = Tour(page, site.address, read_translations(language))
        for stop in tour.stops():
            is_dialog = page.locator("dialog[open]").count()
            page.screenshot(
                path=_FOLDER / f"{language}-{width}-{stop}.png", full_page=not is_dialog
            )
            for fault in tour.inspect()["clipped"]:
                print(f"{stop}: {fault}")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Paper options, as the layout takes them."""

from dataclasses import fields

from wordsearch.formats.address import qr_obstacle
from wordsearch.library.checked_options import Given
from wordsearch.paper.fonts import Fonts, installed_fonts
from wordsearch.paper.page_setup import USUAL_BOOK_KEYS, USUAL_TRIM, KeyStyle, PageSetup, Style

_FOR_A_BOOK: Given = {"paper": USUAL_TRIM, "keys": USUAL_BOOK_KEYS}


def page_setup(given: Given, is_book: bool) -> PageSetup:
    chosen = {field.name: given[field.name] for field in fields(PageSetup) if field.name in given}
    for option, kind in (("style", Style), ("key_style", KeyStyle)):
        if option in chosen:
            chosen[option] = kind(chosen[option])
    return PageSetup(**(_FOR_A_BOOK | chosen if is_book else chosen))


def fonts_of(given: Given) -> Fonts:
    return installed_fonts(given.get("font"))


def has_qr_codes(given: Given) -> bool:
    return "base_url" in given and not qr_obstacle(given["base_url"])

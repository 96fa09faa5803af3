"""What styles and trim sizes are called, on Print and in My puzzles."""

from wordsearch.core.sentences import gettext, pgettext
from wordsearch.paper.page_setup import Style


def style_names() -> dict[Style, str]:
    return {
        Style.NEWSPAPER: pgettext("style", "Newspaper"),
        Style.CLASSROOM: pgettext("style", "Classroom"),
        Style.LARGE_PRINT: pgettext("style", "Large print"),
        Style.PLAIN: pgettext("style", "Plain"),
    }


def trim_names() -> dict[str, str]:
    return {
        "6x9": gettext("6 × 9 in"),
        "8x10": gettext("8 × 10 in"),
        "8.5x11": gettext("8.5 × 11 in"),
        "a4": "A4",
    }

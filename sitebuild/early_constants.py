"""The constants and sentences that the scripts in static/ need before Python is up."""

from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.core.picture_clues import PICTURE_CLUE
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext
from wordsearch.play.game import Grade
from wordsearch.render.board import COLOURS, DRAWN_WHOLE, MARK_RADIUS
from wordsearch.render.game import (
    found_label,
    found_of_total,
    kind_sentences,
    untitled,
    welcome_back,
)
from wordsearch.render.waiting import LARGE_SIDE, saved_by_later_release


def early_constants() -> dict[str, object]:
    return {
        "maxWords": MAX_GAME_WORDS,
        "maxCells": DRAWN_WHOLE,
        "largeSide": LARGE_SIDE,
        "bendingRules": [rule for rule in Rule if rule.bends],
        "colours": COLOURS,
        "markRadius": MARK_RADIUS,
        "pictureClue": PICTURE_CLUE,
        "wholeWordHint": Grade.REVEAL,
        "sentences": _boot_sentences() | _play_sentences(),
    }


def _boot_sentences() -> dict[str, str]:
    """Return what boot.js says when the site cannot start. It fills in `{browsers}` itself."""
    return {
        "cannotLoad": gettext(
            "Python could not start. Check your connection and reload; copy anything you typed "
            "first. If it happens again, try another browser."
        ),
        "openedAsFile": gettext(
            "Browsers do not run Python from a file. Run “wordsearch serve”, or "
            "“python -m http.server” in this folder, and open the address that it prints."
        ),
        "browserTooOld": gettext(
            "This browser is too old for this site. Update it, or use one of these or later: "
            "{browsers}. On an iPhone or iPad, update the system.",
            browsers="{browsers}",
        ),
        "noWebAssembly": gettext(
            "This site needs WebAssembly, which is switched off in this browser. Lockdown Mode and "
            "other strict security settings do that: allow this site in them, then reload."
        ),
    }


def _play_sentences() -> dict[str, str]:
    """Return what the early Play board says. It fills in `{found}` and `{total}` itself."""
    return {
        "untitled": untitled(),
        "count": found_of_total(found="{found}", total="{total}"),
        "found": found_label(),
        "checkedSoon": gettext("Your marks will be checked in a moment."),
        "welcomeBack": welcome_back(),
        "savedByLaterRelease": saved_by_later_release(),
        **kind_sentences(),
    }

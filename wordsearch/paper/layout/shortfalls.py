"""Notes on pages that are not as they were asked for. Each kind is said once, with its fix."""

from collections.abc import Sequence

from wordsearch.core.answers import Handout
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes
from wordsearch.paper.layout.keys import HeadedKey
from wordsearch.paper.layout.qr_codes import why_no_qr_code
from wordsearch.paper.layout.sheets import Sheet


def left_out_notes(puzzles: Sequence[Puzzle]) -> list[str]:
    if not puzzles:
        return []
    note = ngettext(
        "{titles} is left out: it is too much for one page. "
        "Use larger paper, a smaller grid or fewer words.",
        "{titles} are left out: each is too much for one page. "
        "Use larger paper, smaller grids or fewer words.",
        len(puzzles),
        titles=listed_in_quotes([puzzle.title for puzzle in puzzles]),
    )
    return [note]


def small_type_notes(sheets: Sequence[Sheet], *, is_book: bool) -> list[str]:
    short = [sheet for sheet in sheets if _smallest_points(sheet) < sheet.look.least_letter_points]
    if not short:
        return []
    wanted, reached = short[0].look.least_letter_points, int(min(map(_smallest_points, short)))
    if is_book:
        cause = ngettext(
            "{titles} does not fit at {wanted} pt, and has type of {reached} pt.",
            "{titles} do not fit at {wanted} pt, and have type as small as {reached} pt.",
            len(short),
            titles=listed_in_quotes([sheet.puzzle.title for sheet in short], 3),
            wanted=wanted,
            reached=reached,
        )
    elif all(sheet.fit.largest.points >= wanted for sheet in short):
        cause = gettext(
            "The grid is in large print, but the list fits only at {points} pt.", points=reached
        )
    else:
        cause = gettext(
            "Large print needs letters of {wanted} pt, but the grid fits only at {points} pt.",
            wanted=wanted,
            points=int(min(sheet.fit.largest.points for sheet in short)),
        )
    if is_book:
        fix = gettext("Use a smaller type size, smaller grids, fewer words or larger paper.")
    elif any(sheet.qr_code for sheet in short):
        fix = gettext("Use a smaller grid, fewer words, no QR code or larger paper.")
    else:
        fix = gettext("Use a smaller grid, fewer words or larger paper.")
    return [f"{cause} {fix}"]


def qr_notes(handouts: Sequence[Handout]) -> list[str]:
    reasons = [(why_no_qr_code(handout.link), handout.puzzle.title) for handout in handouts]
    notes = []
    for reason in dict.fromkeys(reason for reason, _ in reasons if reason):
        titles = [title for own, title in reasons if own == reason]
        if len(titles) == len(handouts) or len({title for _, title in reasons}) == 1:
            notes.append(reason)
        else:
            names = listed_in_quotes(titles, 3)
            notes.append(gettext("{titles}: {note}", titles=names, note=reason))
    return notes


def lone_key_notes(keys: Sequence[HeadedKey]) -> list[str]:
    if not keys:
        return []
    note = ngettext(
        "{count:,} key would be too small to read, and has a page to itself. "
        "With fewer keys to a page, it may share one.",
        "{count:,} keys would be too small to read, and have a page each. "
        "With fewer keys to a page, they may share one.",
        len(keys),
    )
    return [note]


def _smallest_points(sheet: Sheet) -> float:
    return min(sheet.fit.list_points, sheet.fit.largest.points)

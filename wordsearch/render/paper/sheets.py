"""One puzzle's worksheet, and its answer key, each in a box of a given size."""

from dataclasses import dataclass, replace

from wordsearch.core.answers import AnswerKey, Handout
from wordsearch.core.grid import Grid
from wordsearch.core.letters import letters_of
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext
from wordsearch.core.wording import shortened
from wordsearch.formats.address import qr_obstacle
from wordsearch.render.html import Html, join, tag
from wordsearch.render.paper.fitting import ListFit, ems, fit_list, text_height
from wordsearch.render.paper.page_setup import POINT, PageSetup
from wordsearch.render.paper.picture import EDGE, LETTER_SIZE, board_svg
from wordsearch.render.paper.refusals import TooMuchForOnePage
from wordsearch.render.phrases import ARROWS
from wordsearch.render.qr import qr_svg

LARGE_PRINT = 18  # points
_SMALLEST_LETTERS = 5
_SMALLEST_NUMBERED = 10  # letters beside which a key's numbers survive a copier
_GAP = 4  # between the parts of a sheet, as in paper.css
_QR_MODULE = 0.508  # three dots at 150 dpi
_LONGEST_QR = 718  # characters: version 18, which is 49 mm wide

Box = tuple[float, float]


@dataclass(frozen=True)
class Sheet:
    html: Html
    notes: list[str]


def worksheet(handout: Handout, number: str, setup: PageSetup, box: Box) -> Sheet:
    puzzle = handout.puzzle
    grid, title = puzzle.grid, shortened(puzzle.title or setup.label("title"), 200)
    items = [puzzle.clue(n) or word for n, word in enumerate(puzzle.words)]
    if not puzzle.show_list:
        items = [f"{setup.label('count')} {len(items)}"]
    qr, qr_side, notes = _qr(handout.link, setup)
    plan = _plan(puzzle, title, items, setup, box, qr_side)
    if setup.large_print and plan.letters < LARGE_PRINT:
        # The grid's letters matter most, so the rest goes back to its usual size.
        plan = _plan(puzzle, title, items, replace(setup, large_print=False), box, qr_side)
        notes.append(_large_print_note(plan, bool(qr)))
    if plan.letters < _SMALLEST_LETTERS:
        raise TooMuchForOnePage

    kind = "plain" if not puzzle.show_list else "numbered" if any(puzzle.clues) else "ticked"
    blanks = [tag("span", setup.label(name), class_=name) for name in ("name", "date")]
    heading = tag("h2", title, dir="auto", class_=f"pt{plan.title}")
    arrows = " ".join(ARROWS[way.as_seen(grid.right_to_left)] for way in puzzle.ways)
    html = tag(
        "div",
        tag("p", blanks, class_="signature", dir="auto") if setup.name_line else None,
        tag("div", heading, tag("b", number, dir="auto"), class_="head"),
        tag(
            "p",
            _lead(puzzle, setup),
            " ",
            tag("span", arrows, dir="ltr", class_="arrows"),
            dir="auto",
        ),
        _figure(board_svg(grid)),
        tag("div", _list(items, plan.fit, kind, grid), qr, class_="foot"),
        _blanks(puzzle, setup),
        class_=f"leaf pt{plan.body}",
    )
    return Sheet(html, notes)


def key_sheet(
    key: AnswerKey, number: str, setup: PageSetup, box: Box, *, small: bool
) -> Html | None:
    """Lay out a key, or return None if it is to be `small` and could not then be read."""
    width, height = box
    puzzle, grid = key.puzzle, key.puzzle.grid
    title, message = shortened(puzzle.title, 60), shortened(puzzle.message, 200)
    lead = setup.label("answers")
    if number or title:
        lead = f"{lead}: {number}".strip()
    points, body = (11, 9) if small else (LARGE_PRINT, LARGE_PRINT if setup.large_print else 12)
    room = height - text_height(f"{lead} {title}", points, width) - 3 * _GAP
    room -= text_height(message, body, width) if message else 0
    words = [word for word, places in zip(puzzle.words, key.places, strict=True) if places]
    sizes = [8, 7, 6] if small else [body, 12, 11, 10, 9, 8]
    fit = fit_list(words, sizes, width, max(room - width * grid.rows / grid.cols, 0.25 * room))
    has_list = fit.height <= 0.4 * room
    letters = _letter_points(grid, (width, room - fit.height if has_list else room))
    if small and letters < (LARGE_PRINT if setup.large_print else _SMALLEST_LETTERS + 0.5):
        return None
    is_numbered = has_list and letters >= _SMALLEST_NUMBERED
    return tag(
        "div",
        tag("h2", lead, " ", tag("bdi", title), dir="auto", class_=f"pt{points}"),
        _figure(board_svg(grid, [places for places in key.places if places], is_numbered)),
        _list(words, fit, "numbered" if is_numbered else "plain", grid) if has_list else None,
        tag("p", tag("b", message), dir="auto") if message else None,
        class_=f"leaf key pt{body}",
    )


@dataclass(frozen=True)
class _Plan:
    """Type sizes in points."""

    title: int
    body: int
    fit: ListFit
    letters: float


def _plan(
    puzzle: Puzzle, title: str, items: list[str], setup: PageSetup, box: Box, qr: float
) -> _Plan:
    (width, room), grid = box, puzzle.grid
    body = LARGE_PRINT if setup.large_print else 11
    title_points = 24 if ems(title) * 24 * POINT < width - 28 else LARGE_PRINT
    room -= text_height(title, title_points, width - 28) + 3 * _GAP
    if setup.name_line:
        room -= 10 + _GAP
    room -= text_height(f"{_lead(puzzle, setup)} {'W' * 11}", body, width)
    if puzzle.message:
        rows_of_blanks = 1 + int(len(letters_of(puzzle.message)) * 7.5 * 1.25 / width)
        room -= _GAP + text_height(_message_label(puzzle, setup), body, width) + 9 * rows_of_blanks
    beside_full_board = room - min(width * grid.rows / grid.cols, 16 * grid.rows)
    sizes = [LARGE_PRINT] if setup.large_print else [14, 13, 12, 11, 10, 9, 8]
    qr_height = qr + 4 if qr else 0
    fit = fit_list(items, sizes, width - qr, max(beside_full_board, qr_height, 0.27 * room))
    return _Plan(
        title_points, body, fit, _letter_points(grid, (width, room - max(fit.height, qr_height)))
    )


def _large_print_note(plan: _Plan, has_qr: bool) -> str:
    if plan.letters >= LARGE_PRINT:
        cause = gettext(
            "The grid is in large print, but the list fits only at {points} pt.",
            points=plan.fit.points,
        )
    else:
        cause = gettext(
            "Large print needs letters of {needed} pt, "
            "but the grid fits only at about {points} pt.",
            needed=LARGE_PRINT,
            points=int(plan.letters),
        )
    if has_qr:
        advice = gettext("Use a smaller grid, fewer words, no QR code or larger paper.")
    else:
        advice = gettext("Use a smaller grid, fewer words or larger paper.")
    return f"{cause} {advice}"


def _lead(puzzle: Puzzle, setup: PageSetup) -> str:
    return setup.label("bending" if puzzle.rule.bends else "straight")


def _message_label(puzzle: Puzzle, setup: PageSetup) -> str:
    return setup.label("message_start" if puzzle.has_filler else "message")


def _letter_points(grid: Grid, box: Box) -> float:
    cell = min(box[0] / (grid.cols + 2 * EDGE), box[1] / (grid.rows + 2 * EDGE))
    return cell * LETTER_SIZE / POINT


def _figure(svg: Html) -> Html:
    return tag("div", svg, class_="figure")


def _list(items: list[str], fit: ListFit, kind: str, grid: Grid) -> Html:
    return tag(
        "ol",
        (tag("li", tag("bdi", item)) for item in items),
        class_=f"{kind} pt{fit.points} columns{fit.columns}",
        dir="rtl" if grid.right_to_left else None,
    )


def _blanks(puzzle: Puzzle, setup: PageSetup) -> Html | None:
    if not puzzle.message:
        return None
    words = (
        tag(
            "span",
            (
                tag("i") if puzzle.grid.alphabet.key(letter) else letter
                for letter in letters_of(word.replace("ß", "ss"))
            ),
        )
        for word in puzzle.message.split()
    )
    direction = "rtl" if puzzle.grid.right_to_left else None
    return tag(
        "div",
        tag("p", tag("bdi", _message_label(puzzle, setup)), dir=direction or "auto"),
        tag("p", words, class_="blanks", dir=direction),
    )


def _qr(link: str, setup: PageSetup) -> tuple[Html | None, float, list[str]]:
    """Return the code with its caption, its width, and why there is none."""
    if not link:
        return None, 0, []
    if obstacle := qr_obstacle(link):
        return None, 0, [obstacle]
    if len(link.encode()) > _LONGEST_QR:
        note = gettext("There is no QR code: it would be too dense for a phone to read on paper.")
        return None, 0, [note]
    svg, side = qr_svg(link, _QR_MODULE)
    caption = tag("p", shortened(setup.label("qr"), 30), dir="auto")
    return join(tag("div", svg, caption, class_="scan")), side, []

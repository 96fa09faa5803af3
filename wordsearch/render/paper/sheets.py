"""One puzzle's worksheet, and its answer key, each in a box of a given size."""

from dataclasses import dataclass

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.letters import fold, letters_of
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.wording import shortened
from wordsearch.formats.address import is_loopback
from wordsearch.formats.link import Shared, write_link
from wordsearch.play.game import Game
from wordsearch.render.html import Html, join, tag
from wordsearch.render.paper.fitting import ListFit, ems, fit_list, text_height
from wordsearch.render.paper.picture import EDGE, LETTER_SIZE, board_svg
from wordsearch.render.paper.style import POINT, Style
from wordsearch.render.phrases import ARROWS
from wordsearch.render.qr import qr_svg

LARGE_PRINT = 18  # points
_SMALLEST_LETTERS = 5
_GAP = 4  # between the parts of a sheet, as in paper.css
_QR_MODULE = 0.508  # three dots at 150 dpi
_LONGEST_QR = 718  # characters: version 18, which is 49 mm wide

Box = tuple[float, float]


@dataclass(frozen=True)
class Sheet:
    html: Html
    notes: list[str]


def worksheet(puzzle: Puzzle, number: str, style: Style, box: Box) -> Sheet:
    width, height = box
    grid, title = puzzle.grid, shortened(puzzle.title or style.label("title"), 200)
    body = LARGE_PRINT if style.large_print else 11
    title_points = 24 if ems(title) * 24 * POINT < width - 28 else LARGE_PRINT
    lead = style.label("bending" if puzzle.rule.bends else "straight")
    arrows = " ".join(ARROWS[way.as_seen(grid.right_to_left)] for way in puzzle.ways)
    qr, qr_side, notes = _qr(puzzle, style)

    taken = text_height(title, title_points, width - 28) + text_height(
        f"{lead} {'W' * 11}", body, width
    )
    taken += 3 * _GAP + (10 + _GAP) * style.name_line
    if puzzle.message:
        blanks = len(letters_of(puzzle.message)) * 7.5 * 1.25 / width
        taken += _GAP + text_height(style.label("message"), body, width) + 9 * (int(blanks) + 1)
    has_clues = any(puzzle.clues)
    items = [puzzle.clue(n) or word for n, word in enumerate(puzzle.words)]
    if not puzzle.show_list:
        items = [f"{style.label('count')} {len(items)}"]
    room = height - taken
    beside_full_board = room - min(width * grid.rows / grid.cols, 16 * grid.rows)
    sizes = [LARGE_PRINT] if style.large_print else [14, 13, 12, 11, 10, 9, 8]
    fit = fit_list(items, sizes, width - qr_side, max(beside_full_board, qr_side + 4, 0.27 * room))

    letters = _letter_points(grid, (width, room - max(fit.height, qr_side and qr_side + 4)))
    if letters < _SMALLEST_LETTERS:
        advice = "Switch off large print" if style.large_print else "Choose larger paper"
        raise InputError(
            f"It is too much for one page. {advice}, or use a smaller grid or fewer words."
        )
    if style.large_print and letters < LARGE_PRINT:
        notes.append(
            f"Large print needs letters of {LARGE_PRINT} pt, but this grid fits only at about "
            f"{int(letters)} pt. Use a smaller grid, fewer words or larger paper."
        )
    kind = "plain" if not puzzle.show_list else "numbered" if has_clues else "ticked"
    name_line = (tag("span", style.label(name), class_=name) for name in ("name", "date"))
    html = tag(
        "div",
        tag("p", name_line, class_="signature", dir="auto") if style.name_line else None,
        tag(
            "div",
            tag("h2", title, dir="auto", class_=f"pt{title_points}"),
            tag("b", number, dir="auto"),
            class_="head",
        ),
        tag("p", lead, " ", tag("span", arrows, dir="ltr", class_="arrows"), dir="auto"),
        _figure(board_svg(grid)),
        tag("div", _list(items, fit, kind, grid), qr, class_="foot"),
        _blanks(puzzle, style),
        class_=f"leaf pt{body}",
    )
    return Sheet(html, notes)


def answer_key(game: Game, number: str, style: Style, box: Box, small: bool) -> Html:
    width, height = box
    puzzle, grid = game.puzzle, game.grid
    name = " ".join(filter(None, [number, shortened(puzzle.title, 60)]))
    heading = f"{style.label('answers')}: {name}" if name else style.label("answers")
    points, body = (11, 9) if small else (LARGE_PRINT, LARGE_PRINT if style.large_print else 12)
    message = shortened(puzzle.message, 200)
    room = height - text_height(heading, points, width) - 3 * _GAP
    room -= text_height(message, body, width) if message else 0
    words = [puzzle.words[word] for word in game.goals]
    sizes = [8, 7, 6] if small else [body, 12, 11, 10, 9, 8]
    fit = fit_list(words, sizes, width, max(room - width * grid.rows / grid.cols, 0.25 * room))
    has_list = fit.height <= 0.4 * room
    svg = board_svg(grid, [game.own_places(word) for word in game.goals], numbered=has_list)
    return tag(
        "div",
        tag("h2", heading, dir="auto", class_=f"pt{points}"),
        _figure(svg),
        _list(words, fit, "numbered", grid) if has_list else None,
        tag("p", tag("b", message), dir="auto") if message else None,
        class_=f"leaf key pt{body}",
    )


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


def _blanks(puzzle: Puzzle, style: Style) -> Html | None:
    if not puzzle.message:
        return None
    words = (
        tag(
            "span",
            (
                tag("i") if fold(letter) else letter
                for letter in letters_of(word.replace("ß", "ss"))
            ),
        )
        for word in puzzle.message.split()
    )
    direction = "rtl" if puzzle.grid.right_to_left else None
    return tag(
        "div",
        tag("p", style.label("message"), dir="auto"),
        tag("p", words, class_="blanks", dir=direction),
    )


def qr_obstacle(base: str) -> str:
    if is_loopback(base):
        return (
            "There is no QR code, because links to this copy open only on this machine. "
            "Use a public copy, or give --base-url."
        )
    return ""


def _qr(puzzle: Puzzle, style: Style) -> tuple[Html | None, float, list[str]]:
    """The code with its caption, its width, and why there is none."""
    if not style.qr_base:
        return None, 0, []
    if obstacle := qr_obstacle(style.qr_base):
        return None, 0, [obstacle]
    link = write_link("play", Shared(puzzle), style.qr_base)
    if len(link.encode()) > _LONGEST_QR:
        return (
            None,
            0,
            ["This puzzle gets no QR code: it would be too dense for a phone to read on paper."],
        )
    svg, side = qr_svg(link, _QR_MODULE)
    caption = tag("p", shortened(style.label("qr"), 30), dir="auto")
    return join(tag("div", svg, caption, class_="scan")), side, []

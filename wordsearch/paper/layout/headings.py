"""The top of a puzzle's page: the line for a name, the title and the directions."""

from wordsearch.core.puzzle import Puzzle
from wordsearch.core.wording import shortened
from wordsearch.paper.drawing import BLACK, Align, Mark, Purpose, Rectangle
from wordsearch.paper.layout import ornaments
from wordsearch.paper.layout.blocks import THIN, WRITING_HEIGHT, Block, level_line, stacked
from wordsearch.paper.layout.looks import Look
from wordsearch.paper.layout.pens import Pen, one_line, starts_on_the_right
from wordsearch.paper.page_setup import Style

_LONGEST_TITLE = 200  # characters
_TITLE_POINTS = 28
_ORNAMENT = 15
_BANNER_PADDING = 3


def name_line(look: Look, width: float) -> Block:
    pen = look.text()
    height = max(WRITING_HEIGHT, pen.leading)
    top = height - pen.leading
    marks: list[Mark] = []
    for name, left, right in (("name", 0, 0.6 * width), ("date", 0.65 * width, width)):
        label = pen.cut(look.setup.label(name), 0.65 * (right - left), 1)
        start = left + pen.width(label[0]) + 2
        marks += (
            pen.write(label, left, top),
            level_line(start, right, top + pen.baseline, THIN, BLACK),
        )
    is_mirrored = starts_on_the_right(look.setup.label("name"))
    return Block(width, height, tuple(marks)).mirrored(is_mirrored)


def title_of(puzzle: Puzzle, look: Look) -> str:
    return one_line(shortened(puzzle.title, _LONGEST_TITLE)) or look.setup.label("title")


def heading(title: str, number: str, stars: int, look: Look, width: float) -> Block:
    """Draw the title in the style's manner, with the puzzle's number and its level's stars."""
    tag = _tag(number, stars, look, 0.3 * width)
    is_mirrored = look.right_to_left or starts_on_the_right(title)
    if look.setup.style is Style.CLASSROOM:
        return _banner(title, tag, look, width).mirrored(is_mirrored)
    pen, lines = _title_lines(title, look, width - (tag.width + 4 if tag.marks else 0), width)
    tag_top = pen.baseline - look.bold().baseline
    marks = pen.write(lines, 0, purpose=Purpose.TITLE), *tag.at(width - tag.width, tag_top)
    words = Block(width, len(lines) * pen.leading, marks).mirrored(is_mirrored)
    return stacked([words, title_underline(look, width)], 0.3)


def title_underline(look: Look, width: float) -> Block | None:
    match look.setup.style:
        case Style.NEWSPAPER:
            thick = Rectangle(0, 0, width, 0.9, fill=BLACK)
            return Block(width, 1.9, (thick, Rectangle(0, 1.6, width, THIN, fill=BLACK)))
        case Style.LARGE_PRINT:
            return Block(width, 1, (Rectangle(0, 0, width, 1, fill=BLACK),))
    return None


def kind_line(puzzle: Puzzle, look: Look, width: float) -> Block | None:
    """Say the rules that an every-cell puzzle adds."""
    if not puzzle.every_cell:
        return None
    text = look.setup.label("every_cell_message" if puzzle.message else "every_cell")
    if puzzle.spanning:
        text += " " + look.setup.label("spanning")
    return look.text().paragraph(text, width)


def directions_line(puzzle: Puzzle, look: Look, width: float) -> Block:
    """Say how the words run, with the arrows on the same line if they fit there."""
    pen = look.text()
    label = look.setup.label("bending" if puzzle.rule.bends else "straight")
    is_mirrored = starts_on_the_right(label)
    ways = [way.as_seen(puzzle.grid.right_to_left != is_mirrored) for way in puzzle.ways]
    arrows = ornaments.arrows(ways, 1.15 * pen.em, look.inks.accent)
    lines = pen.wrap(label, width)
    start, row = pen.width(lines[-1]) + 0.4 * pen.em, len(lines) - 1
    if start + arrows.width > width:
        start, row = 0, row + 1
    marks = pen.write(lines, 0), *arrows.at(start, (row + 0.5) * pen.leading - arrows.height / 2)
    return Block(width, (row + 1) * pen.leading, marks).mirrored(is_mirrored)


def spelling_line(puzzle: Puzzle, look: Look, width: float) -> Block | None:
    """Say how the grid differs from the list."""
    if not puzzle.show_list:
        return None
    respelling, label = puzzle.respelling, look.setup.label
    parts = [label("articles")] if respelling.drops_articles else []
    if respelling.two_for_one:
        parts += [label("spelling"), respelling.two_for_one]
    return look.text().paragraph(" ".join(parts), width) if parts else None


def _title_lines(title: str, look: Look, room: float, width: float) -> tuple[Pen, list[str]]:
    """Set a title large, and smaller if it would then need a second line."""
    least = max(18, look.body_points + 2)
    pen = look.title(max(least, min(_TITLE_POINTS, round(width / 5.4))))
    if pen.width(title) > room:
        pen = pen.sized(least)
    return pen, pen.wrap(title, room)


def _tag(number: str, stars: int, look: Look, most: float) -> Block:
    pen = look.bold()
    marks: list[Mark] = []
    row = ornaments.stars(stars, 1.1 * pen.em, look.inks.accent)
    marks += row.at(0, (pen.leading - row.height) / 2)
    width = row.width
    if number:
        # The label gives way, since the number is what matches a sheet to its key.
        text = number if pen.width(number) <= most else number.rpartition(" ")[2]
        start = width + (0.4 * pen.em if stars else 0)
        marks.append(pen.write([text], start))
        width = start + pen.width(text)
    return Block(width, pen.leading, tuple(marks))


def _banner(title: str, tag: Block, look: Look, width: float) -> Block:
    beside = _ORNAMENT + 2 * _BANNER_PADDING
    pen, lines = _title_lines(title, look, width - 2 * beside, width)
    pen = Pen(pen.fonts, pen.typeface, pen.points, look.inks.accent)
    words = Block(
        width,
        len(lines) * pen.leading,
        (pen.write(lines, width / 2, 0, Align.CENTRE, Purpose.TITLE),),
    )
    middle = stacked([words, tag.centred(width) if tag.marks else None], -1)
    height = max(_ORNAMENT + 2 * _BANNER_PADDING, middle.height + _BANNER_PADDING)
    top = (height - _ORNAMENT) / 2
    marks = (
        Rectangle(0, 0, width, height, 6, fill=look.inks.tint),
        *ornaments.magnifier(_ORNAMENT, look.inks).at(_BANNER_PADDING + 1, top),
        *ornaments.pencil(_ORNAMENT, look.inks).at(width - beside + _BANNER_PADDING - 1, top),
        *middle.at(0, (height - middle.height) / 2 - 0.4),
    )
    return Block(width, height, marks)

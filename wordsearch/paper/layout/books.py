"""A book: front matter, a page for each puzzle and the keys, in one type size."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch.core.answers import Handout
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, finish, stage
from wordsearch.core.letters import letters_of, upper
from wordsearch.core.limits import MAX_MADE_SIDE, MAX_SHEETS
from wordsearch.core.message import WIDEST_SPACING
from wordsearch.core.notes import without_note
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import LEVELS, Recipe, Size
from wordsearch.core.sentences import gettext
from wordsearch.engine.echoes import find_containers
from wordsearch.paper.drawing import Align, Drawing, Pages
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.layout import front_matter, shortfalls
from wordsearch.paper.layout.blocks import Block
from wordsearch.paper.layout.headings import title_of
from wordsearch.paper.layout.kdp_rules import kdp_problems
from wordsearch.paper.layout.keys import HeadedKey, key_pages, most_columns_of_a_key
from wordsearch.paper.layout.looks import Look, bound_look
from wordsearch.paper.layout.message_blanks import MessageGuide, guide_for
from wordsearch.paper.layout.qr_codes import qr_block, qr_room
from wordsearch.paper.layout.sheets import Sheet
from wordsearch.paper.layout.word_lists import is_too_long
from wordsearch.paper.layout.wording import (
    full_name,
    language_of_most,
    languages_of,
    numbered,
    stars_of,
)
from wordsearch.paper.page_setup import PAPERS, FrontMatter, PageSetup
from wordsearch.paper.refusals import TooMuchForOnePage

# The gutter is enough for 700 pages, so that no grid's size depends on the book's length.
_GUTTER, _OUTER_MARGIN, _TOP_MARGIN, _BOTTOM_MARGIN = 20, 13, 15, 19
_RUNNING_HEAD_BASELINE = 12.7
_FOLIO_BASELINE = 10  # from the foot of the page
_LARGEST_LETTERS = 22  # points, unless the book's type is larger still
_LARGE_TYPE = 15  # points
_USUAL_QR_MODULES = 81  # a side, for a 15 × 15 puzzle of 20 words


class _Page(NamedTuple):
    block: Block
    name: str = ""  # a page without one shows no number
    language: str = ""  # of its puzzle


def book(
    front: FrontMatter, handouts: Sequence[Handout], setup: PageSetup, fonts: Fonts
) -> Job[Pages]:
    """Lay out a book in its own language. A puzzle that has another keeps that on its page."""
    language = front.language or language_of_most([handout.puzzle for handout in handouts])
    setup = setup.for_language(language)
    look = bound_look(setup, fonts)
    kept, left_out = yield from stage(_sheets_that_fit(handouts, look), 0, 0.3)
    sheets = [sheet for sheet, _ in kept]
    points = _common_letter_points(sheets, look)
    body: list[_Page] = []
    for sheet in sheets:
        yield 0.3 + 0.2 * len(body) / len(sheets)
        name = full_name(sheet.number, title_of(sheet.puzzle, sheet.look))
        body.append(_Page(sheet.draw(points), name, sheet.puzzle.language))

    notes = shortfalls.left_out_notes(left_out)
    notes += shortfalls.qr_notes([handout for _, handout in kept])
    notes += shortfalls.small_type_notes(sheets, is_book=True)
    if setup.keys:
        keys = [
            HeadedKey(handout.key, page.name, sheet.stars)
            for (sheet, handout), page in zip(kept, body, strict=True)
            if handout.puzzle.solvable
        ]
        answers = yield from stage(key_pages(keys, look, *_text_area(setup)), 0.5, 0.9)
        body += [
            _Page(_under_running_head(page, look), setup.label("answers"))
            for page in answers.blocks
        ]
        notes += shortfalls.lone_key_notes(answers.too_small_to_share)

    title = front.title.strip() or setup.label("title")
    puzzles = [sheet.puzzle for sheet in sheets]
    pages = _front_pages(front, puzzles, len(body) > len(sheets), look) + body
    drawings = _bound(pages, language, look)
    problems = yield from stage(kdp_problems(drawings, fonts, look.right_to_left), 0.9, 1)
    if not front.title.strip():
        problems.append(
            gettext("KDP needs the title page to match the cover. Give the book a title.")
        )
    return Pages(
        title,
        drawings,
        front.author.strip(),
        tuple(notes),
        tuple(problems),
        languages_of(language, setup),
        look.right_to_left,
    )


def largest_grid(recipe: Recipe, setup: PageSetup, fonts: Fonts, has_qr: bool = False) -> Size:
    """Return the most rows and columns at which a list's page keeps the book's type size.

    Its key must also be large enough for a printer, when four share a page.
    """
    text = "".join(recipe.words) + recipe.message
    if not recipe.words or is_too_long([*recipe.words, recipe.message], recipe.clues):
        return 0, 0
    setup = setup.for_language(recipe.language)
    look = bound_look(setup, fonts)
    # No grid is made yet, but its letters are those of the words.
    letters = tuple(set(letters_of(text.lower() if recipe.lower_case else upper(text))))
    stand_in = Puzzle(
        Grid(1, len(letters), letters),
        recipe.words,
        recipe.rule,
        recipe.title,
        recipe.clues,
        recipe.directions,
        recipe.message,
        every_cell=recipe.every_cell,
        spanning=recipe.spanning,
        language=recipe.language,
    )
    width, height = _text_area(setup)
    qr_code = qr_room(_USUAL_QR_MODULES, look) if has_qr else None
    widest_number, most_stars = numbered(MAX_SHEETS, setup), len(LEVELS)
    keys = stand_in.grid.alphabet.keys([without_note(word) for word in recipe.words])
    with_echoes = finish(find_containers(keys)) if recipe.message else {}
    spacing = 1 if recipe.every_cell else WIDEST_SPACING
    longest_guide = MessageGuide(spacing, tuple(with_echoes), _has_large_type(setup))
    sheet = Sheet(stand_in, look, width, height, widest_number, most_stars, qr_code, longest_guide)
    room = sheet.room_for_grid(sheet.list_columns(setup.book_points))
    rows, columns = (
        max(0, min(MAX_MADE_SIDE, sheet.paper_grid.cells_along(length, setup.book_points)))
        for length in (room, width)
    )
    return rows, min(columns, most_columns_of_a_key(stand_in.grid, look, width))


def _has_large_type(setup: PageSetup) -> bool:
    return setup.book_points >= _LARGE_TYPE


def _text_area(setup: PageSetup) -> tuple[float, float]:
    width, height = PAPERS[setup.paper]
    return width - _GUTTER - _OUTER_MARGIN, height - _TOP_MARGIN - _BOTTOM_MARGIN


def _sheets_that_fit(
    handouts: Sequence[Handout], look: Look
) -> Job[tuple[list[tuple[Sheet, Handout]], list[Puzzle]]]:
    """Return a numbered sheet for each puzzle that fits a page, and the puzzles that do not."""
    width, height = _text_area(look.setup)
    stars = stars_of([handout.puzzle for handout in handouts])
    kept: list[tuple[Sheet, Handout]] = []
    left_out = []
    for index, handout in enumerate(handouts):
        yield index / len(handouts)
        own = look.for_language(handout.puzzle.language)
        number, qr_code = numbered(len(kept) + 1, own.setup), qr_block(handout.link, own)
        guide = guide_for(handout.key, _has_large_type(look.setup))
        sheet = Sheet(handout.puzzle, own, width, height, number, stars[index], qr_code, guide)
        if sheet.fits:
            kept.append((sheet, handout))
        else:
            left_out.append(handout.puzzle)
    if not kept:
        raise TooMuchForOnePage
    return kept, left_out


def _common_letter_points(sheets: Sequence[Sheet], look: Look) -> float:
    """Return the size for every grid. One that cannot reach the book's size lowers no other."""
    least = look.least_letter_points
    sizes = [
        sheet.paper_grid.comfortable_points(sheet.fit.largest, least)
        for sheet in sheets
        if sheet.fit.largest.points >= least
    ]
    return max(least, int(min([*sizes, _LARGEST_LETTERS])))


def _under_running_head(page: Block, look: Look) -> Block:
    """Say "Answers" in the top margin, where it takes no room from the keys."""
    pen = look.title(max(14, min(look.body_points, 18)))
    lines = pen.cut(look.setup.label("answers"), page.width, 1)
    top = _RUNNING_HEAD_BASELINE - _TOP_MARGIN - pen.baseline
    head = pen.write(lines, page.width / 2, top, Align.CENTRE)
    return replace(page, marks=(head, *page.marks))


def _front_pages(
    front: FrontMatter, puzzles: Sequence[Puzzle], has_keys: bool, look: Look
) -> list[_Page]:
    """Return an even number of pages, so that the first puzzle is on the front of a leaf."""
    width, height = _text_area(look.setup)
    opening = [
        front_matter.title_page(front, look, width, height),
        *front_matter.copyright_pages(front, look, width, height),
    ]
    how_to_play = front_matter.how_to_play_pages(front, puzzles, look, width, height)

    def contents(first_folio: int) -> list[Block]:
        titles = [(str(n), title_of(puzzle, look)) for n, puzzle in enumerate(puzzles, 1)]
        titles += [("", look.setup.label("answers"))] if has_keys else []
        entries = [
            front_matter.ContentsEntry(*title, folio)
            for folio, title in enumerate(titles, first_folio)
        ]
        return front_matter.contents_pages(entries, look, width, height) if front.contents else []

    count = len(opening) + len(contents(0)) + len(how_to_play)
    blank = [_Page(Block(width, height))] * (count % 2)
    return [
        *map(_Page, opening),
        *(_Page(block, look.setup.label("contents")) for block in contents(count + len(blank) + 1)),
        *(_Page(block, look.setup.label("how_to_play")) for block in how_to_play),
        *blank,
    ]


def _bound(pages: Sequence[_Page], language: str, look: Look) -> tuple[Drawing, ...]:
    """Put the pages between mirrored margins, and number them. Arabic is bound on the right."""
    width, height = PAPERS[look.setup.paper]
    pen = look.text()
    top = height - _FOLIO_BASELINE - pen.baseline
    drawings = []
    for folio, (block, name, own_language) in enumerate(pages, 1):
        is_right_hand = (folio % 2 == 1) != look.right_to_left
        marks = block.at(_GUTTER if is_right_hand else _OUTER_MARGIN, _TOP_MARGIN)
        if name and is_right_hand:
            marks += (pen.write([str(folio)], width - _OUTER_MARGIN, top, Align.RIGHT),)
        elif name:
            marks += (pen.write([str(folio)], _OUTER_MARGIN, top),)
        languages = languages_of(own_language or language, look.setup)
        drawings.append(Drawing(width, height, marks, name, languages))
    if len(drawings) % 2:  # a leaf has two sides
        drawings.append(Drawing(width, height, (), languages=languages_of(language, look.setup)))
    return tuple(drawings)

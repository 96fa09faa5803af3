"""Loose pages: a worksheet or a class set, with the keys after them."""

from collections.abc import Sequence

from wordsearch.core.answers import Handout
from wordsearch.core.jobs import Job, stage
from wordsearch.paper.drawing import Drawing, Pages
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.layout import shortfalls
from wordsearch.paper.layout.blocks import Block
from wordsearch.paper.layout.headings import title_of
from wordsearch.paper.layout.keys import HeadedKey, key_pages
from wordsearch.paper.layout.looks import loose_look
from wordsearch.paper.layout.message_blanks import guide_for
from wordsearch.paper.layout.qr_codes import qr_block
from wordsearch.paper.layout.sheets import Sheet
from wordsearch.paper.layout.wording import (
    full_name,
    key_heading,
    language_of_most,
    languages_of,
    numbered,
    stars_of,
)
from wordsearch.paper.page_setup import PAPERS, PageSetup

_SIDE_MARGIN, _END_MARGIN = 15, 14


def worksheets(handouts: Sequence[Handout], setup: PageSetup, fonts: Fonts) -> Job[Pages]:
    """Lay out each sheet in its puzzle's language."""
    puzzles = [handout.puzzle for handout in handouts]
    language = language_of_most(puzzles)
    setup = setup.for_language(language)
    look, (paper_width, paper_height) = loose_look(setup, fonts), PAPERS[setup.paper]
    width, height = paper_width - 2 * _SIDE_MARGIN, paper_height - 2 * _END_MARGIN

    def page(block: Block, name: str, language: str) -> Drawing:
        marks = block.at(_SIDE_MARGIN, _END_MARGIN)
        return Drawing(paper_width, paper_height, marks, name, languages_of(language, setup))

    stars = stars_of(puzzles)
    sheets, drawings, keys = [], [], []
    for index, handout in enumerate(handouts):
        yield index / len(handouts) / 2
        puzzle, own = handout.puzzle, look.for_language(handout.puzzle.language)
        number = numbered(index + 1, own.setup) if len(handouts) > 1 else ""
        qr_code, guide = qr_block(handout.link, own), guide_for(handout.key)
        title = title_of(puzzle, own)
        sheet = Sheet(puzzle, own, width, height, number, stars[index], qr_code, guide)
        points = sheet.paper_grid.comfortable_points(sheet.fit.largest, look.least_letter_points)
        sheets.append(sheet)
        drawings.append(page(sheet.draw(points), full_name(number, title), puzzle.language))
        if puzzle.solvable:
            heading = key_heading(puzzle, number, title if puzzle.title else "", own.setup)
            keys.append(HeadedKey(handout.key, heading, stars[index]))

    notes = shortfalls.qr_notes(handouts) + shortfalls.small_type_notes(sheets, is_book=False)
    if setup.keys:
        answers = yield from stage(key_pages(keys, look, width, height), 0.5, 1)
        drawings += [page(block, setup.label("answers"), language) for block in answers.blocks]
        notes += shortfalls.lone_key_notes(answers.too_small_to_share)
    return Pages(
        title_of(puzzles[0], look),
        tuple(drawings),
        notes=tuple(notes),
        languages=languages_of(language, setup),
        right_to_left=look.right_to_left,
    )

"""A figure: a board or its key by itself, for use in another document."""

from wordsearch.core.answers import AnswerKey
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import pgettext, speaking
from wordsearch.paper.drawing import WHITE, Drawing, Rectangle
from wordsearch.paper.fonts import Fonts
from wordsearch.paper.layout.boards import PaperGrid
from wordsearch.paper.layout.key_boards import key_board
from wordsearch.paper.layout.looks import bound_look
from wordsearch.paper.layout.wording import languages_of
from wordsearch.paper.page_setup import PageSetup

_CELL = 10
_MARGIN = 1


def draw_figure(puzzle: Puzzle, key: AnswerKey | None, setup: PageSetup, fonts: Fonts) -> Drawing:
    """Draw a grid in black and white, with the words' places if it is given its key."""
    setup = setup.for_language(puzzle.language)
    paper_grid = PaperGrid(puzzle.grid, bound_look(setup, fonts))
    scale = paper_grid.scale_of_cell(_CELL)
    board = key_board(paper_grid, scale, key, {}) if key else paper_grid.draw(scale)
    width, height = board.width + 2 * _MARGIN, board.height + 2 * _MARGIN
    marks = Rectangle(0, 0, width, height, fill=WHITE), *board.at(_MARGIN, _MARGIN)
    with speaking(setup.worded_in):
        name = pgettext("picture", "Answers") if key else pgettext("picture", "Letters")
    if key and key.puzzle.guess:
        name = setup.label("guessed_answers")
    return Drawing(width, height, marks, name, languages_of(puzzle.language, setup))

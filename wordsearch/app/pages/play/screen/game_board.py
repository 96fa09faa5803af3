"""A game's board with its marks, and the bubble that shows the letters traced so far."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.pages.play.sitting import hands
from wordsearch.app.pages.play.state import BOARD, Sitting
from wordsearch.app.parts.board import Cells, board
from wordsearch.core.grid import Path
from wordsearch.core.sentences import gettext
from wordsearch.play.game import Game
from wordsearch.play.goals import Goals
from wordsearch.render.board import Mark, capsule, capsules
from wordsearch.render.game import hint_marks, word_styles
from wordsearch.render.html import Html

_MOST_IN_BUBBLE = 16  # cells


def blank_board() -> Node:
    empty = board(
        BOARD, gettext("Puzzle board"), Cells(), {}, grid_settings={"aria_describedby": "keys"}
    )
    return el("div", empty, class_="stage")


@remembered
def game_board(
    game: Game, lit: Path, cursor: int, marks: tuple[Mark, ...], cell_styles: Mapping[int, str]
) -> Node:
    grid = game.grid
    hinted, found, ringed = _marks(game)
    probe = (
        capsule(grid, Mark(lit, "probe", game.puzzle.rule.bends)) if lit else capsules(grid, marks)
    )
    drawn = board(
        BOARD,
        gettext("Puzzle board"),
        Cells(grid, {**cell_styles, **ringed}, cursor),
        {"under": hinted, "words": found, "probe": probe},
        field_settings={} if game.is_over else {"on_pointer": hands.point, "data_grabs": True},
        grid_settings={"on_key": hands.press, "aria_describedby": "keys"},
        language=game.language or "",
    )
    return el("div", drawn, class_="stage")


def bubble(sitting: Sitting) -> Node:
    """Follow a dragging finger. Between taps, wait above the board, where no letter is covered."""
    path = sitting.marking.lit_cells
    letters = sitting.game.grid.text(path[-_MOST_IN_BUBBLE:])
    finger = next(iter(sitting.pointers.values()), None) if sitting.marking.is_dragging else None
    return el(
        "div",
        f"…{letters}" if len(path) > _MOST_IN_BUBBLE else letters,
        id="bubble",
        class_=classes(following=finger),
        style=f"--x: {finger[0]:.0f}px; --y: {finger[1]:.0f}px" if finger else "",
        lang=sitting.game.language,
        dir="auto",
        aria_hidden="true",  # the selection is announced
        hidden=not path or bool(sitting.marking.verdict),  # which is told in the same place
    )


@remembered
def _marks(game: Game) -> tuple[Html, Node, dict[int, str]]:
    """Give the marks of hints, of found and missed words, and the styles of the message's cells."""
    draw, missed = _capsule_drawer(game.goals), game.missed
    # Dozens of words on the same few cells would bury the letters.
    words = {} if game.is_scored else {**game.found, **missed}
    found = el("g", [draw(path, word, word in missed) for word, path in words.items()])
    letters = game.message_with_cells() if game.is_over else []
    ringed = {cell: "leftover ringed" for _, cell in letters if cell is not None}
    return capsules(game.grid, hint_marks(game)), found, ringed


@remembered
def _capsule_drawer(goals: Goals) -> Callable[[Path, int, bool], Html]:
    """Draw each mark only once, so that the thousandth find is as quick as the first."""
    puzzle, styles = goals.solution.puzzle, word_styles(goals)
    mark = partial(Mark, bends=puzzle.rule.bends, is_chain=puzzle.has_chains)

    def draw(path: Path, word: int, is_missed: bool) -> Html:
        return capsule(puzzle.grid, mark(path, classes(styles[word], missed=is_missed)))

    return cache(draw)

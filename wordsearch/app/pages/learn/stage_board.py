"""The board on which a step is shown, and on which the next one is guessed."""

from wordsearch.app.markup import Content, Node, el, remembered
from wordsearch.app.pages.learn import predicting
from wordsearch.app.pages.learn.quiz import CELLS_ID, Quiz
from wordsearch.app.parts.board import NO_CURSOR, Cells, board
from wordsearch.app.parts.player import token
from wordsearch.core.grid import Grid
from wordsearch.core.sentences import gettext
from wordsearch.render.board import Mark, capsules
from wordsearch.render.learn.marks import cell_numbers
from wordsearch.render.learn.scene import Scene


def empty_board() -> Node:
    return board("board", gettext("Board"), Cells(), {})


@remembered
def stage_board(grid: Grid, scene: Scene, quiz: Quiz | None = None) -> Node:
    missed = sorted(cell for cell in quiz.wrong_guesses if isinstance(cell, int)) if quiz else []
    rings = capsules(grid, [Mark((cell,), "wrong") for cell in missed])
    layers: dict[str, Content] = {
        "under": token(grid, scene.cell),
        "words": scene.found_marks,
        "probe": scene.path_mark,
        "lit": [el("g", rings), _cell_numbers(grid), el("g", scene.try_signs)],
    }
    cursor = quiz.cursor if quiz else NO_CURSOR
    keys = {"id": CELLS_ID, "aria_describedby": "question", "on_key": predicting.press_key_on_board}
    return board(
        "board",
        gettext("Board"),
        Cells(grid, scene.cell_styles, cursor, numbered_from=0),
        layers,
        field_settings={"on_pointer": predicting.point} if quiz else None,
        grid_settings=keys if quiz else None,
        class_="traced",
    )


@remembered
def _cell_numbers(grid: Grid) -> Node:
    return el("g", cell_numbers(grid))

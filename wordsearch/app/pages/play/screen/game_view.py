"""A game on the page. static/early/view.js draws the same before Python is up."""

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.play.finish.finish_card import finish_card
from wordsearch.app.pages.play.screen.additions import Additions
from wordsearch.app.pages.play.screen.game_bar import game_bar
from wordsearch.app.pages.play.screen.game_board import blank_board, bubble, game_board
from wordsearch.app.pages.play.screen.game_buttons import game_buttons
from wordsearch.app.pages.play.screen.game_menu import game_menu
from wordsearch.app.pages.play.screen.instructions import key_instructions, touch_instructions
from wordsearch.app.pages.play.screen.word_list import word_list
from wordsearch.app.pages.play.sitting import moves
from wordsearch.app.pages.play.state import Sitting
from wordsearch.app.parts.controls import button
from wordsearch.app.parts.game_emblems import game_class
from wordsearch.core.sentences import gettext
from wordsearch.play.game import Game
from wordsearch.render.game import kind_text
from wordsearch.render.waiting import LARGE_SIDE


def game_view(sitting: Sitting | None, after_game: Node | None = None) -> Node:
    """Draw a game or, without one, the hidden frame that the early board fills.

    `after_game` is the lower part of the finish card. Each part is remembered, since most steps
    of a drag and of the clock change few of them.
    """
    if not sitting:
        return _frame()
    game, seconds = sitting.game, int(sitting.seconds)
    puzzle, grid = game.puzzle, game.grid
    added = _additions(sitting)
    colours = [game_class(puzzle.edition.game)] if puzzle.edition else []
    return el(
        "div",
        game_bar(game, seconds if sitting.settings.clock else None),
        _feedback(game, sitting.feedback, bool(sitting.before_restart)),
        game_board(game, sitting.marking.lit_cells, sitting.cursor, added.marks, added.cell_styles),
        game_buttons(game, sitting.is_tapping, added.hint_meter),
        finish_card(game, seconds, after_game) if game.is_over else finish_card(None, 0, None),
        el("div", added.panel, id="panel"),
        _keys(),
        bubble(sitting),
        game_menu(game, sitting.question, sitting.settings, sitting.can_vibrate),
        id="game",
        class_=classes("game", *colours, over=game.is_over),
        style=f"--rows: {grid.rows}; --cols: {grid.cols}",
        data_rule=puzzle.rule.value,
        data_list=_true_or_false(puzzle.show_list),
        data_large=_true_or_false(max(grid.rows, grid.cols) > LARGE_SIDE),
    )


def _frame() -> Node:
    return el(
        "div",
        game_bar(None, 0),
        _feedback(None, "", False),
        blank_board(),
        game_buttons(None, False, None),
        finish_card(None, 0, None),
        el("div", word_list(None, None), id="panel"),
        _keys(),
        id="game",
        class_="game",
        hidden=True,
    )


def _additions(sitting: Sitting) -> Additions:
    if terms := sitting.game.terms:
        # Most games have a list, and start sooner without this.
        from wordsearch.app.pages.play.hidden_list.view import hidden_list_additions

        return hidden_list_additions(sitting, terms)
    return Additions(word_list(sitting.game, sitting.chosen))


def _true_or_false(is_so: bool) -> str:
    return "true" if is_so else "false"


@remembered
def _feedback(game: Game | None, remark: str, offers_undo: bool) -> Node:
    """Show the latest remark or, until there is one, how to play."""
    undo = button(gettext("Undo restart"), moves.undo_restart, id="undo", class_="link")
    offer: Content = [" ", undo] if offers_undo else None
    how = el("span", touch_instructions(), id="how")
    kind = el("span", kind_text(game) if game else "", id="kind")
    return el(
        "div",
        el("p", remark, offer, id="feedback", role="status"),
        el("p", how, kind, class_="instructions"),
        class_="feedback",
    )


@remembered
def _keys() -> Node:
    return el("p", key_instructions(), id="keys", class_="note")

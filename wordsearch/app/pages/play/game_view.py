"""A game on the page. static/early/view.js draws the same before Python is up."""

from collections.abc import Callable
from functools import cache, partial

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.play import hands, moves
from wordsearch.app.pages.play.state import BOARD, Sitting
from wordsearch.app.parts.board import Cells, board
from wordsearch.app.parts.controls import button, row
from wordsearch.core.grid import Path
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.play.game import Game, Goals
from wordsearch.render.board import Mark, capsule, capsules, colour
from wordsearch.render.game import (
    clock,
    found_label,
    hint_marks,
    kind_text,
    result_text,
    score,
    untitled,
    word_styles,
)
from wordsearch.render.html import Html, join, tag
from wordsearch.render.waiting import LARGE_SIDE

_CONFETTI = 8  # pieces


def game_view(sitting: Sitting | None) -> Node:
    """Draw a game or, without one, the hidden frame that the early board fills."""
    if not sitting:
        return _frame()
    return _game(
        sitting.game,
        lit=sitting.marking.lit_cells,
        cursor=sitting.cursor,
        chosen=sitting.chosen,
        seconds=int(sitting.seconds),
        feedback=sitting.feedback,
        offers_undo=bool(sitting.before_restart),
    )


def _frame() -> Node:
    empty = board(
        BOARD, gettext("Puzzle board"), Cells(), {}, grid_settings={"aria_describedby": "keys"}
    )
    return el(
        "div",
        _score(None, 0),
        el("div", empty, class_="stage"),
        _feedback("", False, ""),
        _finale(None, 0),
        _goals(None, None),
        _actions(None),
        _keys(),
        id="game",
        class_="game",
        hidden=True,
    )


@remembered
def _game(
    game: Game,
    *,
    lit: Path,
    cursor: int,
    chosen: int | None,
    seconds: int,
    feedback: str,
    offers_undo: bool,
) -> Node:
    """Draw only what shows, since most steps of a drag and of the clock change none of it."""
    puzzle, grid = game.puzzle, game.grid
    return el(
        "div",
        _score(game, seconds),
        el("div", _board(game, lit, cursor), class_="stage"),
        _feedback(feedback, offers_undo, kind_text(game)),
        _finale(game, seconds) if game.is_won else _finale(None, 0),
        _goals(game, chosen),
        _actions(puzzle),
        _keys(),
        id="game",
        class_=classes("game", won=game.is_won),
        data_rule=puzzle.rule.value,
        data_list=_true_or_false(puzzle.show_list),
        data_large=_true_or_false(max(grid.rows, grid.cols) > LARGE_SIDE),
    )


def _true_or_false(is_so: bool) -> str:
    return "true" if is_so else "false"


@remembered
def _score(game: Game | None, seconds: int) -> Node:
    title = game.puzzle.title if game else ""
    count = score(len(game.found), len(game.goals.words)) if game else ""
    figures = el(
        "p",
        el("span", gettext("Found:"), " ", class_="unseen"),
        el("b", count, id="count"),
        " ",
        el("span", clock(seconds), id="clock", role="timer"),
    )
    return el("div", el("h1", title or untitled(), id="title", dir="auto"), figures, class_="score")


@remembered
def _board(game: Game, lit: Path, cursor: int) -> Node:
    grid = game.grid
    hinted, found, ringed = _marks(game)
    probe = capsule(grid, Mark(lit, "probe", game.puzzle.rule.bends)) if lit else None
    return board(
        BOARD,
        gettext("Puzzle board"),
        Cells(grid, ringed, cursor),
        {"under": hinted, "words": found, "probe": probe},
        field_settings={} if game.is_won else {"on_pointer": hands.point, "data_grabs": True},
        grid_settings={"on_key": hands.press, "aria_describedby": "keys"},
    )


@remembered
def _marks(game: Game) -> tuple[Html, Node, dict[int, str]]:
    """Give the marks of hints, those of found words, and the styles of the message's cells."""
    draw = _capsule_drawer(game.goals)
    found = el("g", [draw(path, word) for word, path in game.found.items()])
    letters = game.message_cells() if game.is_won else []
    ringed = {cell: "leftover ringed" for _, cell in letters if cell is not None}
    return capsules(game.grid, hint_marks(game)), found, ringed


@remembered
def _capsule_drawer(goals: Goals) -> Callable[[Path, int], Html]:
    """Draw each mark only once, so that the thousandth find is as quick as the first."""
    puzzle, styles = goals.solution.puzzle, word_styles(goals)
    mark = partial(Mark, bends=puzzle.rule.bends, is_chain=goals.every_cell)
    return cache(lambda path, word: capsule(puzzle.grid, mark(path, styles[word])))


@remembered
def _feedback(remark: str, offers_undo: bool, kind: str) -> Node:
    undo = button(gettext("Undo restart"), moves.undo_restart, id="undo", class_="link")
    offer: Content = [" ", undo] if offers_undo else None
    how = {
        "if-no-list": gettext("The list is hidden."),
        "if-straight": gettext("Drag across a word, or tap both of its ends."),
        "if-bending": gettext("Words bend: trace one cell by cell."),
        "if-snake": gettext("No steps are diagonal."),
        "if-boggle": gettext("Steps may be diagonal."),
        "if-large": gettext("Two fingers move and zoom the board."),
    }
    return el(
        "div",
        el("p", remark, offer, id="feedback", role="status", dir="auto"),
        el("p", [el("span", text, " ", class_=case) for case, text in how.items()], id="how"),
        el("p", kind, id="kind"),
        class_="feedback",
    )


@remembered
def _finale(won: Game | None, seconds: int) -> Node:
    confetti = [el("i", class_=colour(piece)) for piece in range(_CONFETTI)]
    return el(
        "div",
        el("div", confetti, class_="confetti", aria_hidden="true"),
        el("h2", gettext("Well done!"), id="well-done"),
        el("p", _message(won) if won else None, id="message", dir="auto"),
        el("p", result_text(won, seconds) if won else None, id="result"),
        button(gettext("Share your result"), moves.share_result, id="boast", class_="primary"),
        id="finale",
        class_="finale",
        tabindex=-1,
        role="group",
        aria_labelledby="well-done result message",
    )


def _message(game: Game) -> Html:
    """Give each letter that comes from the board an element, so that it can fly in."""
    return join(
        letter if cell is None else tag("span", letter) for letter, cell in game.message_cells()
    )


@remembered
def _goals(game: Game | None, chosen: int | None) -> Node:
    items = []
    if game:
        draw = _goal_drawer(game.goals)
        items = [draw(word, word in game.found, word == chosen) for word in game.goals.words]
    return el("ul", items, id="goals", class_="goals", aria_label=gettext("To find"), tabindex=0)


@remembered
def _goal_drawer(goals: Goals) -> Callable[[int, bool, bool], Node | None]:
    """Draw each item only once, so that a move leaves the rest of a long list alone."""
    return cache(partial(_goal, goals.solution.puzzle, word_styles(goals)))


def _goal(
    puzzle: Puzzle, styles: list[str], word: int, is_found: bool, is_chosen: bool
) -> Node | None:
    text, clue = puzzle.words[word], puzzle.clue(word)
    if is_found:
        spoken = tag("span", " ", found_label(), class_="unseen")
        return el("li", tag("s", tag("bdi", text)), spoken, class_=f"found {styles[word]}")
    if not puzzle.show_list:
        return None
    label = join(tag("b", f"{word + 1}. "), tag("bdi", clue)) if clue else tag("bdi", text)
    style = "clue" if clue else None
    if not puzzle.hints:
        return el("li", label, class_=style)
    choose, pressed = partial(moves.choose, word=word), _true_or_false(is_chosen)
    return el("li", button(label, choose, id=f"goal-{word}", aria_pressed=pressed), class_=style)


@remembered
def _actions(puzzle: Puzzle | None) -> Node:
    has_hints, is_solvable = (puzzle.hints, puzzle.solvable) if puzzle else (True, True)
    return row(
        button(gettext("Hint"), moves.hint, id="hint", hidden=not has_hints),
        button("−", hands.zoom_out, aria_label=gettext("Zoom out"), class_="zoom"),
        button("+", hands.zoom_in, aria_label=gettext("Zoom in"), class_="zoom"),
        button(gettext("Share"), moves.share),
        button(gettext("Print"), moves.print_out),
        button(gettext("Solve"), moves.solve, id="solve", hidden=not is_solvable),
        button(pgettext("game", "Restart"), moves.restart, id="restart"),
        class_="actions wrap",
    )


@remembered
def _keys() -> Node:
    by_ends = gettext(
        "With keys: arrows move, Enter marks a word’s first and last letter, Escape clears."
    )
    by_letters = gettext(
        "With keys: arrows move, Enter marks each letter of a word, Escape clears."
    )
    cases = el("span", by_ends, class_="unless-boggle"), el("span", by_letters, class_="if-boggle")
    return el("p", *cases, id="keys", class_="note")

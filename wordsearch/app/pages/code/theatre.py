"""The step on show: the board with its marks, the running line, a sentence, and the buttons."""

from wordsearch.app.markup import Content, Node, el, remembered
from wordsearch.app.pages.code import moving
from wordsearch.app.pages.code.state import CodeState, Side
from wordsearch.app.parts.board import NO_CURSOR, NO_GRID, Cells, board
from wordsearch.app.parts.controls import radio_buttons
from wordsearch.app.parts.player import Jump, Position, code_strip, jump_row, player, why_no_jump
from wordsearch.core.grid import Grid
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.core.wording import listed_in_quotes, shortened
from wordsearch.render.html import tag
from wordsearch.render.student import marks, steps, troubles
from wordsearch.render.student.python_text import right_answer
from wordsearch.student.case import Case
from wordsearch.student.recording import Recording, Snapshot
from wordsearch.student.trouble import Trouble


def theatre(state: CodeState, snapshot: Snapshot | None) -> Node:
    recording, number = state.recording, state.playback.number
    if not (state.report and recording and snapshot):
        why_not = el("p", _why_nothing_plays(state), id="narration")
        return el(
            "div", _sides(state), _still_board(_grid_to_wait_with(state)), why_not, id="stage"
        )
    position = Position(
        steps.step_label(recording, number),
        number,
        recording.step_count,
        is_at_end=number == recording.step_count,
        is_playing=state.playback.is_playing,
    )
    jumps = _jumps(state.playback.failed_jump, has_path=bool(recording.path_source))
    return el(
        "div",
        _sides(state),
        _answer_on_own_board(state, recording),
        _marked_board(recording.case, snapshot),
        _legend(),
        code_strip(state.report.submission.code.split("\n"), snapshot.line),
        el("p", steps.narration(recording, number), id="narration", tabindex=0),
        player(moving.ACTIONS, position, state.speed, jumps),
        el("p", steps.where_it_ends(recording), id="cut-short", class_="note"),
        id="stage",
    )


def _sides(state: CodeState) -> Node | None:
    if not (state.report and state.report.failure):
        return None
    sides = [(Side.FAILING, gettext("Failing board")), (Side.OWN, gettext("Your board"))]
    label = gettext("Board to watch")
    return radio_buttons("side", label, sides, state.playback.side, moving.choose_side, id="sides")


def _answer_on_own_board(state: CodeState, recording: Recording) -> Node | None:
    """Give what the verdict leaves out while it is about the failing board."""
    report, outcome = state.report, recording.outcome
    if not (report and report.failure and state.playback.side is Side.OWN):
        return None
    if report.submission.boxes != state.boxes:
        text = gettext("Your board has changed since this run.")
    elif isinstance(outcome, Trouble):
        text = troubles.at_its_line(outcome)
    elif recording.is_right:
        text = gettext("Here it returns {answer}, which is right.", answer=shortened(outcome.text))
    else:
        text = gettext(
            "Here it returns {answer}, and the right answer is {right}.",
            answer=shortened(outcome.text),
            right=shortened(right_answer(recording)),
        )
    return el("p", text, id="own-answer", class_="note")


def _grid_to_wait_with(state: CodeState) -> Grid:
    if recording := state.report and state.report.recording_on(state.playback.side):
        return marks.grid_of(recording.case)
    case = state.own_board and state.own_board.typed
    return marks.grid_of(case) if case else NO_GRID


def _why_nothing_plays(state: CodeState) -> str:
    if state.own_board and state.own_board.refusal and state.playback.side is Side.OWN:
        return state.own_board.refusal
    if state.report and (trouble := state.report.trouble_on(state.playback.side)):
        if state.report.failure:  # otherwise the verdict says it
            return troubles.at_its_line(trouble)
        return gettext("There are no steps to show.")
    if state.submission:
        return gettext("Your code is being run…")
    if case := state.own_board and state.own_board.case_for(state.entry.problem):
        words = listed_in_quotes(case.words)
        return gettext("Run your code to watch it look for {words}.", words=words)
    return ""


@remembered
def _still_board(grid: Grid) -> Node:
    return _board(grid, {})


def _marked_board(case: Case, snapshot: Snapshot) -> Node:
    grid = marks.grid_as_it_stands(case, snapshot)
    layers: dict[str, Content] = {
        "under": marks.overwritten_marks(grid, case, snapshot),
        "probe": marks.path_mark(grid, snapshot.path),
        "lit": marks.touch_marks(grid, snapshot),
    }
    return _board(grid, layers)


def _board(grid: Grid, layers: dict[str, Content]) -> Node:
    cells = Cells(grid, cursor=NO_CURSOR, numbered_from=0)
    return board("board", gettext("Board"), cells, layers, class_="traced")


@remembered
def _legend() -> Node:
    signs = {
        pgettext("cell", "Read"): marks.read_sign(),
        pgettext("cell", "Overwritten"): marks.overwritten_sign(),
        pgettext("cell", "Restored"): tag("g", marks.restored_badge(), transform="scale(2.8)"),
        gettext("Path"): marks.path_sign(),
    }
    items = [
        el("li", tag("svg", sign, viewBox="-.5 -.5 1 1", aria_hidden="true"), name)
        for name, sign in signs.items()
    ]
    return el("ul", items, id="legend", aria_label=gettext("Marks on the board"))


@remembered
def _jumps(failed: Jump | None, *, has_path: bool) -> Node:
    note = why_no_jump(failed)
    if failed and not has_path:
        note = gettext("That needs the path, which could not be inferred.")
    return jump_row(moving.jump, note)

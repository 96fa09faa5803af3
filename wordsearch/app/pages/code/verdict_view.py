"""The verdict: what was found, on which board, and whether it is still about this code."""

from functools import partial

from wordsearch.app.effects import EditLine, Focus, Reveal
from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.page import Step
from wordsearch.app.pages.code import findings, intake
from wordsearch.app.pages.code.state import CodeState, Report, Side
from wordsearch.app.parts.controls import button
from wordsearch.content import CodeSample, code_samples
from wordsearch.core.grid import Path
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wording import listed_in_quotes, shortened
from wordsearch.render.student import mistakes
from wordsearch.render.student.marks import small_board
from wordsearch.render.student.python_text import right_answer
from wordsearch.render.student.steps import snapshot_of
from wordsearch.student.case import Case, Reply
from wordsearch.student.recording import Recording
from wordsearch.student.trouble import Trouble
from wordsearch.student.verdict import Failure

_LONGEST_QUOTED = 120  # characters of a line


def verdict(state: CodeState) -> Node:
    report = state.report
    if not report:
        return _invitation()
    is_solved = report.has_passed and not state.is_stale
    solved = state.sample if is_solved and state.sample and state.sample.is_exercise else None
    own = state.own_board and state.own_board.case_for(state.entry.problem)
    is_adopted = bool(report.failure and report.failure.recording.case == own)
    staleness, has_steps = _staleness(state, report), bool(state.recording)
    return _verdict(report, staleness, solved, state.trouble_line, is_adopted, has_steps)


def picture_of(case: Case, path: Path = ()) -> Node:
    label = ngettext(
        "A board with the row {rows}",
        "A board with the rows {rows}",
        case.height,
        rows=listed_in_quotes(case.rows, case.height),
    )
    return el("div", small_board(case, path, label), class_="picture")


def _staleness(state: CodeState, report: Report) -> str:
    if state.is_stale:
        return gettext("The code has changed since this run.")
    if report.submission.boxes != state.boxes and report.entry and not report.failure:
        return gettext("Your board has changed since this run.")
    return ""


@remembered
def _invitation() -> Node:
    text = gettext(
        "Paste a solution to LeetCode 79 (Word Search) or 212 (Word Search II), and run it. "
        "You get the smallest board we can find that breaks it, and can watch it search."
    )
    return el(
        "div", el("h2", gettext("Where does your code go wrong?")), el("p", text), id="verdict"
    )


@remembered
def _verdict(
    report: Report,
    staleness: str,
    solved: CodeSample | None,
    line: int,
    is_adopted: bool,
    has_steps: bool,
) -> Node:
    finding, failure, entry = findings.finding_of(report), report.failure, report.entry
    notes: list[Content] = []
    if entry:
        about_entry = [
            findings.what_was_understood(entry),
            findings.what_came_first(entry),
            findings.what_was_left_out(entry),
        ]
        notes = [" ".join(filter(None, about_entry))]
    if report.work:
        notes += [" ", button(gettext("See how much work it does"), _go_to_work, class_="link")]
    praise = gettext("Well done: the bug no longer shows.") if solved else None
    told = el(
        "div",
        el("p", staleness, id="stale", hidden=not staleness),
        el("h2", finding.headline),
        el("p", el("b", praise), " " if solved else None, " ".join(finding.sentences)),
        el("p", finding.hint, class_="hint") if finding.hint else None,
        _quoted_line(report, line) if line and not has_steps else None,
        _why_this_step(failure) if failure and failure.recording.step_count else None,
        class_="told",
    )
    return el(
        "div",
        told,
        _evidence(report, is_adopted),
        el("p", _way_on(solved, line), notes, class_="note"),
        id="verdict",
        class_=classes(
            "passed" if report.has_passed else "failed", outdated=staleness, solved=solved
        ),
    )


def _quoted_line(report: Report, line: int) -> Node:
    text = "".join(report.submission.code.split("\n")[line - 1 : line]).strip()
    return el("pre", shortened(text, _LONGEST_QUOTED), id="quoted-line", dir="ltr", hidden=not text)


def _way_on(solved: CodeSample | None, line: int) -> Node:
    """Offer the next exercise once one is solved, and otherwise a way back to the code."""
    later = code_samples()[code_samples().index(solved) + 1 :] if solved else ()
    if following := next((one for one in later if one.is_exercise), None):
        start = partial(intake.start_from, sample=following)
        return button(gettext("Next exercise"), start, id="next-exercise", class_="small primary")
    edit = partial(_go_to_code, line=line)
    if line:
        return button(gettext("Edit line {line}", line=line), edit, id="edit-line", class_="small")
    return button(gettext("Back to the code"), edit, id="to-code", class_="small")


def _go_to_code(state: CodeState, *, line: int) -> Step[CodeState]:
    """Put the caret on the line to blame, or else on the one that the player stands at."""
    if not line and state.recording and not state.is_stale:
        line = snapshot_of(state.recording, state.playback.number).line
    return Step(state, Reveal("code-editor"), EditLine("code", line) if line else Focus("code"))


def _why_this_step(failure: Failure) -> Node:
    return el("p", mistakes.why_this_step(failure), id="why-step")


def _evidence(report: Report, is_adopted: bool) -> Node | None:
    """Show the board that the verdict is about, with the code's answer and the right one."""
    if failure := report.failure:
        adopt = button(
            gettext("This is your board") if is_adopted else gettext("Make this my board"),
            intake.adopt_failing_board,
            id="adopt",
            class_="small",
            aria_disabled="true" if is_adopted else "false",
        )
        answers = el("div", _answers(failure.recording, failure.outcome), adopt)
        return el("div", picture_of(failure.recording.case, failure.path), answers, id="evidence")
    if recording := report.recording_on(Side.OWN):
        about = el("p", gettext("On your board"), class_="kicker")
        return el("div", el("div", about, _answers(recording, recording.outcome)), id="evidence")
    return None


def _answers(recording: Recording, outcome: Reply | Trouble) -> Node:
    words = recording.case.words
    returned = el("code", outcome.text) if isinstance(outcome, Reply) else gettext("nothing")
    entries: dict[str, Content] = {
        ngettext("Word", "Words", len(words)): listed_in_quotes(words),
        gettext("Returned"): returned,
        gettext("Right answer"): el("code", right_answer(recording)),
    }
    return el("dl", [(el("dt", name), el("dd", value)) for name, value in entries.items()])


def _go_to_work(state: CodeState) -> Step[CodeState]:
    return Step(state, Focus("work"))

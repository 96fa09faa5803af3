"""Run and check: the verdict, then the user's own board, then the work. Only this runs code."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordsearch.app import editing, student_code
from wordsearch.app.effects import Announce, Reveal
from wordsearch.app.page import Action, Host, Step, Task
from wordsearch.app.pages.code import moving
from wordsearch.app.pages.code.findings import finding_of
from wordsearch.app.pages.code.own_board import read_own_board
from wordsearch.app.pages.code.state import CodeState, Playback, Report, Side, Stage, Submission
from wordsearch.core.sentences import gettext
from wordsearch.render.student.refusals import CodeTooLong, NoCode
from wordsearch.student.limits import MAX_CODE_LENGTH
from wordsearch.student.trouble import Trouble


def run(state: CodeState) -> Step[CodeState]:
    code = state.draft.code
    if not code.strip():
        raise NoCode
    if len(code) > MAX_CODE_LENGTH:
        raise CodeTooLong(len(code))
    submission = Submission(code, state.boxes)
    if submission == state.submission:
        return Step(state)
    state = replace(
        moving.pause(state),
        submission=submission,
        stage=Stage.STARTING,
        notice="",
        was_stopped=False,
    )
    return Step(state, Announce(gettext("Checking your code…")))


def stop(state: CodeState) -> Step[CodeState]:
    return Step(replace(end_submission(state), was_stopped=True), Announce(gettext("Stopped.")))


def end_submission(state: CodeState) -> CodeState:
    if not state.submission:
        return state
    return replace(state, submission=None, submissions_ended=state.submissions_ended + 1)


def forget(state: CodeState) -> CodeState:
    """Drop all that is about the last code, now that other code has taken its place."""
    return replace(end_submission(state), report=None, playback=Playback(), was_stopped=False)


def checking_tasks(state: CodeState) -> Iterator[Task]:
    yield Task(_start_sandbox, (state.submissions_ended,), refused=_not_started)
    if state.submission:
        yield Task(_try_out, (state.submission,), refused=_not_run)


async def _start_sandbox(host: Host, _submissions_ended: int) -> Action[CodeState]:
    host.send(lambda state: replace(state, is_sandbox_starting=True))
    await student_code.start(host)
    return lambda state: replace(state, is_sandbox_starting=False)


def _not_started(state: CodeState, reason: str) -> CodeState:
    return replace(state, is_sandbox_starting=False, notice=reason)


def _not_run(state: CodeState, reason: str) -> CodeState:
    return editing.refused(replace(state, submission=None), reason)


async def _try_out(host: Host, submission: Submission) -> Action[CodeState]:
    def reach(stage: Stage) -> None:
        host.send(lambda state: replace(state, stage=stage))

    host.store.flush()  # code that eats all the memory could take the tab with it
    await student_code.start(host)
    reach(Stage.CHECKING)
    verdict = await student_code.check(host, submission.code)
    report = Report(submission, verdict)
    if isinstance(verdict, Trouble) or verdict.failure:
        host.send(partial(_present, report=report))
    if isinstance(verdict, Trouble):
        return end_submission

    own_board = await host.run(read_own_board(submission.boxes))
    if case := own_board.case_for(verdict.entry.problem):
        reach(Stage.WATCHING)
        report = replace(report, watched=await student_code.watch(host, submission.code, case))
    # A pass waits for the user's own board, which may yet overturn it.
    host.send(partial(_add_to if verdict.failure else _present, report=report))

    if (not verdict.failure or report.may_be_only_slow) and not report.is_wrong_on_own_board:
        reach(Stage.MEASURING)
        work = await student_code.measure(host, submission.code)
        host.send(partial(_add_to, report=replace(report, work=work)))
    return end_submission


def _present(state: CodeState, *, report: Report) -> Step[CodeState]:
    side = Side.FAILING if report.failure else Side.OWN
    state = moving.opened_on(replace(state, report=report), side)
    finding = finding_of(report)
    said = " ".join([finding.headline, *finding.sentences])
    if report.trouble_on(side) and not state.recording:
        return Step(state, Reveal("code-editor"), Reveal("verdict"), Announce(said))
    return Step(state, Reveal("run-results"), *moving.in_view(state), Announce(said))


def _add_to(state: CodeState, *, report: Report) -> CodeState:
    return replace(state, report=report)

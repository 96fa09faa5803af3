"""Has the sandbox run a student's code, and reads what comes back."""

from typing import Any

from wordsearch.app.page import Host
from wordsearch.student import wire
from wordsearch.student.case import Case
from wordsearch.student.limits import MAX_SECONDS
from wordsearch.student.recording import Recording
from wordsearch.student.requests import Check, Measure, Request, Watch
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.verdict import Verdict
from wordsearch.student.work import Work


async def start(host: Host) -> None:
    await host.sandbox().start()


async def watch(host: Host, code: str, case: Case) -> Recording | Trouble:
    recording: Recording | Trouble = await _ask(host, Watch(code, case), Recording)
    return recording


async def check(host: Host, code: str) -> Verdict | Trouble:
    verdict: Verdict | Trouble = await _ask(host, Check(code), Verdict)
    return verdict


async def measure(host: Host, code: str) -> tuple[Work, ...] | Trouble:
    works: tuple[Work, ...] | Trouble = await _ask(host, Measure(code), tuple[Work, ...])
    return works


async def _ask(host: Host, request: Request, kind: Any) -> Any:
    answer = await host.sandbox().ask(wire.write(request), MAX_SECONDS)
    try:
        line = int(answer.note or 0)
        if answer.is_late:
            return Trouble(Cause.TOO_SLOW, line, limit=MAX_SECONDS)
        if not answer.text:
            return Trouble(Cause.SANDBOX_FAILED, line)
        return wire.read(answer.text, kind | Trouble)
    except ValueError:
        return Trouble(Cause.SANDBOX_FAILED)

"""The sandbox's one entry: a request comes in as JSON, and its answer goes out."""

from collections.abc import Callable

from wordsearch.student import wire
from wordsearch.student.requests import Check, Request, Watch
from wordsearch.student.worker.checking.check import check
from wordsearch.student.worker.loading import load
from wordsearch.student.worker.measuring import measure
from wordsearch.student.worker.recorder import record
from wordsearch.student.worker.running import Stopped


def answer(text: str, note: Callable[[str], None]) -> str:
    """Answer a request. `note` hears now and then the number of the line that runs."""
    request = wire.read(text, Request)
    try:
        program = load(request.code, lambda line: note(str(line)))
    except Stopped as stop:
        return wire.write(stop.trouble)
    if isinstance(request, Check):
        return wire.write(check(program))
    if isinstance(request, Watch):
        return wire.write(record(program, request.case))
    return wire.write(measure(program))

"""Calls, answers and cells, written as the student would write them in Python."""

import json

from wordsearch.core.grid import Path
from wordsearch.core.wording import shortened
from wordsearch.student.case import Case, EntryPoint, Problem, Reply
from wordsearch.student.recording import Call, Recording

_LONGEST_ANSWER = 300  # characters
_LONGEST_ARGUMENT = 26  # the call's variables show more of it


def call_of(entry: EntryPoint, case: Case) -> str:
    """Write the call that is made, with a line for each row of the board."""
    rows = ",\n     ".join(_literal(list(row)) for row in case.rows)
    words = case.words[0] if entry.problem is Problem.ONE_WORD else list(case.words)
    board, sought = f"[{rows}]", _literal(words)
    first, second = (sought, board) if entry.takes_words_first else (board, sought)
    return f"{entry.name.replace('.', '().')}(\n    {first},\n    {second},\n)"


def call_with_arguments(call: Call) -> str:
    arguments = ", ".join(
        f"{one.name}={shortened(one.text, _LONGEST_ARGUMENT)}" for one in call.arguments
    )
    return f"{call.function}({arguments})"


def right_answer(recording: Recording) -> str:
    """Write it with its words in the code's own order, since any order is right."""
    outcome, expected = recording.outcome, recording.expected
    if recording.entry.problem is Problem.ONE_WORD:
        return str(bool(expected))
    claimed = (outcome.claimed or ()) if isinstance(outcome, Reply) else ()
    words = [word for word in dict.fromkeys(claimed + expected) if word in expected]
    return shortened(repr(words), _LONGEST_ANSWER)


def place(case: Case, cell: int) -> str:
    """Write a cell's row and column, from 0. The two never part at the end of a line."""
    return "({},\N{NO-BREAK SPACE}{})".format(*divmod(cell, case.width))


def route(case: Case, path: Path) -> str:
    return " → ".join(place(case, cell) for cell in path)


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)

"""Starts as the sandbox's worker does, and tries the solutions of tests/student on what it has.

Nothing can be borrowed here, so a standard module that is not shipped fails a solution.
"""

import os
import sys
from pathlib import Path

solutions = Path("tests/student/solutions").absolute()
os.chdir(sys.argv[1])
sys.path.remove("")
exec(Path("main.py").read_text("utf-8"))

from wordsearch.student import wire
from wordsearch.student.case import Case, Reply
from wordsearch.student.recording import Recording
from wordsearch.student.requests import Check, Measure, Watch
from wordsearch.student.trouble import Cause, Trouble
from wordsearch.student.verdict import Verdict
from wordsearch.student.work import Work
from wordsearch.student.worker.serving import answer

CASE = Case(("oaan", "etae", "ihkr", "iflv"), ("oath", "pea", "eat", "rain"))
# Each line reaches code that imports a further module only when it is run.
USES_THE_LIBRARY = """from __future__ import annotations
import array, bisect, copy, dataclasses, enum, functools, heapq, json, operator, pprint, queue
import collections.abc, random, re, string, sys, time, typing

@dataclasses.dataclass(order=True, slots=True)
class Node:
    children: dict[str, Node] = dataclasses.field(default_factory=dict)

class Cell(typing.NamedTuple):
    row: int

def exist(board, word):
    pprint.pprint([Node(), dataclasses.asdict(Node()), Cell(1), enum.Enum("Way", "UP DOWN").UP])
    print(typing.get_type_hints(Node), typing.Optional["Node"], copy.deepcopy(Node()))
    print(collections.Counter(word).most_common(1), collections.UserDict(a=1).copy())
    print(functools.singledispatch(len)(word), string.Template("$a").substitute(a=1))
    print(string.Formatter().format("{}", 1), json.dumps(board, indent=1))
    print(re.sub("(a)", r"\\1", word))
    print(random.Random(word).sample(word, 1), queue.PriorityQueue().empty(), array.array("b"))
    return time.perf_counter() > 0
"""


def ask(request, kind):
    return wire.read(answer(wire.write(request), len), kind | Trouble)


def read_all(folder):
    files = sorted((solutions / folder).glob("*.py"))
    assert files
    return [(file.stem, file.read_text("utf-8")) for file in files]


for name, code in read_all("right"):
    verdict = ask(Check(code), Verdict)
    assert isinstance(verdict, Verdict) and not verdict.failure, (name, verdict)
    recording = ask(Watch(code, CASE), Recording)
    assert sorted(recording.outcome.claimed) == sorted(recording.expected), name
    assert recording.snapshot(recording.step_count).calls, name
assert all(isinstance(work, Work) for work in ask(Measure(code), tuple[Work, ...]))

for name, code in read_all("wrong"):
    failing = ask(Check(code), Verdict).failure.recording
    assert len(failing.case.letters) <= 9, name
    is_import_to_blame = getattr(failing.outcome, "cause", None) is Cause.MISSING_MODULE
    assert not is_import_to_blame, (name, failing.outcome)

outcome = ask(Watch(USES_THE_LIBRARY, CASE), Recording).outcome
assert isinstance(outcome, Reply), outcome

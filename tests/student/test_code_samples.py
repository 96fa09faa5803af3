"""The solutions and exercises that the page offers do what their texts say."""

import pytest

from wordsearch.content import code_samples
from wordsearch.student.case import Case
from wordsearch.student.limits import MAX_STEPS
from wordsearch.student.verdict import Mistake
from wordsearch.student.worker.checking.check import check
from wordsearch.student.worker.loading import load
from wordsearch.student.worker.recorder import record
from wordsearch.student.worker.right_answer import words_on_board
from wordsearch.student.worker.running import run

SOLUTIONS = [sample for sample in code_samples() if not sample.is_exercise]
EXERCISES = [sample for sample in code_samples() if sample.is_exercise]
# For each exercise in turn: its mistake, some of its text, and what mends that.
BUGS = [
    (
        Mistake.MARK_LEFT,
        "            return found\n",
        "            visited.remove((r, c))\n            return found\n",
    ),
    (
        Mistake.CELL_USED_TWICE,
        "                if not 0 <= r",
        "                if (r, c) in path:\n                    continue\n"
        "                if not 0 <= r",
    ),
    (
        Mistake.WRAPS_ROUND,
        "        try:\n",
        "        if r < 0 or c < 0:\n            return False\n        try:\n",
    ),
    (Mistake.REPORTED_TWICE, 'append(node["$"])', 'append(node.pop("$"))'),
    (Mistake.EXTENSION_MISSED, "add(node.word)\n                return\n", "add(node.word)\n"),
]


def case_of(sample):
    return Case(tuple(sample.grid.split()), tuple(sample.words.split()))


def each(samples):
    return pytest.mark.parametrize("sample", samples, ids=lambda sample: sample.name)


@each(code_samples())
def test_a_sample_gives_the_right_answer_on_its_own_board(sample):
    program, case = load(sample.code), case_of(sample)
    claimed = run(program, case, most_steps=MAX_STEPS).outcome.claimed
    assert claimed
    assert sorted(claimed) == sorted(words_on_board(case, program.entry.problem))


@each(code_samples())
def test_a_sample_is_narrow_enough_to_read_on_a_phone(sample):
    assert max(map(len, sample.code.splitlines())) <= 56


def test_there_is_a_solution_to_each_problem():
    names = [load(sample.code).entry.name for sample in SOLUTIONS]
    assert names == ["Solution.exist", "Solution.findWords"]


@each(SOLUTIONS)
def test_a_solution_passes_the_check(sample):
    assert check(load(sample.code)).failure is None


@each(SOLUTIONS)
def test_a_solution_shows_a_backtrack_before_its_last_find(sample):
    recording = record(load(sample.code), case_of(sample))
    assert recording.backtracks[0] < recording.finds[-1]


@pytest.mark.parametrize(
    ("sample", "bug"), list(zip(EXERCISES, BUGS, strict=True)), ids=[bug[0] for bug in BUGS]
)
def test_an_exercise_has_one_mistake_that_a_line_or_two_mend(sample, bug):
    mistake, wrong, right = bug
    assert check(load(sample.code)).failure.mistake == mistake
    assert sample.code.count(wrong) == 1
    assert check(load(sample.code.replace(wrong, right))).failure is None

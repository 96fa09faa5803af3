import json
import random
from dataclasses import astuple
from operator import is_
from textwrap import dedent, indent

import pytest

from tests.student.corpus import RIGHT, WRONG
from wordsearch.student import wire
from wordsearch.student.case import Case
from wordsearch.student.limits import MAX_DEPTH, MAX_RECORDED_STEPS
from wordsearch.student.recording import Access, Event, Recording, Touch, Variable
from wordsearch.student.trouble import Cause
from wordsearch.student.worker.loading import load
from wordsearch.student.worker.recorder import record
from wordsearch.student.worker.running import run

CASE = Case(("ab", "cd"), ("abd", "ac"))


def recorded(body, **options):
    """Record a function whose body begins at line 2."""
    code = "def exist(board, word):\n" + indent(dedent(body).lstrip("\n"), "    ")
    return record(load(code), CASE, **options)


def snapshots(recording):
    return [recording.snapshot(number) for number in range(1, recording.step_count + 1)]


def outline(recording):
    """Write each step as the lines of its calls, and how it ends if it is no plain line."""
    endings = {Event.LINE: "", Event.RETURN: "={}", Event.RAISE: "!"}
    return " ".join(
        ">".join(str(call.line) for call in one.calls) + endings[one.event].format(one.returned)
        for one in snapshots(recording)
    )


def texts(variables):
    return {variable.name: variable.text for variable in variables}


def test_a_step_shows_what_its_line_has_done():
    first, second, third, last = snapshots(
        recorded("""
            letter = board[0][-1]
            board[0][1] = None; print("hi")
            board[0][1] = letter
            return board[1][0] == "c"
        """)
    )
    assert first.touches == (Touch(Access.READ, 1, "b", has_wrapped=True),)
    assert first.calls[0].variables == (
        Variable("board", "[['a', 'b'], ['c', 'd']]"),
        Variable("word", "'abd'"),
        Variable("letter", "'b'", has_changed=True),
    )
    assert (first.printed, second.printed, last.printed) == (0, 3, 3)
    assert (second.touches, second.overwritten) == (
        (Touch(Access.OVERWRITE, 1, "None"),),
        ((1, "None"),),
    )
    assert [one.name for one in second.calls[0].variables if one.has_changed] == ["board"]
    assert (third.touches, third.overwritten) == ((Touch(Access.RESTORE, 1, "b"),), ())
    assert (third.reads, last.reads, last.event, last.returned) == (1, 2, Event.RETURN, "True")


@pytest.mark.parametrize(("mark", "text"), [("'#'", "#"), ("''", "''"), ("' '", "' '"), ("0", "0")])
def test_every_mark_can_be_seen(mark, text):
    assert recorded(f"board[0][0] = {mark}").snapshot(1).overwritten == ((0, text),)


def test_a_line_that_calls_is_a_step_before_the_call_and_after_it():
    recording = recorded("""
        def twice(n, *more):
            n *= 2
            return n
        x = twice(1)
        return x == 2
    """)
    assert outline(recording) == "2 5 5>3 5>4=2 5 6=True"
    inner = recording.snapshot(3).calls[-1]
    assert inner.function == "twice"
    assert (texts(inner.arguments), texts(inner.variables)["n"]) == ({"n": "1", "more": "()"}, "2")


def test_a_comprehension_is_no_call_of_its_own():
    steps = snapshots(recorded("x = [n for n in (7, 8)]\nreturn any(m for m in (0, 9))"))
    assert {len(one.calls) for one in steps} == {1}
    shown = {pair for one in steps for pair in texts(one.calls[0].variables).items()}
    assert {("n", "7"), ("m", "0"), ("x", "[7, 8]")} <= shown
    assert {name for name, _ in shown} == {"board", "word", "n", "m", "x"}
    assert [one.event for one in steps].count(Event.RETURN) == 1


def test_a_generator_is_resumed_with_the_arguments_that_it_was_given():
    recording = recorded("""
        def down(n):
            n -= 1
            yield n
            yield None
        for x in down(3):
            pass
    """)
    assert outline(recording) == "2 6 6>3 6>4=2 6 7 6 6>4 6>5=None 6 7 6 6>5=None 6=None"
    assert texts(recording.snapshot(9).calls[-1].arguments) == {"n": "3"}


def test_a_generator_that_is_dropped_does_not_return_again():
    recording = recorded("def one():\n    yield 1\nnext(one())\nreturn True")
    assert [one.returned for one in snapshots(recording) if one.returned] == ["1", "True"]


def test_a_waiting_call_shows_what_inner_calls_have_changed():
    recording = recorded("""
        count, seen, own = 0, [], 1
        def add(into, own):
            nonlocal count
            count += 1
            into.append(own)
            return
        add(seen, 2)
    """)
    outer = [texts(one.calls[0].variables) for one in snapshots(recording) if len(one.calls) == 2]
    assert [(one["count"], one["seen"], one["own"]) for one in outer] == [
        ("1", "[]", "1"),
        ("1", "[2]", "1"),
        ("1", "[2]", "1"),
    ]


def test_attributes_and_globals_are_shown_and_functions_are_not():
    code = """
        import math
        WAYS, UNUSED = [1], 2
        class Solution:
            found = []
            def exist(self, board, word):
                self.size, kind, function = len(WAYS), int, math.sqrt
                return True
    """
    call = record(load(code), CASE).snapshot(1).calls[0]
    assert list(texts(call.arguments)) == ["board", "word"]
    assert list(texts(call.variables)) == ["board", "word", "WAYS", "self.found", "self.size"]


def test_an_exception_ends_the_run_where_it_was_raised():
    recording = recorded("def look(r):\n    return board[r][0]\nlook(5)\nreturn True")
    assert outline(recording) == "2 4 4>3!"
    assert (recording.outcome.cause, recording.steps_run) == (Cause.EXCEPTION, 3)


def test_an_exception_that_is_caught_is_no_return_and_no_end():
    recording = recorded("""
        def look():
            try:
                board[5]
            finally:
                board[0][0]
        try:
            look()
        except IndexError:
            return False
    """)
    assert outline(recording) == "2 7 8 8>3 8>4 8>6 8 9 10=False"


def test_deep_recursion_ends_with_its_whole_stack():
    recording = recorded("return exist(board, word)")
    last = recording.snapshot(recording.step_count)
    assert recording.outcome.cause is Cause.TOO_DEEP
    assert (len(last.calls), last.event) == (MAX_DEPTH, Event.RAISE)


def test_a_waiting_call_is_not_made_again_for_each_step():
    recording = recorded("return exist(board, word)")
    before, last = (recording.snapshot(recording.step_count - back).calls for back in (1, 0))
    assert sum(map(is_, before, last)) >= MAX_DEPTH - 2


def test_code_that_fails_before_it_is_called_has_no_steps():
    code = "class Solution:\n  def __init__(self): 1 / 0\n  def exist(self, board, word): pass"
    recording = wire.read(wire.write(record(load(code), CASE)), Recording)
    assert (recording.step_count, recording.outcome.cause) == (0, Cause.EXCEPTION)
    with pytest.raises(IndexError):
        recording.snapshot(1)


def test_a_long_run_goes_on_to_its_answer_after_the_recording_ends():
    recording = recorded("for n in range(15_000):\n    board[0][0]\nreturn True")
    assert recording.step_count == MAX_RECORDED_STEPS < 30_000 < recording.steps_run
    assert recording.outcome.text == "True"
    assert recording.snapshot(MAX_RECORDED_STEPS).reads == 10_000


def test_a_recording_ends_early_if_each_step_is_much_work():
    recording = recorded("for n in range(200):\n    list(map(list, board * 300))\nreturn True")
    assert 0 < recording.step_count < recording.steps_run
    assert recording.snapshot(2).reads == 1_200 > len(recording.snapshot(2).touches)


def test_an_endless_loop_is_recorded_up_to_its_limit():
    recording = recorded("while True:\n    word += ''", most_steps=50)
    assert recording.outcome.cause is Cause.TOO_MANY_STEPS
    assert recording.step_count == 49  # the `def` was a step too


def test_a_recording_can_follow_an_earlier_run():
    program, scope = load(WRONG["answers_in_a_class_attribute"]), {}
    run(program, Case(("x",), ("x",)), most_steps=1_000, scope=scope)
    assert "x" in record(program, CASE, scope=scope).outcome.claimed


@pytest.mark.parametrize("name", [*RIGHT, *WRONG])
def test_watching_changes_neither_the_answer_nor_the_output(name):
    program, case = load((RIGHT | WRONG)[name]), Case(("aba", "bab"), ("abab", "aa", "ab"))
    plain, recording = run(program, case, most_steps=3_000), record(program, case, 3_000)
    assert (recording.outcome, recording.output) == (plain.outcome, plain.output)
    assert astuple(wire.read(wire.write(recording), Recording)) == astuple(recording)


def test_a_full_recording_is_small():
    case = Case(("aaaa",) * 4, ("a" * 15 + "b",))
    recording = record(load(RIGHT["nested_hash_mark"]), case, MAX_RECORDED_STEPS)
    assert recording.step_count == MAX_RECORDED_STEPS
    assert len(wire.write(recording)) < 500_000


def sent(**tables):
    data = json.loads(wire.write(record(load(RIGHT["nested_hash_mark"]), CASE)))
    data["tables"] |= tables
    return data


@pytest.mark.parametrize(
    "tables",
    [
        {"texts": []},
        {"steps": "0 0 0"},
        {"steps": "0 0 0 x"},
        {"steps": "-1 0 0 0 " * 99},
        {"steps": "0 0 0 0 " * (MAX_RECORDED_STEPS + 1)},
        {"steps": "0 0 0 0 " * 99 + "0 0 0 101"},
        {"steps": "0 0 0 0 " + "0 0 0 1 " * MAX_DEPTH},
        {"steps": "0 0 0 0"},  # fewer than its finds need
        {"paths": "1 0 1 0 1 0"},  # a path that leads back to itself
        {"paths": "0 4 0 0 0 0"},
        {"variable_lists": ("0 " * 41 + ",") * 99},
    ],
)
def test_tables_that_do_not_hold_together_are_refused(tables):
    with pytest.raises(ValueError):
        wire.read(json.dumps(sent(**tables)), Recording)


def test_tables_that_are_read_can_be_played_whatever_they_hold():
    rng, data, accepted = random.Random(1), sent(), 0
    for _ in range(300):
        name = rng.choice([name for name in data["tables"] if name not in ("class", "texts")])
        numbers = data["tables"][name].split(" ")
        numbers[rng.randrange(len(numbers))] = str(rng.choice([0, 1, 3, 30, 999, 2**70]))
        text = json.dumps(data | {"tables": data["tables"] | {name: " ".join(numbers)}})
        try:
            recording = wire.read(text, Recording)
        except ValueError:
            continue
        accepted += 1
        assert all(snapshot.calls for snapshot in snapshots(recording))
    assert 0 < accepted < 300

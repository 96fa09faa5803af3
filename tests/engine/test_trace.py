import random
from importlib import import_module

import pytest

from tests import oracle
from tests.helpers import puzzle_of, solved
from wordsearch.content import lessons
from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Algorithm
from wordsearch.engine.search import locate
from wordsearch.engine.solver import solve
from wordsearch.engine.trace import timeline as timelines
from wordsearch.engine.trace.moment import moment_of
from wordsearch.engine.trace.stepping import Kind
from wordsearch.engine.trace.timeline import Timeline, by_move, by_number
from wordsearch.render.learn.scene import scene_of
from wordsearch.render.learn.story import Story
from wordsearch.render.learn.trie import TrieDrawing


def random_timelines(algorithm, count):
    rng = random.Random(7)
    for _ in range(count):
        letters = rng.choice(["ab", "abc", ["c", "h", "CH", "a", ""]])
        grid = Grid.from_rows([*oracle.random_board(rng, letters, 4)])
        words = tuple(oracle.random_words(rng, letters, 5, 4))
        puzzle = Puzzle(grid, words, algorithm.rule(rng.random() < 0.3))
        if any(grid.cells) and words:
            yield puzzle, Timeline(puzzle, algorithm)


def run_through(timeline):
    """The events of one unbroken run, and what it returns."""
    events, run = [], timeline.program.run((timeline.board, list(timeline.as_typed)))
    try:
        while True:
            events.append(next(run))
    except StopIteration as stop:
        return events, stop.value


def lesson_timeline(lesson):
    puzzle = puzzle_of(lesson.grid.replace("\n", "/"), lesson.words, lesson.algorithm.rule(False))
    return Timeline(puzzle, lesson.algorithm)


@pytest.mark.parametrize("algorithm", Algorithm)
def test_the_taught_code_agrees_with_the_engine_plain_or_stepped(algorithm):
    module = import_module(f"wordsearch.engine.taught.{algorithm}")
    plain = getattr(module, "find_words", None) or module.solution
    for puzzle, timeline in random_timelines(algorithm, 150):
        answer = plain(timeline.board, list(timeline.as_typed))
        assert run_through(timeline)[1] == answer
        if algorithm is Algorithm.SOLUTION:
            assert answer == finish(solve(puzzle)).leftover_text.upper()
        else:
            found = finish(locate(puzzle.grid, puzzle.words, puzzle.rule))
            assert {"".join(word) for word in answer} == {word.lower() for word in found}


@pytest.mark.parametrize("algorithm", Algorithm)
def test_any_step_reached_in_any_order_is_that_of_an_unbroken_run(algorithm, monkeypatch):
    for name, small in {"BLOCK": 3, "_BLOCKS_KEPT": 1, "_MOST_RESTARTS": 8, "_NEAR": 3}.items():
        monkeypatch.setattr(timelines, name, small)
    rng = random.Random(2)
    for _, timeline in random_timelines(algorithm, 30):
        events, story = run_through(timeline)[0], Story(timeline)
        for number in rng.choices(range(1, len(events) + 3), k=25):
            step = finish(timeline.seek(by_number, number))
            assert step[:3] == events[min(number, len(events)) - 1]
            assert f"# {step.kind.value}" in timeline.program.lines[step.line - 1]
            assert scene_of(story, step, finish(timeline.upcoming(step))).narration
            assert len(timeline._restarts) <= 8


def test_oath_takes_four_moves():
    timeline = lesson_timeline(lessons()[0])
    steps = [finish(timeline.seek(by_move, move)) for move in range(1, 5)]
    assert [moment_of(timeline, step).path[-1] for step in steps] == [0, 1, 5, 9]
    assert (timeline.is_complete, timeline.last, steps[-1].kind) == (True, steps[-1], Kind.FOUND)
    scene = scene_of(Story(timeline), steps[0], finish(timeline.upcoming(steps[0])))
    assert scene.status == "dfs 'oath' from (0,0)"
    for verdict in (
        "down: cell 4 is 'e', wrong",
        "up: off the board",
        "right: cell 1 is 'a', fits",
    ):
        assert verdict in scene.tries


def test_jumps_to_the_next_backtrack_and_find():
    timeline = lesson_timeline(lessons()[1])
    first = finish(timeline.seek(by_move, 1))
    back = finish(timeline.next_backtrack(first))
    found = finish(timeline.next_find(first))
    assert (back.move, moment_of(timeline, found).path) == (4, (0, 1, 2, 6, 10))
    assert finish(timeline.next_backtrack(found)) is None
    assert finish(timeline.next_find(found)) is None


def test_a_trie_saves_visits_and_is_pruned():
    lesson = lessons()[2]
    trie = lesson_timeline(lesson)
    plain = Timeline(
        Puzzle(trie.board.grid, tuple(lesson.words.split()), trie.board.rule), Algorithm.DFS
    )
    ends = [finish(timeline.seek(by_number, 10**9)) for timeline in (trie, plain)]
    assert sum(trie.heat) == ends[0].visits < ends[1].visits / 2
    scene = scene_of(Story(trie), ends[0], [])
    drawing = TrieDrawing(Story(trie))
    styles = drawing.styles(scene)
    assert styles[drawing.number_of[tuple("plan")]] == "pruned"
    assert drawing.number_of[tuple("pla")] not in styles  # "play" is still wanted


def test_the_first_step_of_a_huge_run_needs_one_block():
    timeline = lesson_timeline(lessons()[3])
    finish(timeline.seek(by_move, 1))
    assert timeline.last.number == timelines.BLOCK


@pytest.mark.parametrize("lesson", lessons()[6:], ids=lambda lesson: lesson.name)
def test_each_case_ends_with_the_engine_s_answer(lesson):
    timeline = lesson_timeline(lesson)
    last = finish(timeline.seek(by_move, 10**9))
    found = scene_of(Story(timeline), last, []).found
    expected = solved(lesson.grid.replace("\n", "/"), lesson.words, "snake").found
    assert ["".join(word) for word in found] == list(expected)


@pytest.mark.parametrize("words", [[], ["-"], ["a" * 151], ["ab" * 50] * 21])
def test_limits(words):
    with pytest.raises(InputError):
        Timeline(puzzle_of("ab", words, "snake"), Algorithm.DFS)

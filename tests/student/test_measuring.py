import pytest

from tests.student.corpus import RIGHT
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Algorithm, Rule
from wordsearch.engine.trace.timeline import Timeline
from wordsearch.render.student.work import lesson_of
from wordsearch.student.trouble import Cause
from wordsearch.student.worker.loading import load
from wordsearch.student.worker.measuring import measure


def works(name):
    return measure(load(RIGHT[name]))


def test_a_search_like_ours_makes_as_many_visits():
    for work in works("boolean_matrix"):
        assert work.visits == work.word_by_word > 50 * len(work.case.letters)


def test_the_taught_counts_are_those_of_the_lessons():
    work = works("trie_of_dicts_pruned")[0]
    puzzle = Puzzle(Grid.from_rows(list(map(list, work.case.rows))), work.case.words, Rule.SNAKE)
    for algorithm, visits in (Algorithm.DFS, work.word_by_word), (Algorithm.TRIE, work.with_trie):
        timeline = Timeline(puzzle, algorithm)
        finish(timeline.count_ahead(1_000))
        assert timeline.last.visits == visits


@pytest.mark.parametrize(
    ("name", "lesson"),
    [
        ("nested_hash_mark", "about as much work"),
        ("trie_of_dicts_pruned", "about as much work"),
        ("counter_and_reverse", "far fewer cells"),
        ("word_by_word", "far more work than our trie"),
        ("trie_of_objects", "nothing left to find"),
        ("complex_numbers", "cannot be counted"),
    ],
)
def test_the_lesson_fits_the_solution(name, lesson):
    assert lesson in lesson_of(works(name))


def test_code_that_does_not_finish_is_counted_as_far_as_it_got():
    code = "def exist(b, w):\n    b[0][ord(w[-1]) % 2]\n    while w[0] == 'a':\n        b[0][0]"
    work = measure(load(code))[0]
    assert work.trouble.cause is Cause.TOO_MANY_STEPS
    assert work.visits == work.steps // 2

import ast
import random
import symtable
from functools import cache
from itertools import groupby, pairwise

import pytest

from tests.student.corpus import RIGHT, WRONG
from tests.student.path_styles import STYLES, WITHOUT_A_PATH
from wordsearch.student.case import Case, Problem, Reply
from wordsearch.student.recording import Access, Evidence, PathSource
from wordsearch.student.worker.loading import load
from wordsearch.student.worker.recorder import record

ALL_RIGHT = RIGHT | {name: code for name, (code, _) in STYLES.items()}
SIZES = ((1, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 3))
CLASSIC = Case(("abce", "sfcs", "adee"), ("abcced", "see", "abcb"))

loaded = cache(load)


def seeded_cases(seed):
    rng = random.Random(seed)
    for height, width in SIZES:
        rows = tuple("".join(rng.choices("aab", k=width)) for _ in range(height))
        words = ["".join(rng.choices("aab", k=rng.randint(1, 4))) for _ in range(3)]
        yield Case(rows, tuple(dict.fromkeys(words)))


def every_path(recording):
    return [recording.path_at(number) for number in range(1, recording.step_count + 1)]


def paths(code, rows, *words):
    """List the paths of a run in order, each for as long as it lasts."""
    recording = record(loaded(code), Case(tuple(rows.split()), words))
    return [path for path, _ in groupby(every_path(recording))]


def is_lawful(path, case):
    places = [divmod(cell, case.width) for cell in path]
    is_chain = all(abs(r - y) + abs(c - x) == 1 for (r, c), (y, x) in pairwise(places))
    return is_chain and len(set(path)) == len(path)


@pytest.mark.sampled(12)
@pytest.mark.parametrize("name", [*ALL_RIGHT, *WRONG])
def test_paths_spell_the_starts_of_words_and_every_word_found_is_shown(name):
    program = loaded((ALL_RIGHT | WRONG)[name])
    for case in (CLASSIC, *seeded_cases(name)):
        recording = record(program, case, 5_000)
        words = case.words[:1] if program.entry.problem is Problem.ONE_WORD else case.words
        if name == "counter_and_reverse":
            words = (words[0], words[0][::-1])
        shown = set(every_path(recording)) - {()}
        for path in shown:
            assert any(word.startswith(case.spelling(path)) for word in words), (case, path)
            assert is_lawful(path, case) or name in WRONG, (case, path)
        if name != "recurses_for_ever":
            assert recording.path_source, case
        whole = {case.spelling(recording.path_at(step)) for step in recording.finds}
        claimed = recording.outcome.claimed if isinstance(recording.outcome, Reply) else ()
        if name in ALL_RIGHT:
            assert set(claimed) == set(recording.expected), case
        if recording.path_source:
            for word in set(claimed or ()) & set(recording.expected):
                assert whole & {word, word[::-1]}, (case, word)


def renamed(code):
    """Give every variable a new name, in a way that also reverses their alphabetical order."""
    names, tables = set(), [symtable.symtable(code, "code", "exec")]
    for table in tables:
        tables += table.get_children()
        if table.get_type() == "function":
            names |= {one.get_name() for one in table.get_symbols() if one.is_local()}
    tree = ast.parse(code)
    definitions = (ast.FunctionDef, ast.ClassDef)
    names -= {node.name for node in ast.walk(tree) if isinstance(node, definitions)}
    new = {name: f"v{99 - place}" for place, name in enumerate(sorted(names))}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, ast.Nonlocal):
            node.names = [new[name] for name in node.names]
    return ast.unparse(tree)


@pytest.mark.parametrize("name", [*ALL_RIGHT, *WRONG])
def test_renaming_every_variable_changes_no_path(name):
    code = ast.unparse(ast.parse((ALL_RIGHT | WRONG)[name]))
    plain, other = (record(load(one), CLASSIC, 5_000) for one in (code, renamed(code)))
    assert every_path(other) == every_path(plain)


@pytest.mark.parametrize("name", STYLES)
def test_the_path_is_found_where_the_code_keeps_it(name):
    code, where = STYLES[name]
    assert record(loaded(code), CLASSIC).path_source.name == where


@pytest.mark.parametrize(
    ("code", "source"),
    [
        (RIGHT["visited_set"], PathSource(Evidence.ARGUMENTS, "dfs")),
        (RIGHT["queue_of_states"], PathSource(Evidence.VARIABLE, "q")),
        (STYLES["marks_alone"][0], PathSource(Evidence.OVERWRITTEN_CELLS)),
    ],
)
def test_the_source_is_known_even_if_no_letter_matches(code, source):
    assert record(loaded(code), Case(("a",), ("b",))).path_source == source


@pytest.mark.parametrize("name", WITHOUT_A_PATH)
def test_nothing_is_invented_for_code_without_a_path(name):
    for case in (CLASSIC, *seeded_cases(name)):
        recording = record(loaded(WITHOUT_A_PATH[name]), case)
        assert recording.path_source is None
        assert set(every_path(recording)) == {()}
        assert recording.finds == recording.backtracks == ()


def test_a_cell_joins_at_the_line_that_marks_it_and_leaves_when_its_call_is_over():
    recording = record(loaded(RIGHT["visited_set"]), Case(("ab", "cd"), ("ad",)))
    joined = every_path(recording).index((0,)) + 1
    lines = RIGHT["visited_set"].splitlines()
    assert lines[recording.snapshot(joined).line - 1].strip() == "path.add((r, c))"
    [left] = recording.backtracks
    assert lines[recording.snapshot(left - 1).line - 1].strip() == "return res"


@pytest.mark.parametrize("name", ALL_RIGHT)
def test_a_cell_that_is_refused_never_joins_though_its_letter_fits(name):
    shown = set(paths(ALL_RIGHT[name], "ab cd xa", "aba"))
    assert (0, 1) in shown
    assert shown <= {(), (0,), (0, 1), (5,)}


def test_the_path_is_the_marks_of_code_that_marks_in_place():
    for case in seeded_cases(1):
        recording = record(loaded(RIGHT["prefix_set"]), case)
        for number in range(1, recording.step_count + 1):
            snapshot = recording.snapshot(number)
            marked = {cell for cell, _ in snapshot.overwritten}
            assert marked in (set(snapshot.path), set(snapshot.path[:-1]))


def test_a_cell_that_is_used_twice_is_shown_twice():
    assert (0, 1, 0) in paths(WRONG["never_marks"], "ab", "aba")
    assert (0, 1, 3, 2, 0) in paths(WRONG["avoids_only_the_last_cell"], "ab dc", "abcda")


def test_a_mark_that_is_taken_for_a_letter_is_shown_as_matched():
    assert (0, 1, 0) in paths(WRONG["marks_by_changing_case"], "ab", "abA")


@pytest.mark.parametrize("name", ["wraps_by_try_except", "wraps_to_the_last_column"])
def test_a_step_round_the_edge_is_shown(name):
    recording = record(loaded(WRONG[name]), Case(("axxb",), ("ab",)))
    assert recording.path_at(recording.finds[0]) == (0, 3)
    touches = [
        one for step in range(recording.finds[0]) for one in recording.snapshot(step + 1).touches
    ]
    assert any(one.has_wrapped and (one.access, one.cell) == (Access.READ, 3) for one in touches)


def test_a_flat_index_that_runs_on_into_the_next_row_is_shown():
    assert (3, 4) in paths(WRONG["flat_index_runs_on"], "xxxa bxxx", "ab")


def test_a_diagonal_step_is_shown():
    assert (0, 3) in paths(WRONG["steps_diagonally"], "ax xb", "ab")


@pytest.mark.parametrize(
    "name", ["never_restores_the_letter", "never_leaves_the_set", "never_clears_the_matrix"]
)
def test_marks_that_are_left_on_are_no_part_of_the_path(name):
    assert paths(WRONG[name], "abab", "abc") == [
        *[(), (0,), (0, 1), (0,), ()],
        *[(2,), (2, 3), (2,), ()],
    ]


def test_a_word_that_is_searched_from_its_end_is_shown_from_its_end():
    assert paths(RIGHT["counter_and_reverse"], "aab", "ab")[:3] == [(), (2,), (2, 1)]


def test_code_that_counts_letters_from_capital_a_is_followed():
    code = RIGHT["trie_of_arrays"].replace("ord('a')", "65").replace("97", "65")
    assert (0, 1) in paths(code, "AB", "AB")


@pytest.mark.parametrize("name", ["levels_of_sets", "levels_of_masks"])
def test_a_set_that_has_two_orders_is_given_no_step_that_the_code_never_took(name):
    for rows, word in (("aaab abba", "bbab"), ("ba ba ba bb", "aaaba"), ("aab aba bab", "aaba")):
        case = Case(tuple(rows.split()), (word,))
        assert all(is_lawful(path, case) for path in paths(ALL_RIGHT[name], rows, word))


UNPRUNED = """
def findWords(board, words):
    found = set()
    def walk(path):
        found.add("".join(board[r][c] for r, c in path))
        r, c = path[-1]
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(board) and 0 <= x < len(board[0]) and (y, x) not in path:
                walk(path + [(y, x)])
    for r in range(len(board)):
        for c in range(len(board[0])):
            walk([(r, c)])
    return [word for word in words if word in found]
"""


def test_code_that_never_prunes_has_its_path_shown_whatever_it_spells():
    assert paths(UNPRUNED, "ab cd", "abd")[:5] == [(), (0,), (0, 2), (0, 2, 3), (0, 2, 3, 1)]
    recording = record(loaded(UNPRUNED), Case(("ab", "cd"), ("abd",)))
    assert [recording.path_at(step) for step in recording.finds] == [(0, 1, 3)]


def test_a_cell_that_was_matched_before_it_was_queued_joins_as_it_is_taken():
    code = RIGHT["queue_of_states"]
    recording = record(loaded(code), Case(("ab", "cd"), ("abd",)))
    for path in (0,), (0, 1), (0, 1, 3):
        joined = recording.snapshot(every_path(recording).index(path) + 1)
        assert "popleft" in code.splitlines()[joined.line - 1]

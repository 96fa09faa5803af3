"""Which comments in the taught code are steps, and that no other comment matters."""

import difflib
import inspect
from importlib import import_module

import pytest

from tests.helpers import puzzle_of
from wordsearch.core.rules import Algorithm
from wordsearch.engine.taught.board import Board
from wordsearch.engine.trace.stepping import Kind, Program, markers, program, trailing_comments
from wordsearch.render.learn.code import coloured

MARKED = {
    Algorithm.DFS: "OFF USED WRONG ENTER FOUND BACK MISSING",
    Algorithm.TRIE: "OFF USED WRONG ENTER FOUND BACK PRUNE DONE",
    Algorithm.SEARCH: "WRONG ENTER OFF WRONG FOUND MISSING",
    Algorithm.SOLUTION: "MISSING STRIKE DONE",
}


def source_of(algorithm):
    return inspect.getsource(import_module(f"wordsearch.engine.taught.{algorithm}"))


def events_of(stepped, algorithm):
    puzzle = puzzle_of("abx/cab/xba", "abc", algorithm.rule(False))
    words = [tuple(word) for word in ("abc", "bac", "cab", "q")]
    return list(stepped.run((Board(puzzle.grid, puzzle.rule), words)))


def mistyped_markers(source):
    phrases = [kind.value for kind in Kind]
    return [
        text
        for _, text in trailing_comments(source)
        if text not in phrases and difflib.get_close_matches(text.lower(), phrases, cutoff=0.75)
    ]


def with_trailing_comments(line):
    return f"{line}  # a remark, with a # and a ' in it" if line.startswith(" ") else line


def with_comments_on_their_own_lines(line):
    return f"    # step back\n{line}" if line.startswith(" ") else line


def with_hashes_in_strings(line):
    return line.replace("in board.cells:", "in board.cells + [][: len('# done')]:").replace(
        "in words:", 'in words + [][: len("x  # prune # y")]:'
    )


@pytest.mark.parametrize("algorithm", Algorithm)
@pytest.mark.parametrize(
    "change", [with_trailing_comments, with_comments_on_their_own_lines, with_hashes_in_strings]
)
def test_ordinary_comments_change_no_step(algorithm, change, tmp_path, monkeypatch):
    source = "".join(f"{change(line)}\n" for line in source_of(algorithm).splitlines())
    assert source != source_of(algorithm)
    name = f"{algorithm}_{change.__name__}"
    (tmp_path / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    changed = Program(import_module(name))
    before, after = events_of(program(algorithm), algorithm), events_of(changed, algorithm)
    assert [(kind, choice) for kind, _, choice in after] == [(k, c) for k, _, c in before]
    assert all(f"# {kind.value}" in changed.lines[line - 1] for kind, line, _ in after)
    assert mistyped_markers(source) == []


@pytest.mark.parametrize("algorithm", Algorithm)
def test_every_marker_is_there_is_spelt_right_and_is_reached(algorithm):
    stepped = program(algorithm)
    marked = markers("\n".join(stepped.lines))
    assert " ".join(kind.name for kind in marked.values()) == MARKED[algorithm]
    assert mistyped_markers(source_of(algorithm)) == []
    assert {line: kind for kind, line, _ in events_of(stepped, algorithm)} == marked


@pytest.mark.parametrize("typo", ["wrong leter", "Step back", "stepin", "prun", "off board"])
def test_a_mistyped_marker_is_noticed(typo):
    assert mistyped_markers(f"go()  # {typo}\n") == [typo]


@pytest.mark.parametrize(
    ("line", "html"),
    [
        ("if a < b:  # not so", "<b>if</b> a &lt; b:  <i># not so</i>"),
        ("x = '# if' or y  # z", "x = '# if' <b>or</b> y  <i># z</i>"),
        (r'"\"#" in index', r'"\"#" <b>in</b> index'),
    ],
)
def test_only_a_real_comment_or_keyword_is_coloured(line, html):
    assert coloured(line) == html + "\n"

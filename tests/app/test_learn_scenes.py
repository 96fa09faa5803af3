"""What a step shows on boards of any size, and at any depth."""

import re

import pytest

from tests.app.tab import Tab, text_of
from wordsearch.app.markup import html_of
from wordsearch.app.pages.learn.page import PAGE
from wordsearch.core.rules import Algorithm


def tab_with(rows, words, algorithm, detail="brief"):
    tab = Tab(PAGE)
    tab.fill("Grid", "\n".join(rows))
    tab.fill("Words", words)
    tab.fill("Algorithm", algorithm)
    tab.fill("Detail", detail)
    return tab


def items(tab, name, element="li"):
    return re.findall(rf"<{element}\b[^>]*>([^<]+)</{element}>", html_of(tab.find(name)))


@pytest.mark.parametrize(("algorithm", "outer_calls"), [("dfs", 2), ("trie", 1)])
@pytest.mark.parametrize("depth", [6, 9, 150])
def test_the_call_stack_and_the_visited_set_are_whole(algorithm, outer_calls, depth):
    tab = tab_with(["a" * depth, "b" * depth], "a" * depth, algorithm)
    tab.click("Jump to found word")
    calls = items(tab, "#stack")
    assert (len(calls), calls[-1]) == (depth + outer_calls, "find_words(…)")
    assert f"Call stack: {len(calls)} calls" in tab.text("#theatre")
    called = [re.match(r"dfs\(cell=(\S+), ", call)[1] for call in calls[:depth]]
    assert tab.text("#visited") == "{" + ", ".join(reversed(called)) + "}"


@pytest.mark.parametrize("detail", ["brief", "every"])
@pytest.mark.parametrize("algorithm", Algorithm)
@pytest.mark.parametrize(("rows", "cols"), [(3, 4), (6, 6), (3, 7), (13, 13), (40, 40)])
def test_cells_are_named_only_by_what_the_board_shows(rows, cols, algorithm, detail):
    letters = ["cat".ljust(cols, "x"), "axx".ljust(cols, "x"), *["x" * cols] * (rows - 2)]
    tab = tab_with(letters, "cat", algorithm, detail)
    assert tab.cells().numbered_from == 0
    shown = set(items(tab, "#board", "text"))
    assert bool(shown) == (cols <= 6)
    shown = shown or {f"({row},{col})" for row in range(rows) for col in range(cols)}
    name, named = r"\(\d+,\d+\)|\d+", set()
    for _ in range(20):
        text = text_of(tab.find("#theatre"))
        named |= set(re.findall(rf"cells?[ =]({name})", text))
        named |= set(re.findall(name, tab.text("#visited"))) | set(items(tab, "#slots", "small"))
        tab.click("Next")
    assert len(named) >= 3 and named <= shown

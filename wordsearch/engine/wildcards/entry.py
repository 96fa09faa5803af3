"""The way in, which loads the rest of this package only if there is a question mark."""

from collections.abc import Sequence

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.core.wildcards import has_question_mark
from wordsearch.engine.findings import Findings
from wordsearch.engine.search import search


def search_with_wildcards(grid: Grid, words: Sequence[str], rule: Rule) -> Job[Findings]:
    """Do as `search` does, but let a question mark in a word or a cell be any letter."""
    if not has_question_mark(words, grid.alphabet.code_of):
        return search(grid, words, rule)
    from wordsearch.engine.wildcards.search import search_apart

    return search_apart(grid, words, rule)

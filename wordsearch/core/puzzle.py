"""The one value that pages, files and links hand to each other."""

from dataclasses import dataclass

from wordsearch.core.grid import Grid
from wordsearch.core.rules import Rule


@dataclass(frozen=True)
class Puzzle:
    grid: Grid
    words: tuple[str, ...] = ()
    rule: Rule = Rule.EIGHT
    title: str = ""

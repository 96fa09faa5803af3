"""What a puzzle's list says, in which order, and with which numbers."""

import re
import unicodedata
from dataclasses import dataclass

from wordsearch.core.letters import (
    composed,
    has_turkish_i,
    letters_of,
    upper,
)
from wordsearch.core.notes import without_note
from wordsearch.core.puzzle import Puzzle
from wordsearch.paper.layout.alphabetical import alphabetical_order
from wordsearch.paper.layout.pens import one_line
from wordsearch.paper.page_setup import PageSetup

_WORD_BREAK = re.compile(r"[\s\-‐–]+")
_GREEK_STRESS = re.compile("([Α-Ω]\u0308?)\u0301")
_ENDS_WITH_A_COUNT = re.compile(r"\(\d+(?:[,\-] ?\d+)*\)$")


@dataclass(frozen=True)
class ListEntry:
    text: str
    index: int  # of its word in the puzzle
    number: int = 0  # only a clue has one


def sheet_entries(puzzle: Puzzle, setup: PageSetup) -> list[ListEntry]:
    """List the clues with their numbers, and then the words that have none.

    Clues are never sorted, since their order would hint at the answers.
    """
    clued = [index for index in range(len(puzzle.words)) if puzzle.clue(index)]
    clues = [ListEntry(_clue(puzzle, index), index, n) for n, index in enumerate(clued, 1)]
    words = [
        ListEntry(_word(puzzle, index, setup), index)
        for index in range(len(puzzle.words))
        if not puzzle.clue(index)
    ]
    if setup.sort_list:
        order = alphabetical_order(puzzle.words)
        words.sort(key=lambda entry: order(puzzle.words[entry.index]))
    return clues + words


def key_entries(puzzle: Puzzle, setup: PageSetup) -> list[ListEntry]:
    """List the words as the sheet lists them, each in the place of its clue."""
    return [
        ListEntry(_word(puzzle, entry.index, setup), entry.index, entry.number)
        for entry in sheet_entries(puzzle, setup)
    ]


def _word(puzzle: Puzzle, index: int, setup: PageSetup) -> str:
    word = one_line(puzzle.words[index])
    is_turkish = puzzle.grid.alphabet.turkish or has_turkish_i(word)
    return in_capitals(word, is_turkish) if setup.capitals else word


def in_capitals(text: str, is_turkish: bool) -> str:
    """Write a list's word in capitals, which in Greek carry no stress mark."""
    return composed(_GREEK_STRESS.sub(r"\1", unicodedata.normalize("NFD", upper(text, is_turkish))))


def _clue(puzzle: Puzzle, index: int) -> str:
    """End a clue with the lengths of its answer's words, unless its writer has."""
    clue = one_line(puzzle.clue(index))
    if _ENDS_WITH_A_COUNT.search(clue[-40:]):
        return clue
    parts = _WORD_BREAK.split(without_note(puzzle.words[index]))
    lengths = (len(letters_of(key)) for key in puzzle.grid.alphabet.keys(parts) if key)
    return f"{clue} ({', '.join(map(str, lengths))})"

"""What a puzzle's list says, in which order, and with which numbers."""

import re
import unicodedata
from dataclasses import dataclass, replace

from wordsearch.core.articles import without_article
from wordsearch.core.grid import Path
from wordsearch.core.letters import (
    composed,
    fold,
    has_turkish_i,
    is_right_to_left,
    upper,
)
from wordsearch.core.picture_clues import PictureClue, picture_clue
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.readings import lengths_in_grid, reading_along
from wordsearch.paper.layout.alphabetical import alphabetical_order
from wordsearch.paper.layout.pens import one_line, starts_on_the_right
from wordsearch.paper.page_setup import PageSetup
from wordsearch.render.isolation import left_to_right

_GREEK_STRESS = re.compile("([Α-Ω]\u0308?)\u0301")
_ENDS_WITH_A_COUNT = re.compile(r"\(\d+(?:[,\-] ?\d+)*\)$")
_MOST_CARDS = 40  # more pictures would leave no room for the grid, so they are set as other clues


@dataclass(frozen=True)
class PictureCard:
    picture: str
    caption: str
    lengths: tuple[int, ...]  # of the answer's words
    shows_word: bool  # whether the caption is the answer


@dataclass(frozen=True)
class ListEntry:
    text: str
    index: int  # of its word in the puzzle
    number: int = 0  # only a clue without a picture has one
    card: PictureCard | None = None


def sheet_entries(puzzle: Puzzle, setup: PageSetup) -> list[ListEntry]:
    """List the pictures, the other clues with their numbers, and then the words that have none.

    Clues are never sorted, since their order would hint at the answers.
    """
    pictured = _picture_clues(puzzle)
    pictures = [_picture_entry(puzzle, index, clue, setup) for index, clue in pictured.items()]
    clued = [index for index, clue in enumerate(puzzle.clues) if clue and index not in pictured]
    clues = [ListEntry(_clue(puzzle, index), index, n) for n, index in enumerate(clued, 1)]
    words = [
        ListEntry(_word(puzzle, index, setup), index)
        for index in range(len(puzzle.words))
        if not puzzle.clue(index)
    ]
    if setup.sort_list:
        order = alphabetical_order(puzzle.words, puzzle.language)
        words.sort(key=lambda entry: order(_sorted_by(puzzle, entry.index)))
        if all(entry.card and entry.card.shows_word for entry in pictures):
            pictures.sort(key=lambda entry: order(_sorted_by(puzzle, entry.index)))
    return pictures + clues + words


def key_entries(puzzle: Puzzle, setup: PageSetup) -> list[ListEntry]:
    """List the words as the sheet lists them, each in the place of its clue."""
    return [
        _answered(entry, _word(puzzle, entry.index, setup))
        for entry in sheet_entries(puzzle, setup)
    ]


def _answered(entry: ListEntry, word: str) -> ListEntry:
    if not entry.card:
        return replace(entry, text=word)
    card = replace(entry.card, caption=word, shows_word=True)
    return replace(entry, text=f"{card.picture} {word}", card=card)


def _picture_clues(puzzle: Puzzle) -> dict[int, PictureClue]:
    clues = {index: each for index, clue in enumerate(puzzle.clues) if (each := picture_clue(clue))}
    return clues if len(clues) <= _MOST_CARDS else {}


def _picture_entry(puzzle: Puzzle, index: int, clue: PictureClue, setup: PageSetup) -> ListEntry:
    card = PictureCard(clue.picture, one_line(clue.caption), _lengths(puzzle, index), False)
    entry = ListEntry(_clue(puzzle, index), index, card=card)
    is_its_word = fold(clue.caption) == fold(puzzle.words[index])
    return _answered(entry, _word(puzzle, index, setup)) if is_its_word else entry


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
    lengths = list(map(str, _lengths(puzzle, index)))
    reads_leftwards = puzzle.grid.right_to_left and starts_on_the_right(clue)
    if len(lengths) > 1 and not reads_leftwards and any(map(is_right_to_left, clue)):
        # After an Arabic or Hebrew word they would be drawn from the right, as "(5 ,3)".
        in_order = ",\N{NO-BREAK SPACE}".join(lengths)
        return f"{clue} " + left_to_right(f"({in_order})")
    return f"{clue} ({', '.join(lengths)})"


def _lengths(puzzle: Puzzle, index: int) -> tuple[int, ...]:
    return tuple(lengths_in_grid(puzzle.words[index], puzzle.grid, _answer(puzzle, index)))


def _sorted_by(puzzle: Puzzle, index: int) -> str:
    """Give a word without its article if the grid has none, so that "der Hund" comes under H."""
    word = puzzle.words[index]
    if (noun := without_article(word)) == word:
        return word
    hidden = reading_along(word, puzzle.grid, _answer(puzzle, index))
    return noun if hidden and without_article(hidden) == hidden else word


def _answer(puzzle: Puzzle, index: int) -> Path:
    return puzzle.answers[index] if len(puzzle.answers) == len(puzzle.words) else ()

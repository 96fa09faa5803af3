"""Any text read as a puzzle. Links, our own files and code are parsed; the rest is guessed."""

from dataclasses import replace

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.formats.link import is_link, read_link
from wordsearch.reader.account import NO_CHOICES, Choices
from wordsearch.reader.exact.literals import is_literal, is_word_literal, read_literal
from wordsearch.reader.exact.own_files import read_own_file
from wordsearch.reader.exact.saved_sets import split_saved
from wordsearch.reader.guessed_puzzles import read_around_grid
from wordsearch.reader.guessing import guess
from wordsearch.reader.lists import read_words
from wordsearch.reader.opened import OpenedPuzzle, WordList
from wordsearch.reader.puzzle_or_list import holds_most, is_a_puzzle
from wordsearch.reader.refusals import OnlyClues, SeveralGrids


def read_puzzle(
    text: str, choices: Choices = NO_CHOICES, rule: Rule = Rule.EIGHT
) -> Job[OpenedPuzzle]:
    """Read a text that is meant as a puzzle. The `rule` holds unless the text names one."""
    if parsed := (yield from _parsed(text, choices, rule)):
        return parsed
    guessed = yield from stage(guess(text, choices, rule), 0, 0.4)
    return (yield from stage(read_around_grid(guessed), 0.4, 1))


def read_puzzle_or_list(
    text: str,
    choices: Choices = NO_CHOICES,
    within: Puzzle | None = None,
    *,
    needs_words: bool = False,
) -> Job[OpenedPuzzle | WordList]:
    """Read a text that may be either. A list is read `within` the puzzle that is on show.

    `needs_words` is for a text that was given as a list, whose lines are not a grid by themselves.
    """
    if not is_word_literal(text):
        rule = within.rule if within else Rule.EIGHT
        if parsed := (yield from _parsed(text, choices, rule)):
            return parsed
        guessed = yield from stage(guess(text, choices, rule), 0, 0.2)
        if (yield from stage(is_a_puzzle(guessed, within, needs_words), 0.2, 0.2)):
            return (yield from stage(read_around_grid(guessed), 0.2, 1))
    return (yield from stage(read_words(text, choices, within), 0.2, 1))


def read_word_source(
    text: str, choices: Choices = NO_CHOICES, within: Puzzle | None = None
) -> Job[WordList]:
    """Read the words of a text that is meant as a list, but may be a whole puzzle."""
    is_exact = is_link(text) or is_literal(text) or len(split_saved(text)) > 1
    try:
        read = yield from read_puzzle_or_list(text, choices, within)
    except InputError:
        if is_exact:
            raise
    else:
        if isinstance(read, WordList):
            return read
        if read.has_only_clues:
            raise OnlyClues
        if read.puzzle.words or is_exact:
            puzzle, account = read.puzzle, read.account
            if not (is_exact or read.names_rule or (yield from holds_most(puzzle, puzzle.words))):
                # A grid that lacks the words may itself be more words, so its rows are named.
                account = account.with_rows_passed_over()
            return WordList(puzzle.words, puzzle.clues, puzzle.title, account=account)
    # What seemed a grid is uneven or has no words, so its rows are the words.
    return (yield from read_words(text, choices, within))


def _parsed(text: str, choices: Choices, rule: Rule) -> Job[OpenedPuzzle | None]:
    """Read a text whose form leaves nothing to guess."""
    if (count := len(split_saved(text))) > 1:
        raise SeveralGrids(count)
    if is_link(text):
        return OpenedPuzzle(read_link(text).puzzle, names_rule=True)
    if choices == NO_CHOICES and (own := (yield from read_own_file(text))):
        return own
    if not is_literal(text):
        return None
    read = yield from read_literal(text)
    return read if read.names_rule else replace(read, puzzle=replace(read.puzzle, rule=rule))

"""Any text read as a puzzle. Links, our own files and code are parsed; the rest is guessed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch.core.errors import InputError
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.engine.search import locate
from wordsearch.formats.head_lines import Head, read_head, with_head
from wordsearch.formats.link import is_link, read_link
from wordsearch.reader.account import NO_CHOICES, Choices, Role
from wordsearch.reader.grid_finding import END_LINES, FoundGrid, find_grid
from wordsearch.reader.grid_score import looks_random
from wordsearch.reader.kinds import Kind, bare, classified, kind_of
from wordsearch.reader.lines import lines_of
from wordsearch.reader.lists import chosen_roles, read_words, words_of_lines
from wordsearch.reader.literals import is_literal, is_word_literal, read_literal
from wordsearch.reader.opened import OpenedPuzzle, WordList
from wordsearch.reader.own_files import head_roles, read_own_file
from wordsearch.reader.refusals import NoRowsOfLetters

_WORDS_TRIED = 20  # to tell whether a text is a puzzle


class _Guess(NamedTuple):
    """A text in which the likeliest grid has been found."""

    lines: list[str]
    head: Head
    rule: Rule
    found: FoundGrid | None


def read_puzzle(
    text: str, choices: Choices = NO_CHOICES, rule: Rule = Rule.EIGHT
) -> Job[OpenedPuzzle]:
    """Read a text that is meant as a puzzle. The `rule` holds unless the text names one."""
    if parsed := (yield from _parsed(text, choices)):
        return (
            parsed
            if parsed.names_rule
            else replace(parsed, puzzle=replace(parsed.puzzle, rule=rule))
        )
    guess = yield from stage(_guess(text, choices, rule), 0, 0.4)
    return (yield from stage(_opened(guess, choices), 0.4, 1))


def read_puzzle_or_list(
    text: str, choices: Choices = NO_CHOICES, within: Puzzle | None = None
) -> Job[OpenedPuzzle | WordList]:
    """Read a text that may be either. A list is read `within` the puzzle that is on show."""
    if not is_word_literal(text):
        if parsed := (yield from _parsed(text, choices)):
            return parsed
        guess = yield from stage(
            _guess(text, choices, within.rule if within else Rule.EIGHT), 0, 0.2
        )
        if (yield from _is_a_puzzle(guess, choices, within)):
            return (yield from stage(_opened(guess, choices), 0.2, 1))
    return (yield from stage(read_words(text, choices, within), 0.2, 1))


def read_word_source(
    text: str, choices: Choices = NO_CHOICES, within: Puzzle | None = None
) -> Job[WordList]:
    """Read the words of a text that is a word list, or a whole puzzle."""
    try:
        read = yield from read_puzzle_or_list(text, choices, within)
    except InputError:
        if is_link(text) or is_literal(text):
            raise
        return (yield from read_words(text, choices, within))
    if isinstance(read, WordList):
        return read
    puzzle = read.puzzle
    if not puzzle.words and not is_link(text) and not is_literal(text):
        return (yield from read_words(text, choices, within))
    return WordList(puzzle.words, puzzle.clues, puzzle.title, account=read.account)


def _parsed(text: str, choices: Choices) -> Job[OpenedPuzzle | None]:
    """Read a text whose form leaves nothing to guess."""
    if is_link(text):
        return OpenedPuzzle(read_link(text).puzzle, names_rule=True)
    if choices == NO_CHOICES and (own := (yield from read_own_file(text))):
        return own
    return (yield from read_literal(text)) if is_literal(text) else None


def _guess(text: str, choices: Choices, rule: Rule) -> Job[_Guess]:
    lines = yield from lines_of(text)
    chosen = yield from chosen_roles(lines, choices)
    head, _ = read_head(lines)
    if "rule" not in head:  # then "Directions:" is the pupil's
        head = {label: line for label, line in head.items() if label != "directions"}
    head = {label: line for label, line in head.items() if line.at not in chosen}
    if "rule" in head and head["rule"].value.lower() in list(Rule):
        rule = Rule(head["rule"].value.lower())
    found = yield from find_grid(_without(lines, [line.at for line in head.values()]), chosen, rule)
    return _Guess(lines, head, rule, found)


def _opened(guess: _Guess, choices: Choices) -> Job[OpenedPuzzle]:
    """Build the grid, and read all that is not the grid as a word list."""
    lines, head, rule, found = guess
    if not found:
        raise NoRowsOfLetters
    grid, rows = found.grid(), found.layout.rows
    settings = _sizes_and_counts(lines, found, has_digits=any(map(str.isdigit, set(grid.cells))))
    rest = _without(lines, [*settings, *(line.at for line in head.values())])
    for row in rows:
        rest[row.line.at] = row.aside
    if rows[0].line.text.startswith('"'):  # where all is quoted, quotes do not make a word
        rest[:END_LINES] = [
            bare(line) if kind_of(bare(line)) is not Kind.TEXT else line
            for line in rest[:END_LINES]
        ]
    listed = yield from words_of_lines(
        rest, choices, Puzzle(grid, rule=rule), grid_at=rows[0].line.at, has_title="title" in head
    )
    puzzle = Puzzle(grid, listed.words, rule, title=listed.title, clues=listed.clues)
    puzzle = yield from stage(with_head(puzzle, head), 1, 1)

    roles: list[Role | None] = [
        Role.PASSED_OVER if role is Role.ROW else role for role in listed.account.roles
    ]
    known = dict.fromkeys(settings, Role.SETTING) | head_roles(head, puzzle)
    for at, role in (known | dict.fromkeys(found.layout.indices, Role.ROW)).items():
        roles[at] = role
    doubts = (*found.doubts(), *listed.account.doubts)
    account = replace(listed.account, lines=lines, roles=roles, doubts=doubts)
    return OpenedPuzzle(puzzle, "rule" in head, account)


def _sizes_and_counts(lines: Sequence[str], found: FoundGrid, has_digits: bool) -> list[int]:
    """Return the indices of the size, and of numbers at the top or right beside the grid."""
    indices = [line.at for line in found.size.lines] if found.size else []
    first, last = found.layout.rows[0].line.at, found.layout.rows[-1].line.at
    near = [*classified(lines, 0, 4), *classified(lines, max(first - 3, 0), first)]
    near += classified(lines, last + 1, last + 3)
    return indices + [line.at for line in near if line.kind is Kind.NUMBER and not has_digits]


def _without(lines: Sequence[str], indices: Sequence[int]) -> list[str]:
    """Empty some lines, so that the others keep their numbers."""
    rest = list(lines)
    for at in indices:
        rest[at] = ""
    return rest


def _is_a_puzzle(guess: _Guess, choices: Choices, shown: Puzzle | None) -> Job[bool]:
    """Tell a grid from lines of a list that happen to be equally long."""
    if not guess.found:
        return False
    layout, size = guess.found.layout, guess.found.size
    if "rule" in guess.head or Role.ROW in dict(choices.lines).values():
        return True
    if size and size.fits(layout.height, layout.width):
        return True
    if min(layout.height, layout.width) < 2 or 3 * layout.ragged_rows > layout.height:
        return not layout.is_joined and layout.width > 3 and layout.height > 3
    if not layout.is_joined or layout.is_poured:
        return any(map(str.isalpha, layout.cells[len(layout.cells) // 2])) or layout.width > 2

    rows = ["".join(row) for row in layout.cells[:_WORDS_TRIED]]
    if shown and 2 * len((yield from locate(shown.grid, rows, shown.rule))) >= len(rows):
        return False
    rest = _without(guess.lines[:2_000], [at for at in layout.indices if at < 2_000])
    for row in layout.rows:
        rest.append(row.aside)
    evened = Puzzle(layout.evened(), rule=guess.rule)
    words = (yield from words_of_lines(rest, NO_CHOICES, evened)).words[:_WORDS_TRIED]
    is_random = looks_random(layout)
    if len(words) < 2:
        is_square = layout.height == layout.width > 3 and not layout.ragged_rows
        return layout.height > 2 and (is_random or layout.width > 8 or (is_square and not words))
    in_grid = yield from locate(evened.grid, [word for word in words if word[2:]], guess.rule)
    is_large = min(layout.height, layout.width) > 5 and not any(row.aside for row in layout.rows)
    return (2 * len(in_grid) >= len(words) and layout.height > 2) or (is_random and is_large)

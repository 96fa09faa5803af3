"""A puzzle in no fixed form, once its grid is found: all the rest is read as a list."""

from collections.abc import Sequence
from dataclasses import replace

from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle, in_language
from wordsearch.formats.head_lines import HeadLine, with_head
from wordsearch.reader.account import Account, Role
from wordsearch.reader.exact.own_files import head_roles
from wordsearch.reader.grid_layouts.finding import END_LINES, FoundGrid
from wordsearch.reader.guessing import WORDS_TRIED, Guess, emptied, lines_around
from wordsearch.reader.line_kinds import Kind, classified
from wordsearch.reader.lines import chosen_roles
from wordsearch.reader.lists import words_of_lines
from wordsearch.reader.opened import OpenedPuzzle
from wordsearch.reader.own_pages import (
    bending_rule,
    is_bending_key,
    kind_lines,
    message_lines,
    says_spanning,
    sheet_lines,
    title_line,
)
from wordsearch.reader.puzzle_or_list import holds_most
from wordsearch.reader.refusals import NoRowsOfLetters, UnknownRowLength
from wordsearch.reader.sheet_labels import has_own_labels


def read_around_grid(guessed: Guess) -> Job[OpenedPuzzle]:
    """Build the grid, and read the words around it."""
    typed, lines, worded_in, choices, head, rule, found, bending_at = guessed
    if not found:
        raise NoRowsOfLetters
    grid, layout = found.grid(), found.layout
    chosen = yield from chosen_roles(typed, choices)
    unchosen = emptied(lines, chosen)
    of_message = yield from message_lines(unchosen, grid, max(layout.indices))
    of_kind = kind_lines(unchosen, bending_at or 0)
    sheet = sheet_lines(unchosen, layout.indices)
    settings = [*_sizes_and_counts(lines, found, grid), *of_message, *of_kind]
    settings += [*sheet.remarks, *sheet.blanks]
    taken = [*settings, *(line.at for line in head.values())]
    title_at = title_line(unchosen, layout.indices, taken)
    if title_at is not None and "title" not in head and Role.TITLE not in chosen.values():
        head = head | {"title": HeadLine(title_at, "title", lines[title_at].strip())}
    of_head = [line.at for line in head.values()]
    rest = lines_around(layout, emptied(lines, [*settings, *sheet.clues, *of_head]))
    listed = yield from words_of_lines(
        rest,
        choices,
        Puzzle(grid, rule=rule),
        grid_at=min(layout.indices),
        has_title="title" in head,
    )
    tried = listed.words[:WORDS_TRIED]
    if bending_at is not None:
        settings.append(bending_at)
    infers_rule = "rule" not in head and (
        bending_at is not None or (yield from is_bending_key(lines, grid, tried))
    )
    if infers_rule:
        rule = yield from bending_rule(grid, tried)
    puzzle = Puzzle(grid, listed.words, rule, listed.title, listed.clues)
    yield from _check_width(found, puzzle)
    puzzle = yield from stage(with_head(puzzle, head), 1, 1)
    # A PDF names one language for all its pages, and a book's may differ.
    if worded_in and (not puzzle.language or has_own_labels(puzzle.language)):
        puzzle = in_language(puzzle, worded_in)
    if of_kind:
        spanning = says_spanning(lines[at] for at in of_kind)
        puzzle = replace(puzzle, every_cell=True, spanning=spanning)
    message = " ".join(lines[at].strip() for at in of_message)
    if message and not message.endswith("…"):  # a key cuts a long one short
        puzzle = replace(puzzle, message=message)

    known = dict.fromkeys(settings, Role.SETTING) | head_roles(head, puzzle)
    known |= dict.fromkeys(sheet.clues, Role.PASSED_OVER)
    account = _whole_account(listed.account, known, found, typed)
    has_only_clues = bool(sheet.clues) and not puzzle.words
    lacks_message = bool(sheet.blanks) and not puzzle.message
    names_rule = "rule" in head or infers_rule
    return OpenedPuzzle(puzzle, names_rule, account, infers_rule, has_only_clues, lacks_message)


def _check_width(found: FoundGrid, puzzle: Puzzle) -> Job[None]:
    """Refuse a width that only the words speak for, unless most of them do."""
    grid = puzzle.grid
    is_open = found.layout.is_poured and len(found.layout.rows) > 1 and not found.size
    if is_open and grid.rows != grid.cols and not (yield from holds_most(puzzle, puzzle.words)):
        raise UnknownRowLength(len(grid.cells))


def _whole_account(
    of_list: Account, known: dict[int, Role], found: FoundGrid, typed: list[str]
) -> Account:
    """Add the grid, and the lines whose roles are `known`, to the account of the list."""
    # A row among the words is a choice of the user's that no grid could follow.
    roles = list(of_list.with_rows_passed_over().roles)
    for at, role in (known | dict.fromkeys(found.layout.indices, Role.ROW)).items():
        roles[at] = role
    # A choice is about a whole line, so none can settle a doubt about words beside a row.
    whole = {line.strip() for line in typed[: 2 * END_LINES]}
    usable = (doubt for doubt in of_list.doubts if dict(doubt.lines).keys() <= whole)
    return replace(of_list, lines=typed, roles=roles, doubts=(*found.doubts(), *usable))


def _sizes_and_counts(lines: Sequence[str], found: FoundGrid, grid: Grid) -> list[int]:
    """Return the indices of the size, and of numbers at the top or right next to the grid."""
    indices = [line.at for line in found.size.lines] if found.size else []
    if any(map(str.isdigit, set(grid.cells))):
        return indices  # numbers are its words
    first, last = min(found.layout.indices), max(found.layout.indices)
    for start, end in ((0, 4), (max(first - 3, 0), first), (last + 1, last + 3)):
        indices += [line.at for line in classified(lines, start, end) if line.kind is Kind.NUMBER]
    return indices

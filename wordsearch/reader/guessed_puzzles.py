"""A puzzle in no fixed form: its grid is found first, and all the rest is read as a list."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch.core.articles import without_article
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle, in_language
from wordsearch.core.rules import Rule
from wordsearch.engine.search import locate
from wordsearch.formats.head_lines import Head, HeadLine, read_head, with_head
from wordsearch.reader.account import NO_CHOICES, Choices, Role
from wordsearch.reader.exact.own_files import head_roles
from wordsearch.reader.grid_layouts.finding import END_LINES, FoundGrid, find_grid
from wordsearch.reader.grid_layouts.layout import GridLayout
from wordsearch.reader.grid_layouts.score import looks_random
from wordsearch.reader.kinds import Kind, bare, classified, kind_of
from wordsearch.reader.lines import chosen_roles, lines_of
from wordsearch.reader.lists import words_of_lines
from wordsearch.reader.opened import OpenedPuzzle
from wordsearch.reader.own_pages import (
    bending_line,
    bending_rule,
    is_bending_key,
    kind_lines,
    message_lines,
    says_spanning,
    sheet_lines,
    title_line,
)
from wordsearch.reader.refusals import NoRowsOfLetters, UnknownRowLength
from wordsearch.reader.sheet_labels import Reworded, has_own_labels, in_english

_WORDS_TRIED = 20  # to tell whether a text is a puzzle
_MOST_LINES_ON_A_SHEET = 800


class Guess(NamedTuple):
    """A text in which the likeliest grid has been looked for."""

    typed: list[str]
    lines: list[str]  # the same, but with the labels of a sheet of ours in English
    worded_in: str  # the language of those labels
    choices: Choices
    head: Head  # lines such as "Rule: four"
    rule: Rule
    found: FoundGrid | None
    bending_at: int | None  # the line that says that words bend, if it decides the rule


def guess(text: str, choices: Choices, rule: Rule) -> Job[Guess]:
    typed = yield from lines_of(text)
    chosen = yield from chosen_roles(typed, choices)
    lines, worded_in = _with_labels_in_english(typed, chosen)
    head = {label: line for label, line in read_head(lines)[0].items() if line.at not in chosen}
    bending_at = None
    if "rule" not in head:
        head.pop("directions", None)  # they are for the pupil
        bending_at = bending_line(_emptied(lines, chosen))
        rule = rule if bending_at is None else Rule.BOGGLE
    elif (named := head["rule"].value.lower()) in list(Rule):
        rule = Rule(named)
    found = yield from find_grid(_emptied(lines, (line.at for line in head.values())), chosen, rule)
    return Guess(typed, lines, worded_in, choices, head, rule, found, bending_at)


def _with_labels_in_english(typed: list[str], chosen: Collection[int]) -> Reworded:
    """Reword the first page's labels, but for lines that the user has given another role."""
    top, language = in_english(typed[:_MOST_LINES_ON_A_SHEET])
    top = [typed[at] if at in chosen else line for at, line in enumerate(top)]
    return Reworded(top + typed[len(top) :], language)


def read_around_grid(guessed: Guess) -> Job[OpenedPuzzle]:
    """Build the grid, and read the words around it."""
    typed, lines, worded_in, choices, head, rule, found, bending_at = guessed
    if not found:
        raise NoRowsOfLetters
    grid, layout = found.grid(), found.layout
    chosen = yield from chosen_roles(typed, choices)
    unchosen = _emptied(lines, chosen)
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
    rest = _around(layout, _emptied(lines, [*settings, *sheet.clues, *of_head]))
    listed = yield from words_of_lines(
        rest,
        choices,
        Puzzle(grid, rule=rule),
        grid_at=min(layout.indices),
        has_title="title" in head,
    )
    tried = listed.words[:_WORDS_TRIED]
    if bending_at is not None:
        settings.append(bending_at)
    infers_rule = "rule" not in head and (
        bending_at is not None or (yield from is_bending_key(lines, grid, tried))
    )
    if infers_rule:
        rule = yield from bending_rule(grid, tried)
    puzzle = Puzzle(grid, listed.words, rule, listed.title, listed.clues)
    is_width_open = layout.is_poured and len(layout.rows) > 1 and not found.size
    # Only the words speak for such a width, so most of them must.
    if (
        is_width_open
        and grid.rows != grid.cols
        and 2 * len((yield from locate(grid, tried, rule))) < len(tried)
    ):
        raise UnknownRowLength(len(grid.cells))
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

    # A row among the words is a choice of the user's that no grid could follow.
    roles: list[Role | None]
    roles = [Role.PASSED_OVER if role is Role.ROW else role for role in listed.account.roles]
    known = dict.fromkeys(settings, Role.SETTING) | head_roles(head, puzzle)
    known |= dict.fromkeys(sheet.clues, Role.PASSED_OVER)
    for at, role in (known | dict.fromkeys(layout.indices, Role.ROW)).items():
        roles[at] = role
    # A choice is about a whole line, so none can settle a doubt about words beside a row.
    whole = {line.strip() for line in typed[: 2 * END_LINES]}
    usable = (doubt for doubt in listed.account.doubts if dict(doubt.lines).keys() <= whole)
    doubts = (*found.doubts(), *usable)
    account = replace(listed.account, lines=typed, roles=roles, doubts=doubts)
    has_only_clues = bool(sheet.clues) and not puzzle.words
    lacks_message = bool(sheet.blanks) and not puzzle.message
    names_rule = "rule" in head or infers_rule
    return OpenedPuzzle(puzzle, names_rule, account, infers_rule, has_only_clues, lacks_message)


def is_a_puzzle(guessed: Guess, shown: Puzzle | None, needs_words: bool = False) -> Job[bool]:
    """Tell a grid from lines of a list that happen to be equally long.

    With `needs_words`, such lines are a grid only if it holds words that stand around them.
    """
    if not guessed.found:
        return False
    layout, size = guessed.found.layout, guessed.found.size
    is_said = "rule" in guessed.head or Role.ROW in dict(guessed.choices.lines).values()
    if is_said or (size and size.fits(layout.height, layout.width)):
        return True
    if _may_be_one_entry(layout):
        return (yield from _are_rows_between_slashes(layout, guessed, needs_words))
    if min(layout.height, layout.width) < 2 or 3 * layout.ragged_rows > layout.height:
        return not layout.is_joined and min(layout.height, layout.width) > 3
    if not layout.is_joined or layout.is_poured:
        return layout.width > 2 or any(map(str.isalpha, layout.cells[layout.height // 2]))
    texts = [row.line.text for row in layout.rows[:_WORDS_TRIED]]
    if all(without_article(text) != text for text in texts):  # "der Bär" and "die Tür" are alike
        return False
    rows = ["".join(row) for row in layout.cells[:_WORDS_TRIED]]
    if shown and (yield from holds_most(shown, rows)):
        return False
    return (yield from _are_joined_rows(layout, guessed, needs_words))


def _may_be_one_entry(layout: GridLayout) -> bool:
    """Tell whether the rows lie between slashes on one line, and are not spaced letters."""
    if len(layout.rows) > 1 or "/" not in layout.rows[0].line.text:
        return False
    return layout.is_joined or any(len(cell) > 2 for row in layout.cells for cell in row)


def _are_rows_between_slashes(layout: GridLayout, guessed: Guess, needs_words: bool) -> Job[bool]:
    """Tell a grid on one line from an entry such as "sing/sang/sung"."""
    evened = Puzzle(layout.evened(), rule=guessed.rule)
    words = yield from _words_around(layout, guessed, evened)
    if words and (yield from holds_most(evened, words)):
        return True
    if needs_words and len(words) < 2:
        return False
    return layout.height > 2 and (looks_random(layout) or (layout.height > 3 and not words))


def holds_most(puzzle: Puzzle, words: Sequence[str]) -> Job[bool]:
    """Tell whether at least half of a list's first words lie in a puzzle's grid."""
    tried = words[:_WORDS_TRIED]
    return 2 * len((yield from locate(puzzle.grid, tried, puzzle.rule))) >= len(tried)


def _words_around(layout: GridLayout, guessed: Guess, evened: Puzzle) -> Job[tuple[str, ...]]:
    rest = _around(layout, guessed.lines)[: 2 * END_LINES]
    return (yield from words_of_lines(rest, NO_CHOICES, evened)).words[:_WORDS_TRIED]


def _are_joined_rows(layout: GridLayout, guessed: Guess, needs_words: bool) -> Job[bool]:
    """Tell whether lines hold the words around them or, with none, are unlike words."""
    evened = Puzzle(layout.evened(), rule=guessed.rule)
    words = yield from _words_around(layout, guessed, evened)
    if len(words) < 2:
        if needs_words and not (yield from locate(evened.grid, words, evened.rule)):
            return False
        is_square = layout.height == layout.width == 4 and not layout.ragged_rows  # as in Boggle
        is_square = is_square and "".join(layout.cells[0]).isupper()
        is_unlike_words = looks_random(layout) or layout.width > 8 or (is_square and not words)
        return layout.height > 2 and is_unlike_words
    in_grid = yield from locate(evened.grid, [word for word in words if len(word) > 2], evened.rule)
    if layout.height == 2:
        return len(in_grid) == len(words)
    is_large = min(layout.height, layout.width) > 5 and not any(row.aside for row in layout.rows)
    return 2 * len(in_grid) >= len(words) or (is_large and looks_random(layout))


def _sizes_and_counts(lines: Sequence[str], found: FoundGrid, grid: Grid) -> list[int]:
    """Return the indices of the size, and of numbers at the top or right next to the grid."""
    indices = [line.at for line in found.size.lines] if found.size else []
    if any(map(str.isdigit, set(grid.cells))):
        return indices  # numbers are its words
    first, last = min(found.layout.indices), max(found.layout.indices)
    for start, end in ((0, 4), (max(first - 3, 0), first), (last + 1, last + 3)):
        indices += [line.at for line in classified(lines, start, end) if line.kind is Kind.NUMBER]
    return indices


def _around(layout: GridLayout, lines: Sequence[str]) -> list[str]:
    """Return the lines with only the words beside each row in its place."""
    rest = list(lines)
    for row in layout.rows:
        rest[row.line.at] = row.aside
    is_all_quoted = layout.rows[0].line.text.startswith('"')
    for at, line in enumerate(rest[:END_LINES]):
        # These quotes are a spreadsheet's, and do not keep a word whole.
        if line.startswith('"') and line.endswith('"') and line.count('"') == 2:
            is_label = is_all_quoted and kind_of(bare(line)) is not Kind.TEXT
            if is_label or line.count(",") > 1:
                rest[at] = bare(line)
    return rest


def _emptied(lines: Sequence[str], indices: Iterable[int]) -> list[str]:
    """Empty some lines, so that the others keep their numbers."""
    rest = list(lines)
    for at in indices:
        rest[at] = ""
    return rest

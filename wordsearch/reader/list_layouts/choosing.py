"""The best layout for a list's first lines: propose, ask the grid, score."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, stage
from wordsearch.core.letters import fold
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.wildcards import QUESTION_MARKS
from wordsearch.engine.wildcards.entry import search_with_wildcards
from wordsearch.reader.account import Choices, Role
from wordsearch.reader.line_kinds import Kind, Line, bare, classified, is_quoted, opens_a_key
from wordsearch.reader.list_layouts.head import head_of
from wordsearch.reader.list_layouts.layout import Context, ListLayout
from wordsearch.reader.list_layouts.pieces import one_word, parts_of, words_in
from wordsearch.reader.list_layouts.proposals import with_column_roles, with_each_separator
from wordsearch.reader.list_layouts.score import Scored, scored

LONGEST_TRIED = 80  # characters of a text that is looked for in the grid
_SAMPLE_LINES = 40
SAMPLE_WIDTH = 1_500  # characters of one line
_SAMPLE_SIZE = 6_000  # characters of all
_CLOSE = 0.1  # a rival that is behind by less for each line is a doubt


class BestLayout(NamedTuple):
    layout: ListLayout
    column_doubt: Choices | None
    line_doubt: tuple[Line, Role] | None


def sample_of(lines: Sequence[str], grid_at: int | None) -> Job[list[Line]]:
    """Classify the first lines that are not empty, down to an answer key at most."""
    sample: list[Line] = []
    size = 0
    for start in range(0, len(lines), _SAMPLE_LINES):
        if start % 2_000 == 0:
            yield 0
        for line in classified(lines, start, start + _SAMPLE_LINES):
            follows_puzzle = len(sample) > 2 if grid_at is None else line.at > grid_at
            is_full = len(sample) == _SAMPLE_LINES or size >= _SAMPLE_SIZE
            if is_full or (opens_a_key(line) and follows_puzzle):
                return sample
            sample.append(line._replace(text=line.text[:SAMPLE_WIDTH]))
            size += len(sample[-1].text)
    return sample


def choose_layout(
    sample: Sequence[Line],
    context: Context,
    choices: Choices,
    fixed: Mapping[int, Role],
    within: Puzzle | None,
) -> Job[BestLayout]:
    """Choose a layout in which the `fixed` lines have the roles that the user gave them."""
    layouts = list(with_each_separator(sample, context))
    if within and (context.grid_at is not None or not _is_plain(sample)):
        found = yield from found_in(within, _texts_to_try(sample, layouts))
        context = replace(context, found=found, tried_until=sample[-1].at if sample else -1)

    ranked: list[Scored] = []
    line_doubts = {}
    for layout in layouts:
        layout = replace(layout, context=context, fixed=fixed)
        head = head_of(sample, layout)
        line_doubts[layout.separator] = head.doubt
        names = head.names + layout.names[len(head.names) :]
        layout = replace(layout, fixed=head.roles | dict(fixed), names=names)
        for proposal in _proposals(sample, layout, choices):
            yield 0
            ranked.append(scored(sample, proposal))
    ranked.sort(key=lambda each: -each.score)

    # A choice of columns is about the best table, whatever else scores higher.
    table = next((each.layout for each in ranked if len(each.layout.columns) > 1), None)
    if choices.columns and table:
        layout, doubt = replace(table, columns=choices.roles_of_columns(len(table.columns))), None
    else:
        layout, doubt = ranked[0].layout, _doubt(ranked, table)
    if choices.splits_phrases is not None:
        layout = replace(layout, splits_phrases=choices.splits_phrases)
    return BestLayout(layout, doubt, line_doubts[layout.separator])


def found_in(puzzle: Puzzle, texts: Sequence[str]) -> Job[frozenset[str]]:
    """Return the texts that lie in the grid, or may do."""
    if not texts:
        return frozenset()  # a search would first index the whole grid
    grid = puzzle.grid
    found, undecided = yield from stage(search_with_wildcards(grid, texts, puzzle.rule), 0, 0)
    shown = [text for text, paths in found.items() if not _may_be_chance(grid, paths[0])]
    return frozenset([*shown, *undecided])


def _may_be_chance(grid: Grid, path: Path) -> bool:
    """Tell whether a place has so many unknown cells that a title might fit there too."""
    unknown = sum(grid.cells[cell] in QUESTION_MARKS for cell in path)
    return unknown > 0 and len(path) < 3 * unknown + 2


def _is_plain(sample: Sequence[Line]) -> bool:
    """Tell whether these are lone words, one under another, so that the grid need not be asked."""
    return all(line.kind is Kind.TEXT and line.text.isalpha() and not line.gap for line in sample)


def _texts_to_try(sample: Sequence[Line], layouts: Sequence[ListLayout]) -> list[str]:
    """List all that any of the layouts might take for a word."""
    texts = {bare(line.text) for line in sample}
    for layout in layouts:
        cells = [cell for line in sample for row in layout.rows(line.text) for cell in row]
        texts.update(map(one_word, cells), *map(words_in, cells))
        texts.update(word for line in sample for word, _ in layout.entries(line.text))
    texts.update(*map(parts_of, list(texts)))
    return [text for text in texts if len(text) < LONGEST_TRIED and len(fold(text)) > 1]


def _proposals(
    sample: Sequence[Line], layout: ListLayout, choices: Choices
) -> Iterator[ListLayout]:
    phrases = [line.text for line in sample if len(parts_of(line.text)) > 1]
    # Quotes keep a phrase whole, but a spreadsheet also puts them around a line of many words.
    kept = [text for text in phrases if is_quoted(text) and text.count(",") < 5]
    is_any_kept_whole = kept and layout.context.grid_at is None
    has_phrases = phrases and not is_any_kept_whole
    for proposal in with_column_roles(sample, layout):
        yield proposal
        if has_phrases and not proposal.has_clues and choices.splits_phrases is None:
            yield replace(proposal, splits_phrases=True)


def _doubt(ranked: Sequence[Scored], table: ListLayout | None) -> Choices | None:
    """Return the choice that leads to a close rival of the best layout, if there is one."""
    best = ranked[0].layout
    clueless = tuple(Role.PASSED_OVER if role is Role.CLUE else role for role in best.columns)
    for rival in ranked[1:]:
        lead, other = ranked[0].lead_over(rival), rival.layout
        only_drops_clues = best.has_clues and other.columns == clueless
        if lead is None or lead >= _CLOSE or only_drops_clues:
            continue
        if other.splits_phrases != best.splits_phrases and not best.has_clues:
            return Choices(splits_phrases=other.splits_phrases)
        if table and other.separator == table.separator:
            return Choices(columns=other.columns)
    return None

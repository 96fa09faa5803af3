"""A solution's marks and the order of its words, worked out once and not at every redraw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import TYPE_CHECKING

from wordsearch.core.jobs import Job, batches
from wordsearch.engine.solution import Solution
from wordsearch.render.board import Mark, capsules, colour
from wordsearch.render.chains import chain_marks
from wordsearch.render.html import Html
from wordsearch.render.solved import list_tally

if TYPE_CHECKING:
    from wordsearch.engine.cover.cover import Cover

MOST_DRAWN = 1_000
MOST_ADVISED = 30
_MARKS_A_BATCH = 250
MESSAGE_LENGTH = 60  # longer leftovers are filler, and are set small


@dataclass(frozen=True, eq=False)
class Display:
    """A solution made ready to show, with as much of it hidden as hint mode asks."""

    solution: Solution
    hint_mode: bool
    revealed: frozenset[str]
    words: list[str]  # in the order of the list on show
    tally: str
    marks: tuple[Html, ...] = ()  # in batches
    is_crowded: bool = False  # whether some places are not drawn
    words_at: Mapping[int, list[int]] = field(default_factory=dict)  # by cell
    cell_styles: Mapping[int, str] = field(default_factory=dict)
    cell_labels: Mapping[int, str] = field(default_factory=dict)
    shows_message: bool = False
    chains: Mapping[int, Mark] = field(default_factory=dict)  # by word, on an every-cell board
    cover: "Cover | None" = None  # only as much of it as is on show; `words` follows its pieces
    of_kept: Solution | None = None  # of the list alone, if the cover has no place for some of it
    hints: Sequence[str] = ()  # the words that are still to be revealed, in their order

    @property
    def of_list(self) -> Solution | None:
        """Give the solution whose missing words are the user's, and so get advice."""
        return self.of_kept if self.cover else self.solution

    def hides(self, word: str) -> bool:
        if self.cover:  # the user's own words are on show from the start
            return word in self.hints
        return self.hint_mode and word not in self.revealed

    def style_of(self, index: int) -> str:
        return self.chains[index].style if index in self.chains else colour(index)

    def marks_of(self, index: int) -> list[Mark]:
        """Mark the places of the word at this position in the list, unless it is hidden."""
        puzzle, word = self.solution.puzzle, self.words[index]
        if self.hides(word):
            return []
        if index in self.chains:
            return [self.chains[index]]
        return [
            Mark(path, "spared" if path in puzzle.spared else colour(index), puzzle.rule.bends)
            for path in self.solution.found.get(word, [])[:MOST_DRAWN]
        ]


def display_of(solution: Solution, hint_mode: bool, revealed: frozenset[str]) -> Job[Display]:
    # Missing words need attention, so they come first, unless they are most of a long list.
    groups = [solution.missing, solution.undecided, list(solution.found)]
    if len(solution.missing) > MOST_ADVISED or hint_mode:
        groups.reverse()
    words = list(chain(*groups))
    hints = [word for word in solution.found if word not in revealed] if hint_mode else []
    shows_message = bool(solution.found) and not hints
    display = Display(
        solution=solution,
        hint_mode=hint_mode,
        revealed=revealed,
        words=words,
        tally=list_tally(solution),
        cell_styles=_leftover_styles(solution) if shows_message else {},
        shows_message=shows_message,
        chains=_chains(solution) if solution.puzzle.every_cell else {},
        hints=hints,
    )
    return (yield from with_marks(display))


def with_marks(display: Display) -> Job[Display]:
    """Draw the words that are on show, and note which of them each cell belongs to."""
    words_at: dict[int, list[int]] = {}
    marks: list[Mark] = []
    for index in range(min(len(display.words), MOST_DRAWN)):
        yield 1
        for mark in display.marks_of(index)[: MOST_DRAWN + 1 - len(marks)]:
            marks.append(mark)
            for cell in mark.path:
                words_at.setdefault(cell, []).append(index)
    drawn = []
    for _, batch in batches(marks, _MARKS_A_BATCH):
        yield 1
        drawn.append(capsules(display.solution.puzzle.grid, batch))
    is_crowded = max(len(marks), len(display.solution.found)) > MOST_DRAWN
    return replace(display, marks=tuple(drawn), is_crowded=is_crowded, words_at=words_at)


def _chains(solution: Solution) -> dict[int, Mark]:
    """Mark the words of an every-cell puzzle as Play and paper do."""
    puzzle = solution.puzzle
    paths = [paths[0] for paths in solution.found.values()]
    return dict(enumerate(chain_marks(puzzle.grid, paths, 0 if puzzle.spanning else None)))


def _leftover_styles(solution: Solution) -> dict[int, str]:
    cells = solution.leftovers.cells
    if solution.leftovers.path_dependent:
        return {}
    if len(cells) > max(MESSAGE_LENGTH, len(solution.puzzle.grid.cells) / 2):
        return dict.fromkeys(cells, "leftover filler")  # bold, these would drown the words
    return dict.fromkeys(cells, "leftover ringed" if solution.leaves_few else "leftover")

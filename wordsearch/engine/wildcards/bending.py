"""Bending search with question marks: paths with no unknown cell, then with one, and so on.

A *layer* is like a bitboard's reach: for each part, the cells that a walk can have come to, having
used exactly that layer's number of unknown cells.
"""

from collections import Counter
from collections.abc import Iterator

from wordsearch.core.alphabet import BLANK
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard
from wordsearch.engine.wildcards.budget import Budget
from wordsearch.engine.wildcards.finder import NOWHERE, UNDECIDED, Finder, Places
from wordsearch.engine.wildcards.spelling import Speller, Spelling

_STEPS_FOR_MORE_PATHS = 5_000  # once a word has one
_STEPS_A_REPORT = 64
_MOST_BITS_IN_LAYERS = 200_000_000

Layer = list[int]


class BendingFinder(Finder):
    def __init__(
        self,
        grid: Grid,
        rule: Rule,
        speller: Speller,
        budget: Budget,
        *,
        steps_a_word: int,
        most_paths: int,
    ) -> None:
        self._board = board = Bitboard(grid, rule)
        self._steps_a_word, self._most_paths = steps_a_word, most_paths
        starts = range(0, len(grid.cells), grid.cols)
        rows = (speller.codes[at : at + grid.cols].ljust(board.width, BLANK) for at in starts)
        super().__init__(speller, budget, BLANK * board.bit(0) + "".join(rows))

    def _moved_on(self, positions: int) -> int:
        return self._board.spread(positions)

    def _places(self, spelling: Spelling, ends: int) -> Job[Places]:
        masks = [self._masks[part] for part in spelling]
        fewest, most = self._unknown_cells_needed(masks), self._unknown.bit_count()
        if fewest > most:
            return NOWHERE
        give_up_at = self._budget.spent + self._steps_a_word
        layers: list[Layer] = []
        for count in range(min(most, len(masks)) + 1):
            is_too_large = count * len(masks) * len(self._text) > _MOST_BITS_IN_LAYERS
            if is_too_large or self._budget.spent > give_up_at:
                return UNDECIDED
            layers.append(self._next_layer(masks, layers))
            if self._budget.spend(len(masks) * self._cost):
                yield 0
            if count >= fewest and layers[-1][-1]:
                paths, are_all = yield from self._paths(layers, give_up_at)
                if paths or not are_all:
                    return Places(paths, count, are_all)
        return NOWHERE

    def _unknown_cells_needed(self, masks: list[int]) -> int:
        """Count the parts for which there are too few known cells, which is a lower bound."""
        known, needs = ~self._unknown, Counter(masks)
        lacking, usable = 0, 0
        for mask, need in needs.items():
            lacking += max(need - (mask & known).bit_count(), 0)
            usable |= mask & known
        return max(lacking, len(masks) - usable.bit_count())

    def _next_layer(self, masks: list[int], layers: list[Layer]) -> Layer:
        spread, unknown, known = self._board.spread, self._unknown, ~self._unknown
        if not layers:
            starts = known
        elif len(layers) == 1:
            starts = unknown
        else:
            starts = 0  # a walk of one cell cannot have used two unknown ones
        layer = [masks[0] & starts]
        for at, mask in enumerate(masks[1:]):
            cells = spread(layer[at]) & known
            if layers:
                cells |= spread(layers[-1][at]) & unknown
            layer.append(cells & mask)
        return layer

    def _paths(self, layers: list[Layer], give_up_at: int) -> Job[tuple[list[Path], bool]]:
        """Return paths of the last layer, and whether those are all."""
        paths: list[Path] = []
        for trail in self._trails(layers):
            if trail:
                paths.append(self._board.path(reversed(trail)))
                give_up_at = min(give_up_at, self._budget.spent + _STEPS_FOR_MORE_PATHS)
            if self._budget.spend(len(trail) if trail else _STEPS_A_REPORT * self._cost):
                yield 0
            if len(paths) == self._most_paths or self._budget.spent > give_up_at:
                return paths, False
        return paths, True

    def _trails(self, layers: list[Layer]) -> Iterator[list[int] | None]:
        """Yield each walk that uses no cell twice, last part first, and None every few steps."""
        around, length = self._board.around, len(layers[0])
        trail: list[int] = []
        untried: list[tuple[int, int]] = []
        options, layer, used, steps = layers[-1][-1], len(layers) - 1, 0, 0
        while options or trail:
            if not steps % _STEPS_A_REPORT and steps:
                yield None
            steps += 1
            if not options:
                options, layer = untried.pop()
                used ^= 1 << trail.pop()
                continue
            cell = options & -options
            options ^= cell
            bit = cell.bit_length() - 1
            if len(trail) + 1 == length:
                yield [*trail, bit]
                continue
            untried.append((options, layer))
            trail.append(bit)
            used |= cell
            if cell & self._unknown:
                layer -= 1
            options = layers[layer][length - len(trail) - 1] & around(bit) & ~used

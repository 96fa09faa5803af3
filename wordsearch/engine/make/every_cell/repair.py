"""One set of words on one board: cover it, and then mend it piece by piece until it is sound."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.make.accidents import find_accidents
from wordsearch.engine.make.every_cell.covering import cover
from wordsearch.engine.make.every_cell.faults import Ban, Fault, Inspector, Trouble, blemishes
from wordsearch.engine.make.every_cell.patchwork import Patchwork

_SETBACKS_AT_FIRST = 150
_SETBACKS_IN_A_REPAIR = 3
_TURNING_ROUND = 0.15  # the share of changes that only reverse a word
_WORSENING = 0.03  # the share of changes that are kept although they add a fault
_POLISH = 12  # changes that are tried for each blemish
_MOST_POLISH = 400
_CHECK_STEPS_A_CELL = 60

# A trouble, the word that has it, and another whose cells it took; None is the message, or no word.
Complaint = tuple[Trouble, int | None, int | None]


@dataclass(frozen=True)
class Mended:
    grid: Grid
    places: list[Path]


class Mender:
    """Searches for a sound patchwork, and counts what stood in the way."""

    def __init__(self, patchwork: Patchwork) -> None:
        self._patchwork, self._rng = patchwork, patchwork.rng
        self._inspector = Inspector(patchwork)
        self._faults: list[Fault] = []
        self.complaints: Counter[Complaint] = Counter()

    def run(self, budget: int) -> Job[Mended | None]:
        """Return a grid that has passed the full check, or None after about `budget` steps."""
        patchwork = self._patchwork
        if not (yield from cover(patchwork, _SETBACKS_AT_FIRST, scatter=True)):
            return None
        self._faults = list(self._inspector.faults())
        is_polished = False
        while patchwork.steps < budget:
            if self._faults:
                fault = self._rng.choice(self._faults)
                self._note(fault)
                yield from self._mend(fault)
            elif not is_polished:
                before = patchwork.steps
                yield from self._polish()
                budget, is_polished = budget + patchwork.steps - before, True
            elif (mended := (yield from self._checked())) or not self._faults:
                return mended
            else:
                is_polished = False
        return None

    def _mend(self, fault: Fault) -> Job[None]:
        """Change the threads at a fault, and mostly undo that if there are then more faults."""
        before = dict(self._patchwork.places)
        if (yield from self._change(fault.cells)):
            most = len(self._faults) + (self._rng.random() < _WORSENING)
            faults = list(islice(self._inspector.faults(), most + 1))
            if len(faults) <= most:
                self._faults = faults
                return
        self._patchwork.restore(before)

    def _polish(self) -> Job[None]:
        """Try for a while to be rid of the blemishes of a patchwork that has no fault."""
        patchwork = self._patchwork
        found = blemishes(patchwork)
        for _ in range(min(_POLISH * (len(found) + 1), _MOST_POLISH)):
            if not found:
                return
            before = dict(patchwork.places)
            if (
                (yield from self._change(self._rng.choice(found)))
                and len(now := blemishes(patchwork)) <= len(found)
                and not any(self._inspector.faults())
            ):
                found = now
            else:
                patchwork.restore(before)

    def _change(self, cells: int) -> Job[bool]:
        """Lay anew a thread on these cells and a few beside it. Tell whether all have places."""
        patchwork, rng = self._patchwork, self._rng
        yield 0
        thread = rng.choice(patchwork.threads_on(cells))
        place = patchwork.lift(thread)
        if thread in patchwork.words and rng.random() < _TURNING_ROUND:
            patchwork.put(thread, place.turned_round())
            return True
        for _ in range(rng.choice((0, 1, 1, 2, 3))):
            if neighbours := patchwork.threads_on(patchwork.terrain.spread(patchwork.free)):
                patchwork.lift(rng.choice(neighbours))
        return (yield from cover(patchwork, _SETBACKS_IN_A_REPAIR, scatter=rng.random() < 0.5))

    def _checked(self) -> Job[Mended | None]:
        """Have the solver check the grid. What it finds is banned, and so becomes a fault."""
        patchwork, ingredients = self._patchwork, self._patchwork.ingredients
        board, bitboard = patchwork.terrain.board, patchwork.terrain.bitboard
        holding = patchwork.holding_with_message()
        letter_at = {bit: letter for letter, cells in holding.items() for bit in bits_of(cells)}
        letters = [
            letter_at.get(bitboard.bit(cell), "") for cell in range(len(board.outline.cells))
        ]
        grid = Grid(*board.size, tuple(map(ingredients.cell, letters)))
        places = [bitboard.path(patchwork.places[word].bits) for word in patchwork.words]
        message = bitboard.path(bits_of(patchwork.message_cells()))
        offensive = ingredients.offensive_in(letters)
        accidents = yield from find_accidents(grid, ingredients, places, message, offensive)
        patchwork.steps += _CHECK_STEPS_A_CELL * board.area + 3 * len(offensive.straight)
        if not accidents:
            return Mended(grid, places)
        for accident in accidents:
            spelt = tuple(letters[cell] for cell in accident.path)
            ban = Ban(spelt, bends=not grid.direction_of(accident.path))
            if ban not in self._inspector.bans:
                self._inspector.bans.append(ban)
        self.complaints[Trouble.BANNED, None, None] += 1
        self._faults = list(self._inspector.faults())
        return None

    def _note(self, fault: Fault) -> None:
        patchwork = self._patchwork
        if fault.trouble is not Trouble.SECOND_PLACE:
            self.complaints[fault.trouble, fault.word, None] += 1
            return
        for thread in patchwork.threads_on(fault.cells):
            if thread != fault.word:
                lender = thread if thread in patchwork.words else None
                self.complaints[fault.trouble, fault.word, lender] += 1

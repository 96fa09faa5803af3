"""One set of words on one board: cover it, and then mend it piece by piece until it is sound."""

from collections import Counter
from dataclasses import dataclass

from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.make.accidents import find_accidents
from wordsearch.engine.make.every_cell.changes import change
from wordsearch.engine.make.every_cell.faults import Ban, Fault, FaultCause, Inspector, blemishes
from wordsearch.engine.make.every_cell.laying import lay_threads
from wordsearch.engine.make.every_cell.patchwork import Patchwork

_SETBACKS_AT_FIRST = 150
_FIRST_WEIGHT = 4  # of a fault
_CHANCE_OF_GAINING_WEIGHT = 0.05
_POLISH = 12  # changes that are tried for each blemish
_MOST_POLISH = 400
_CHECK_STEPS_A_CELL = 60

# A fault's cause, its word, and another whose cells it took; None is the message, or no word.
Complaint = tuple[FaultCause, int | None, int | None]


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
        self._gained: Counter[int | None] = Counter()  # weight, for the faults of each word
        self.complaints: Counter[Complaint] = Counter()

    def run(self, budget: int) -> Job[Mended | None]:
        """Return a grid that has passed the full check, or None after about `budget` steps."""
        patchwork = self._patchwork
        if not (yield from lay_threads(patchwork, _SETBACKS_AT_FIRST, scatter=True)):
            return None
        self._faults = list(self._inspector.faults())
        is_polished = False
        while patchwork.steps < budget:
            yield 0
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
        """Change the threads at a fault, and undo that if the faults then weigh more."""
        # A word whose faults will not go gets heavier, until it is worth spoiling others for it.
        if self._rng.random() < _CHANCE_OF_GAINING_WEIGHT:
            self._gained[fault.word] += 1
        before = dict(self._patchwork.places)
        if (yield from change(self._patchwork, fault.cells)):
            faults = self._faults_within(sum(map(self._weight, self._faults)))
            if faults is not None:
                self._faults = faults
                return
        self._patchwork.restore(before)

    def _weight(self, fault: Fault) -> int:
        return _FIRST_WEIGHT + self._gained[fault.word]

    def _faults_within(self, allowance: int) -> list[Fault] | None:
        """List the faults, or return None as soon as they weigh more than is allowed."""
        faults = []
        for fault in self._inspector.faults():
            faults.append(fault)
            allowance -= self._weight(fault)
            if allowance < 0:
                return None
        return faults

    def _polish(self) -> Job[None]:
        """Try for a while to be rid of the blemishes of a patchwork that has no fault."""
        patchwork = self._patchwork
        found = blemishes(patchwork)
        for _ in range(min(_POLISH * (len(found) + 1), _MOST_POLISH)):
            if not found:
                return
            yield 0
            before = dict(patchwork.places)
            if (
                (yield from change(patchwork, self._rng.choice(found)))
                and len(now := blemishes(patchwork)) <= len(found)
                and not any(self._inspector.faults())
            ):
                found = now
            else:
                patchwork.restore(before)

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
        self.complaints[FaultCause.BANNED, None, None] += 1
        self._faults = list(self._inspector.faults())
        return None

    def _note(self, fault: Fault) -> None:
        patchwork = self._patchwork
        if fault.cause is not FaultCause.SECOND_PLACE:
            self.complaints[fault.cause, fault.word, None] += 1
            return
        for thread in patchwork.threads_on(fault.cells):
            if thread != fault.word:
                lender = thread if thread in patchwork.words else None
                self.complaints[fault.cause, fault.word, lender] += 1

"""Every step of a run, in bounded memory: a few blocks of steps, and places to restart from."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Callable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_TRACED_LETTERS, MAX_TRACED_WORD
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Algorithm
from wordsearch.engine.refusals import NothingToTrace, TooMuchToTrace, WordTooLongToTrace
from wordsearch.engine.taught.board import Board, Word
from wordsearch.engine.trace.stepping import Choice, Kind, Program, program

BLOCK = 200  # steps made at a time
_BLOCKS_KEPT = 8
_MOST_RESTARTS = 2_048
_NEAR = 128 * BLOCK  # restarts this close to the step on show are never thinned out
FAILURES = (Kind.OFF, Kind.USED, Kind.WRONG)
FINDS = (Kind.FOUND, Kind.STRIKE)


class TraceStep(NamedTuple):
    """The taught code is about to run one of its marked lines."""

    kind: Kind
    line: int
    choice: Choice
    number: int  # counting every step, from 1
    move: int  # counting only the steps of the brief level
    is_move: bool
    visits: int  # letters looked at so far


StepCount = Callable[[TraceStep], int]
_START = TraceStep(Kind.DONE, line=0, choice=None, number=0, move=0, is_move=False, visits=0)


def by_number(step: TraceStep) -> int:
    return step.number


def by_move(step: TraceStep) -> int:
    return step.move


class Timeline:
    """A cache that grows as the run is counted. The steps that it hands out never change."""

    def __init__(self, puzzle: Puzzle, algorithm: Algorithm) -> None:
        if sum(map(len, puzzle.words)) > MAX_TRACED_LETTERS:
            raise TooMuchToTrace(MAX_TRACED_LETTERS)
        self.algorithm = algorithm
        self.board = Board(puzzle.grid, puzzle.rule)
        self.as_typed: dict[Word, str] = {}  # each word to find, and how the user wrote it
        for text in puzzle.words:
            for word in filter(None, self.board.spell(text)):
                if len(word) > MAX_TRACED_WORD:
                    raise WordTooLongToTrace(text, MAX_TRACED_WORD)
                self.as_typed.setdefault(word, text)
        if not (self.as_typed and self.board.cells):
            raise NothingToTrace
        self.last = _START  # the furthest step counted
        self.is_complete = False
        self.heat = [0] * len(puzzle.grid.cells)  # the visits to each cell
        self._verdicts: list[TraceStep] = []
        self._ahead = self._steps_after(_START)
        self._restarts = [_START]
        self._stride = BLOCK
        self._blocks: dict[int, list[TraceStep]] = {}
        self._focus = 0

    @property
    def program(self) -> Program:
        """Give the code that is run. It is compiled when it is first needed."""
        return program(self.algorithm.value)

    def count_more(self) -> None:
        """Count one more block of steps."""
        block = list(islice(self._ahead, BLOCK))
        for step in block:
            if step.kind in (*FINDS, Kind.MISSING):
                self._verdicts.append(step)
            elif step.visits > self.last.visits and step.choice:
                self.heat[step.choice[2]] += 1
            self.last = step
        self.is_complete = len(block) < BLOCK
        if not self.is_complete:
            self._remember(self.last)

    def count_ahead(self, blocks: int) -> Job[None]:
        """Count this many more blocks, or as many as are left."""
        for counted in range(blocks):
            if not self.is_complete:
                self.count_more()
                yield counted / blocks

    def verdicts(self, until: TraceStep) -> list[TraceStep]:
        """Return the steps so far that found, struck or gave up a word."""
        return self._verdicts[: bisect_right(self._verdicts, until.number, key=by_number)]

    def seek(self, counter: StepCount, wanted: int) -> Job[TraceStep]:
        """Find the first step whose count reaches `wanted`, or else the last step."""
        wanted = max(wanted, 1)
        while not self.is_complete and counter(self.last) < wanted:
            self.count_more()
            yield counter(self.last) / wanted
        wanted = min(wanted, counter(self.last))
        first = restart = self._restarts[bisect_left(self._restarts, wanted, key=counter) - 1]
        while counter((block := self._block_after(restart))[-1]) < wanted:
            restart = block[-1]
            self._focus = restart.number
            self._remember(restart)
            yield (counter(restart) - counter(first)) / (wanted - counter(first))
        self._focus = restart.number
        return block[bisect_left(block, wanted, key=counter)]

    def next_backtrack(self, step: TraceStep) -> Job[TraceStep | None]:
        """Find the next step that steps back, if there is one."""
        while True:
            following = yield from self.seek(by_number, step.number + 1)
            if following.number == step.number:
                return None
            if following.kind is Kind.BACK:
                return following
            step = following
            yield step.number / self.last.number

    def next_find(self, step: TraceStep) -> Job[TraceStep | None]:
        """Find the next step that finds or strikes a word, if there is one."""
        while True:
            later = self._verdicts[bisect_right(self._verdicts, step.number, key=by_number) :]
            found = next((verdict for verdict in later if verdict.kind in FINDS), None)
            if found or self.is_complete:
                return found
            self.count_more()
            yield 1 - step.number / self.last.number

    def prepare_to_go_back(self, step: TraceStep) -> Job[None]:
        """Make some restarts behind a step, since they are sparse far into a long run."""
        if step.number > _BLOCKS_KEPT * BLOCK:
            yield from self.seek(by_number, step.number - _BLOCKS_KEPT // 2 * BLOCK)

    def upcoming(self, step: TraceStep) -> Job[list[TraceStep]]:
        """List the tries of the last cell's neighbours, up to the next move."""
        steps: list[TraceStep] = []
        for number in range(step.number + 1, step.number + len(self.board.directions) + 3):
            following = yield from self.seek(by_number, number)
            if following.number == number:
                steps.append(following)
            if following.kind not in FAILURES:
                break
        return steps

    def _steps_after(self, step: TraceStep) -> Iterator[TraceStep]:
        # Only the trie changes as words are found, so only it must pass by the earlier finds.
        via = self.verdicts(step) if self.algorithm is Algorithm.TRIE else []
        events = self.program.run(
            (self.board, list(self.as_typed)),
            (step.kind, step.line, step.choice) if step.number else None,
            (verdict.choice for verdict in via),
        )
        number, move, visits = step.number, step.move, step.visits
        bends = self.algorithm.bends
        for event, following in pairwise(chain(events, [None])):
            assert event
            kind, line, choice = event
            # Entering a word's last cell and finding the word are one move.
            completes = bends and following is not None and following[0] is Kind.FOUND
            is_move = kind not in FAILURES and not completes
            number += 1
            if is_move:
                move += 1
            if bends and (kind is Kind.ENTER or kind is Kind.WRONG):
                visits += 1
            yield TraceStep(kind, line, choice, number, move, is_move, visits)

    def _block_after(self, restart: TraceStep) -> list[TraceStep]:
        block = self._blocks.pop(restart.number, None)
        self._blocks[restart.number] = block or list(islice(self._steps_after(restart), BLOCK))
        if len(self._blocks) > _BLOCKS_KEPT:
            del self._blocks[next(iter(self._blocks))]
        return self._blocks[restart.number]

    def _remember(self, restart: TraceStep) -> None:
        restarts = self._restarts
        if restarts[bisect_right(restarts, restart.number, key=by_number) - 1] != restart:
            insort(restarts, restart, key=by_number)
        if len(restarts) > _MOST_RESTARTS:
            while self.last.number // self._stride > _MOST_RESTARTS // 2:
                self._stride *= 2
            self._restarts = [
                step
                for step in restarts
                if not step.number % self._stride or abs(step.number - self._focus) < _NEAR
            ]

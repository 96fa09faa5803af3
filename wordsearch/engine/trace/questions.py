"""The next decision in a run, as a question that a student can answer with a cell."""

from dataclasses import dataclass
from enum import Enum, auto

from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job
from wordsearch.core.rules import Algorithm
from wordsearch.engine.taught.board import Board, Word
from wordsearch.engine.trace.moment import Moment, moment_of
from wordsearch.engine.trace.stepping import Kind
from wordsearch.engine.trace.timeline import FAILURES, Timeline, TraceStep, by_move, by_number


class Topic(Enum):
    START = auto()  # which start is the next to fit?
    MOVE = auto()  # which neighbour is stepped into?
    TRY = auto()  # which neighbour is looked at, whether it fits or not?
    DIRECTION = auto()  # which way does a straight word run?


class NoCell(Enum):
    """The answers that are no cell."""

    NO_START = auto()
    STUCK = auto()
    OFF_BOARD = auto()
    NO_DIRECTION = auto()


Guess = int | NoCell


@dataclass(frozen=True)
class Question:
    topic: Topic
    board: Board
    word: Word  # under a trie, the prefix matched so far
    path: Path
    wanted: tuple[str, ...]  # the letters with which the path may go on
    first_untried: int  # a cell if a start is sought, and else an index of the board's directions
    answer: Guess
    leads_to: TraceStep

    @property
    def way_back(self) -> int | None:
        """Give the cell that a stuck search steps back to, which is another way to say STUCK."""
        return self.path[-2] if len(self.path) > 1 else None

    @property
    def no_cell_choices(self) -> list[NoCell]:
        """List the answers on offer besides cells. They depend on the topic alone."""
        offered = {
            NoCell.NO_START: self.topic is Topic.START,
            NoCell.NO_DIRECTION: self.topic is Topic.DIRECTION,
            NoCell.OFF_BOARD: self.topic is Topic.TRY,
            NoCell.STUCK: self.topic in (Topic.MOVE, Topic.TRY),
        }
        return [choice for choice, is_offered in offered.items() if is_offered]


def can_be_predicted(algorithm: Algorithm) -> bool:
    """Tell whether an algorithm chooses between cells. Striking words out does not."""
    return algorithm is not Algorithm.SOLUTION


def next_question(
    timeline: Timeline, step: TraceStep, *, every_try: bool
) -> Job[tuple[TraceStep, Question | None]]:
    """Pass over the steps that need no decision. Give the step reached, and the question there.

    With `every_try`, each neighbour that a bending search looks at is a question. Wrong starts
    and wrong directions never are, as they only follow one another.
    """
    while (following := (yield from timeline.seek(by_number, step.number + 1))) != step:
        coming = moment_of(timeline, following)
        path = _path_before(timeline, coming)
        word = timeline.board.read(path) if timeline.algorithm is Algorithm.TRIE else coming.word
        wanted = _wanted_letters(timeline, step, word, len(path))
        is_forced = coming.kind is Kind.PRUNE or (
            coming.kind is Kind.FOUND and timeline.algorithm.bends
        )
        if wanted and not is_forced:
            topic = _topic(timeline, path, every_try=every_try)
            untried = _first_untried(timeline.board, topic, coming)
            leads_to = yield from _outcome(timeline, step, following, topic, untried)
            answer = _answer(topic, moment_of(timeline, leads_to))
            board = timeline.board
            return step, Question(topic, board, word, path, wanted, untried, answer, leads_to)
        step = following
        yield step.number / timeline.last.number
    return step, None


def _path_before(timeline: Timeline, coming: Moment) -> Path:
    """Give the path from which a step sets out."""
    if not timeline.algorithm.bends:
        return coming.path[:1] if coming.direction else ()
    if coming.kind is Kind.BACK and coming.cell is not None:
        return (*coming.path, coming.cell)
    return coming.path[:-1] if coming.kind is Kind.ENTER else coming.path


def _wanted_letters(
    timeline: Timeline, step: TraceStep, word: Word, matched: int
) -> tuple[str, ...]:
    if timeline.algorithm is not Algorithm.TRIE:
        return word[matched : matched + 1]
    found = {moment_of(timeline, find).word for find in timeline.verdicts(step)}
    longer = [other for other in timeline.as_typed if other not in found and other[matched:]]
    return tuple(sorted({other[matched] for other in longer if other[:matched] == word}))


def _topic(timeline: Timeline, path: Path, *, every_try: bool) -> Topic:
    if not path:
        return Topic.START
    if not timeline.algorithm.bends:
        return Topic.DIRECTION
    return Topic.TRY if every_try else Topic.MOVE


def _first_untried(board: Board, topic: Topic, coming: Moment) -> int:
    if topic is Topic.START:
        return len(board.grid.cells) if coming.cell is None else coming.cell
    if coming.kind is Kind.BACK or coming.direction is None:
        return len(board.directions)
    return board.directions.index(coming.direction)


def _outcome(
    timeline: Timeline, step: TraceStep, following: TraceStep, topic: Topic, first_untried: int
) -> Job[TraceStep]:
    """Find the step that settles a question."""
    if topic is Topic.TRY and following.kind in FAILURES:
        return following
    if topic is Topic.DIRECTION:
        for ahead in range(len(timeline.board.directions) - first_untried):
            following = yield from timeline.seek(by_number, step.number + 1 + ahead)
            if following.kind is Kind.FOUND:
                break
        return following
    return (yield from timeline.seek(by_move, step.move + 1))


def _answer(topic: Topic, outcome: Moment) -> Guess:
    if topic is Topic.DIRECTION:
        return outcome.path[1] if outcome.kind is Kind.FOUND else NoCell.NO_DIRECTION
    if outcome.kind is Kind.BACK:
        return NoCell.STUCK
    if outcome.cell is None:
        return NoCell.NO_START if topic is Topic.START else NoCell.OFF_BOARD
    return outcome.cell

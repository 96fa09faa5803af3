"""The name of a mistake. Each is given only when further runs bear it out."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from wordsearch.core.grid import Path
from wordsearch.student.case import Case
from wordsearch.student.limits import MAX_STEPS_A_SMALL_BOARD
from wordsearch.student.recording import Recording
from wordsearch.student.verdict import Mistake
from wordsearch.student.worker.checking.cures import is_found_without_caches, line_that_shares_rows
from wordsearch.student.worker.checking.judging import Judge, Trial
from wordsearch.student.worker.checking.marks import blame_marks
from wordsearch.student.worker.checking.walks import Liberty, next_cells, paths_spelling
from wordsearch.student.worker.running import Program

_MOST_PATHS = 100
# No letter is here twice, so a word shows just which steps the code has taken to claim it.
_PLAIN = Case(("abc", "def", "ghi"), ())
_NEEDING_LIBERTY = {
    Liberty.REUSE: ("aa", "aba", "bab", "abcb", "abeda", "adeba", "cbedab"),
    Liberty.WRAP: ("ac", "ca", "ag", "ga"),
    Liberty.RUN_ON: ("cd", "dc"),
    Liberty.DIAGONAL: ("ae", "ea", "bd", "db"),
}
_BEYOND_ANY_LIBERTY = ("ah", "ha")
_MISTAKE_OF_LIBERTY = {
    Liberty.REUSE: Mistake.CELL_USED_TWICE,
    Liberty.WRAP: Mistake.WRAPS_ROUND,
    Liberty.RUN_ON: Mistake.WRAPS_ROUND,
    Liberty.DIAGONAL: Mistake.DIAGONAL_STEP,
}


@dataclass(frozen=True)
class Diagnosis:
    mistake: Mistake
    word: str = ""
    other_word: str = ""
    paths: tuple[Path, ...] = ()  # that spell the word: legal if it is missed, and if not, illegal
    marked_cell: int | None = None
    marked_at: int = 0  # the step that marks it, if no call returns and leaves it
    line: int = 0  # that makes the rows, for `ROWS_SHARED`


def diagnose(program: Program, failed: Trial, recording: Recording) -> Diagnosis:
    """Name what is wrong with an answer. Of several things, name the plainest."""
    case, claimed, expected = failed.case, failed.claimed, failed.expected
    if claimed is None:
        return Diagnosis(Mistake.NO_ANSWER if failed.cause else Mistake.WRONG_TYPE)
    judge = Judge(program, MAX_STEPS_A_SMALL_BOARD)
    for word in claimed:
        if word not in case.words:
            return Diagnosis(Mistake.NOT_IN_LIST, word)
        if word not in expected:
            return _of_false_claim(judge, case, word)
    for word in expected:
        if claimed.count(word) > 1:
            return Diagnosis(Mistake.REPORTED_TWICE, word)
    return _of_miss(judge, recording, next(word for word in expected if word not in claimed))


def _of_false_claim(judge: Judge, case: Case, word: str) -> Diagnosis:
    if _denies_all(judge, _BEYOND_ANY_LIBERTY):
        for liberty, telltales in _NEEDING_LIBERTY.items():
            paths = tuple(islice(paths_spelling(case, word, liberty), _MOST_PATHS))
            if paths and _claims_any(judge, telltales):
                return Diagnosis(_MISTAKE_OF_LIBERTY[liberty], word, paths=paths)
    return Diagnosis(Mistake.NOT_ON_BOARD, word)


def _of_miss(judge: Judge, recording: Recording, word: str) -> Diagnosis:
    case = recording.case
    paths = tuple(islice(paths_spelling(case, word), _MOST_PATHS))
    others = [other for other in case.words if other != word]
    if (line := line_that_shares_rows(judge.program, case, word)) is not None:
        return Diagnosis(Mistake.ROWS_SHARED, word, paths=paths, line=line)
    if is_found_without_caches(judge.program, case, word):
        return Diagnosis(Mistake.RESULT_CACHED, word, paths=paths)
    if (blame := blame_marks(judge.program, recording, word, paths)) is not None:
        blocked = (blame.path,) if blame.path else paths
        return Diagnosis(
            Mistake.MARK_LEFT,
            word,
            paths=blocked,
            marked_cell=blame.cell,
            marked_at=blame.marked_at,
        )
    if others and _claims(judge, case, (word,), word):
        for other in others:
            pair = tuple(one for one in case.words if one in (word, other))
            if _claims(judge, case, pair, word) is False:
                return Diagnosis(_mistake_beside(word, other), word, other, paths)
    if len(word) == 2 and len(paths) == 1 and _never_steps(judge, case, paths[0]):
        return Diagnosis(Mistake.DIRECTION_MISSED, word, paths=paths)
    return Diagnosis(Mistake.MISSED, word, paths=paths)


def _mistake_beside(word: str, other: str) -> Mistake:
    if other.startswith(word):
        return Mistake.PREFIX_MISSED
    return Mistake.EXTENSION_MISSED if word.startswith(other) else Mistake.LOST_TO_ANOTHER


def _never_steps(judge: Judge, case: Case, step: Path) -> bool:
    """Tell whether the code steps nowhere this way, though it does step the opposite way."""

    def direction(board: Case, start: int, end: int) -> tuple[int, int]:
        return end // board.width - start // board.width, end % board.width - start % board.width

    onward = next_cells(_PLAIN.height, _PLAIN.width)
    steps = [(start, end) for start, ends in enumerate(onward) for end in ends]
    way = direction(case, *step)
    that_way = [_PLAIN.spelling(one) for one in steps if direction(_PLAIN, *one) == way]
    return _denies_all(judge, that_way) and _claims_any(judge, (one[::-1] for one in that_way))


def _claims_any(judge: Judge, words: Iterable[str]) -> bool:
    return any(_claims(judge, _PLAIN, (word,), word) for word in words)


def _denies_all(judge: Judge, words: Iterable[str]) -> bool:
    return all(_claims(judge, _PLAIN, (word,), word) is False for word in words)


def _claims(judge: Judge, board: Case, words: tuple[str, ...], word: str) -> bool | None:
    """Tell whether the code claims one word of a list. None means that it gives no answer."""
    claimed = None if judge.is_spent else judge.try_on(Case(board.rows, words)).claimed
    return None if claimed is None else word in claimed

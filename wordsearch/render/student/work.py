"""What to learn from the work that a student's code does, beside the taught algorithms."""

from collections.abc import Sequence

from wordsearch.core.sentences import gettext
from wordsearch.student.work import Work

# Marking in place reads each cell twice, and there are other such habits.
_SMALL_FACTOR = 3


def count_of(visits: int, is_stopped: bool = False) -> str:
    if is_stopped:
        return gettext("over {visits:,}", visits=visits)
    return gettext("{visits:,}", visits=visits)


def lesson_of(works: Sequence[Work]) -> str:
    """Say where the code stands. A count that was cut short shows only that it is not less."""
    if any(work.visits is None for work in works):
        return gettext(
            "Your code searches its own copy of the board, so its visits cannot be counted. "
            "Its steps still show which boards are hard for it."
        )
    # A trie that is never pruned is slow on one board only, and is told so below.
    if sum(_is_far_above(work, max(work.word_by_word, work.with_trie)) for work in works) > 1:
        return gettext(
            "Your code visits far more cells than either of ours. Does it give a path up at the "
            "first letter that does not fit, and stop once it has its answer?"
        )
    if any(len(work.case.words) > 1 and _is_far_above(work, work.with_trie) for work in works):
        return gettext(
            "With many words, your code does far more work than our trie, which walks a shared "
            "beginning once for all the words and drops each branch that has nothing left to find."
        )
    if any(work.trouble for work in works):
        return gettext(
            "Your code was stopped before it had finished, so its whole count is not known. "
            "Where every letter fits, each further letter of a word can triple the work."
        )
    if any(_is_far_below(work) for work in works):
        return gettext(
            "On some boards your code visits far fewer cells than either of ours. Ruling paths "
            "out before walking them is what beats a judge’s time limit."
        )
    return gettext(
        "Your code does about as much work as the better of ours. To do less, rule words out "
        "before searching: count the board’s letters, or start from a word’s rarer end."
    )


def _is_far_above(work: Work, other: int) -> bool:
    # Ours stop once all is found, and it is no fault to look at each other cell once more.
    return (work.visits or 0) > _SMALL_FACTOR * (other + len(work.case.letters))


def _is_far_below(work: Work) -> bool:
    return _SMALL_FACTOR * (work.visits or 0) < min(work.word_by_word, work.with_trie)

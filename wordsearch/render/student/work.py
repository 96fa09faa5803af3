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
            "Your code’s search does not show in what it reads from the board, as when it searches "
            "a copy, so its visits cannot be counted. Its steps still show which boards are hard."
        )
    slow_on = [work for work in works if _is_far_above(work, work.with_trie)]
    if any(_has_grown_with_its_list(work, works[0]) for work in slow_on):
        return gettext(
            "With many words, your code does far more work than our trie, which walks a shared "
            "beginning once for all of them."
        )
    if len(slow_on) > 1:
        return gettext(
            "Your code visits far more cells than the better of ours. Does it give a path up at "
            "the first letter that does not fit, and stop once it has its answer?"
        )
    if any(len(work.case.words) > 1 for work in slow_on):
        return gettext(
            "On one board your code does far more work than ours, which stop once every word is "
            "found. Our trie drops each branch that has nothing left to find."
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


def _has_grown_with_its_list(work: Work, first: Work) -> bool:
    """Tell whether a longer list has cost the code far more, and the trie just the same."""
    return work.with_trie == first.with_trie and _is_far_above(work, first.visits or 0)


def _is_far_below(work: Work) -> bool:
    return _SMALL_FACTOR * (work.visits or 0) < min(work.word_by_word, work.with_trie)

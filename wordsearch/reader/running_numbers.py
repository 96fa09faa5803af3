"""Titles that number a book's lists, as "1. Pets" does. The book prints numbers of its own."""

import re
from collections.abc import Sequence

_NAMED = r"(?:(?:no\.?|puzzle) ?#?|#)"
# After "1." or "No. 1" a number surely counts. After "1" or "1:" it may be a part of the title.
_NUMBERED = re.compile(
    rf"(?i)(?P<name>{_NAMED})?\(?(?P<number>\d{{1,3}})"
    r"(?:(?P<stop>[.)])(?!\d) *|: +| *[-–—] +| +)(?P<rest>[^\s:–—-].*)"
)


def without_running_numbers(titles: Sequence[str]) -> list[str]:
    """Take the numbers off, if at least half of the titles have one and they are in sequence."""
    matches = [_NUMBERED.fullmatch(title) for title in titles]
    marked = {at: m for at, m in enumerate(matches) if m and (m["name"] or m["stop"])}
    in_place = {at: m for at, m in enumerate(matches) if m and int(m["number"]) == at + 1}
    numbered = marked if _count_up([int(m["number"]) for m in marked.values()]) else {}
    if len({m["rest"] for m in in_place.values()}) > len(titles) / 2 >= 1:  # not "1 Kings, 2 Kings"
        numbered = numbered | in_place
    if len(numbered) < len(titles) / 2:
        return list(titles)
    return [numbered[at]["rest"] if at in numbered else title for at, title in enumerate(titles)]


def _count_up(numbers: Sequence[int]) -> bool:
    """Tell whether these count, although some lists have been moved, or a few taken out."""
    if len(numbers) < 2:
        return list(numbers) == [1]
    return len(set(numbers)) > (max(numbers) - min(numbers) + 1) / 2 and len(set(numbers)) > 1

"""What an edit did to a text box: a key, a paste, an addition, or the end of what it held."""

import re

_MOST_KEYED = 5  # characters that one key or one word suggestion may change
_COMPARED = 2_000  # characters of a text
_SAMPLED = 40  # entries
_MANY = 5  # entries
_SHORT = 4  # characters of an entry


def changed_stretch(before: str, after: str) -> tuple[int, int, int]:
    """Give where two texts begin to differ, and where the difference ends in each."""
    start = _common_start(before, after)
    tail = _common_start(before[start:][::-1], after[start:][::-1])
    return start, len(before) - tail, len(after) - tail


def is_pasted(before: str, after: str) -> bool:
    """Say whether an edit brought in more than a key press does."""
    start, _, end = changed_stretch(before, after)
    return end - start > _MOST_KEYED


def run_of_keys(before: str, after: str) -> str:
    """Name the kind of key that made an edit. A paste or a cut is no key, and has no name."""
    start, old_end, new_end = changed_stretch(before, after)
    if max(old_end, new_end) - start > _MOST_KEYED:
        return "write" if new_end - start == 1 else ""
    return "write" if new_end > start else "erase"


def begins_an_entry(before: str, after: str) -> bool:
    return after.count("\n") + after.count(",") > before.count("\n") + before.count(",")


def only_adds(before: str, after: str) -> bool:
    start, old_end, _ = changed_stretch(before, after)
    return start == old_end


def entries(text: str) -> list[str]:
    """Give the first words or rows of a text, whatever their spacing and case."""
    parts = re.split(r"[\n,;]", text[:_COMPARED].casefold())
    if len(parts) == 1:
        parts = parts[0].split()
    return list(dict.fromkeys("".join(part.split()) for part in parts if part.strip()))


def is_mostly_replaced(before: str, after: str) -> bool:
    """Say whether one edit took away over half of a text, and more than a key press does."""
    start, old_end, _ = changed_stretch(before, after)
    return old_end - start > max(_MOST_KEYED, len(before) / 2)


def is_typed_over(before: str, after: str) -> bool:
    """Say whether a text has lost over half of its entries, or a third and at least five."""
    if before == after:
        return False
    had = entries(before)
    if len(had) < 2:  # a first entry is still being typed
        return is_mostly_replaced(before, after)
    text = after[: 50 * _COMPARED].casefold()
    whole_entries = {*entries(after), *re.findall(r"\w+", text[: 2 * _COMPARED])}
    joined = "".join(text.split())
    # A long entry may have become part of a longer line. A short one is found anywhere by chance.
    sample = had[:: max(1, len(had) // _SAMPLED)]
    lost = sum(
        entry not in whole_entries and (len(entry) <= _SHORT or entry not in joined)
        for entry in sample
    )
    return 2 * lost > len(sample) or (lost >= _MANY and 3 * lost >= len(sample))


def _common_start(one: str, other: str) -> int:
    """Halve the range each time, so that Python never walks a long text letter by letter."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        if one.startswith(other[low:middle], low):
            low = middle
        else:
            high = middle - 1
    return low

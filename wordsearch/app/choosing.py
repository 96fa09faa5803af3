"""What becomes of the user's choices about a text when that text is edited."""

from dataclasses import replace

from wordsearch.app.edits import changed_stretch, is_mostly_replaced, is_typed_over
from wordsearch.reader.account import NO_CHOICES, Choices


def choices_after_edit(choices: Choices, before: str, after: str) -> Choices:
    """Keep the choices while the text is the same list, and drop them when another replaces it."""
    if choices == NO_CHOICES:
        return choices
    if not after.strip() or is_mostly_replaced(before, after) or is_typed_over(before, after):
        return NO_CHOICES

    start, old_end, new_end = changed_stretch(before, after)
    roles = dict(choices.lines)
    old_lines = _lines_around(before, start, old_end)
    new_lines = _lines_around(after, start, new_end)
    is_within_a_line = len(old_lines) == len(new_lines) == 1
    is_line_corrected = is_within_a_line and old_end - start < len(old_lines[0])
    if is_line_corrected and old_lines[0] in roles:
        roles[new_lines[0]] = roles[old_lines[0]]
    if edited := roles.keys() & old_lines:
        for line in edited.difference(map(str.strip, after.split("\n"))):
            del roles[line]
    return replace(choices, lines=tuple(roles.items()))


def _lines_around(text: str, start: int, end: int) -> list[str]:
    """Give the whole lines, stripped, that a stretch of a text touches."""
    first, last = text.rfind("\n", 0, start) + 1, text.find("\n", end)
    return [line.strip() for line in text[first : last if last >= 0 else None].split("\n")]

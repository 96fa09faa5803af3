"""What a record is called in the list."""

import re
from collections import Counter
from collections.abc import Sequence

from wordsearch.app.pages.puzzles.inventory import Flaw, Record
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.core.wording import shortened

LONGEST_NAME = 120  # characters
_WORDS_IN_A_NAME = 4


def name_of(record: Record) -> str:
    """Give the user's name for a puzzle, or else its title, its first words or its first rows."""
    if record.flaw is Flaw.LATER_RELEASE:
        return gettext("A puzzle from a later release")
    if record.flaw:
        return gettext("A damaged puzzle")
    first_rows = " / ".join(row.replace(" ", "") for row in record.picture[:3])
    stand_in = shortened(first_words(record, _WORDS_IN_A_NAME) or first_rows, 48)
    return shortened(record.name or record.title or stand_in or gettext("Untitled"), LONGEST_NAME)


def first_words(record: Record, count: int) -> str:
    """List the first words without their clues, or the titles of a book's first lists."""
    comma = pgettext("between the items of a list", ", ")
    if record.part_titles:
        return comma.join(record.part_titles[:count])
    words = []
    for line in record.words.splitlines()[: 2 * count]:
        without_clue = re.split(r":\s|\t", line.lstrip("# "))[0]
        words += [word.strip() for word in without_clue.split(",") if word.strip()]
    return comma.join(words[:count])


def namesakes(shown: Sequence[Record], among: Sequence[Record]) -> set[str]:
    """Give the ids of the records on show that have the same name and day as another."""
    days = {record.date for record in shown}
    counts = Counter((name_of(one), one.date) for one in among if one.date in days)
    return {record.id for record in shown if counts[name_of(record), record.date] > 1}


def name_for_copy(record: Record, taken: set[str]) -> str:
    original = shortened(name_of(record), LONGEST_NAME - 20)
    name, number = gettext("{name} (copy)", name=original), 1
    while name in taken:
        number += 1
        name = gettext("{name} (copy {number})", name=original, number=number)
    return name

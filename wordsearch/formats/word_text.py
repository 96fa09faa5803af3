"""A word list as typed."""

import re

from wordsearch.core.jobs import Job, batches
from wordsearch.core.letters import fold
from wordsearch.core.limits import check_size, check_word_count


def read_words(text: str) -> Job[tuple[str, ...]]:
    """Words one to a line or between commas; a repeated word is kept once."""
    check_size(len(text))
    words: dict[str, str] = {}
    for done, lines in batches(text.splitlines(), 2_000):
        yield done
        entries = [entry.strip() for entry in re.split(r"[\n,;\t]", "\n".join(lines))]
        for entry, key in zip(entries, fold("\n".join(entries)).split("\n"), strict=True):
            if key:
                words.setdefault(key, entry)
        check_word_count(len(words))
    return tuple(words.values())

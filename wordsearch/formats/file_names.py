"""A title as a part of a file's name."""

import unicodedata

_LONGEST_STEM = 50  # characters, which leaves room within the 255 bytes that systems allow


def file_stem(title: str) -> str:
    """Return the title's letters and digits, with a hyphen for whatever stands between them."""
    characters = (
        char if unicodedata.category(char)[0] in "LMN" else " " for char in title[:_LONGEST_STEM]
    )
    return "-".join("".join(characters).split()) or "wordsearch"

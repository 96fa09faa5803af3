"""Names for the files that users download."""

import re

_NOT_IN_A_NAME = r"[\0-/:-@\[-`{-\xbf\u2000-\u206f]+"  # controls, spaces and punctuation


def file_stem(title: str) -> str:
    """Make a title safe as a file's name on any system, in whatever script it is."""
    return "-".join(re.split(_NOT_IN_A_NAME, title[:60])).strip("-") or "wordsearch"

"""Input named on the command line, and notices on standard error."""

import sys
from collections.abc import Iterable
from pathlib import Path

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.formats.link import is_link
from wordsearch.library.options import Source
from wordsearch.library.report import without_controls


def source_named(name: str) -> Source:
    """Return a file's path, standard input for `-`, or a link as it is."""
    if name != "-":
        return name if is_link(name) else Path(name)
    if sys.stdin is None:
        raise InputError(gettext("Standard input is closed, so there is nothing to read."))
    return sys.stdin.buffer


def tell(notices: Iterable[object]) -> None:
    """Say each thing once, apart from the results."""
    for text in dict.fromkeys(map(str, notices)):
        if sys.stderr:  # with no stream, `print` would write among the results
            try:
                print(f"wordsearch: {without_controls(text)}", file=sys.stderr)
            except OSError:
                sys.stderr = None  # a full disk under the log must not cost the results

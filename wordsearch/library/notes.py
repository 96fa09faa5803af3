"""What there is to say about a result, as values and as warnings."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any


class WordSearchWarning(UserWarning):
    """A result may not be what was asked for. Its `notes` say the same."""


class KdpWarning(WordSearchWarning):
    """Amazon KDP would refuse a book."""


@dataclass(frozen=True)
class Note:
    """A remark on a result. If a text may mean something else, `remedy` reads it that way."""

    text: str
    is_warning: bool = True
    remedy: dict[str, Any] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return self.text


def warn_of(notes: Iterable[Note], kdp_problems: Iterable[str] = ()) -> None:
    """Warn at the user's own line. That holds only if a public function calls this directly."""
    for note in notes:
        if note.is_warning:
            warnings.warn(note.text, WordSearchWarning, stacklevel=3)
    for problem in kdp_problems:
        warnings.warn(problem, KdpWarning, stacklevel=3)

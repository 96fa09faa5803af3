"""What a search gives back."""

from typing import NamedTuple

from wordsearch.core.grid import Path

Found = dict[str, list[Path]]


class Findings(NamedTuple):
    """The words found and those left undecided. Any other word is surely not in the grid."""

    found: Found
    undecided: list[str]  # the bending search ran out of budget on these

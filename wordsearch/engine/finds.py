"""The words of a dictionary that a grid holds, with those worth a look first."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations

from wordsearch.core.dictionary import LAST_COMMON_BAND, Dictionary
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.rules import Rule
from wordsearch.engine.solution import word_length
from wordsearch.engine.wildcards.entry import search_with_wildcards

USUAL_MIN_LENGTH = 3
_LONGEST_HOLDER = 40  # letters; the parts of a word grow with the square of its length


class Group(StrEnum):
    """The parts of the list of finds, in their order."""

    COMMON = "common"
    RARER = "rarer"
    INSIDE = "inside"  # a longer find


@dataclass(frozen=True)
class Find:
    word: str
    paths: list[Path]  # none if it is undecided
    is_common: bool
    inside: str = ""  # a longer find that holds it, and that it can be folded away under

    @property
    def group(self) -> Group:
        if self.inside:
            return Group.INSIDE
        return Group.COMMON if self.is_common else Group.RARER


def find_in_dictionary(
    grid: Grid, rule: Rule, dictionary: Dictionary, min_length: int
) -> Job[list[Find]]:
    """List the words that the grid holds or may hold: the common ones first, then the longest."""
    found, undecided = yield from stage(search_with_wildcards(grid, dictionary.words, rule), 0, 0.8)
    groups: dict[tuple[bool, int], list[Find]] = {}
    for _, batch in batches([*found, *undecided], 2_000):
        yield 0.8
        for word in batch:
            if (length := word_length(word)) >= min_length:
                find = Find(word, found.get(word, []), dictionary.band_of(word) <= LAST_COMMON_BAND)
                groups.setdefault((find.is_common, length), []).append(find)
    finds: list[Find] = []
    for group in sorted(groups, reverse=True):
        yield 0.8
        finds += sorted(groups[group], key=lambda find: find.word.casefold())
    return (yield from stage(_folded(finds, grid, rule), 0.8, 1))


def _folded(finds: list[Find], grid: Grid, rule: Rule) -> Job[list[Find]]:
    """Name the find that each lies inside, unless it also has a place of its own.

    Only an earlier find can hold a later one, so a rare word never hides a common one.
    """
    holder_of: dict[Hashable, str] = {}
    folded = []
    for number, find in enumerate(finds):
        holders = []
        for path in find.paths:
            yield number / len(finds)
            whole, *parts = _whole_and_parts(find.word, path, grid, rule)
            holders.append(holder_of.get(whole, ""))
            if not holders[-1]:
                for part in parts:
                    holder_of.setdefault(part, find.word)
        folded.append(replace(find, inside=holders[0]) if holders and all(holders) else find)
    return folded


def _whole_and_parts(word: str, path: Path, grid: Grid, rule: Rule) -> Iterator[Hashable]:
    """Yield what identifies a place, then each shorter stretch of it, whichever way it is read.

    A straight stretch is known by its ends. A bending word is given only one of its paths, so a
    stretch of it is known by its letters.
    """
    letters = grid.alphabet.key(word) if rule.bends else ""
    last = len(letters or path) - 1
    spans = combinations(range(last + 1), 2) if last < _LONGEST_HOLDER else ()
    for start, end in [(0, last), *(span for span in spans if span != (0, last))]:
        if rule.bends:
            stretch = letters[start : end + 1]
            yield min(stretch, stretch[::-1])
        else:
            yield min(path[start], path[end]), max(path[start], path[end])

"""The two things that Solve works out, each with all that it depends on.

A `Question` about the list, or about a cover, has an `Outcome`. A `LookUp` in the dictionary has
`Finds`. It knows nothing of the list, so that a tick does not search the dictionary again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from wordsearch.app.pages.solve.draft import WhichDictionary
from wordsearch.core.grid import Grid, Path
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Rule
from wordsearch.engine.finds import Find, Group
from wordsearch.engine.solution import Solution
from wordsearch.reader.account import Choices
from wordsearch.reader.opened import WordList

if TYPE_CHECKING:
    from wordsearch.engine.cover.cover import Cover


@dataclass(frozen=True)
class OwnDictionary:
    """The user's dictionary file. Its text is too large for the store, and is kept apart."""

    name: str
    chosen: float  # Unix time, which tells it from another of the same name


@dataclass(frozen=True)
class DictionaryInUse:
    which: WhichDictionary
    own: OwnDictionary | None


@dataclass(frozen=True)
class Question:
    grid: str
    words: str
    choices: Choices
    rule: Rule
    spared: frozenset[Path]
    original: Puzzle | None
    cover_from: DictionaryInUse | None = None  # if the words are to be guessed
    rejected: tuple[str, ...] = ()
    language: str = ""


@dataclass(frozen=True, eq=False)
class Outcome:
    """What came of a question: a solution, or the reason why there is none."""

    question: Question
    solution: Solution | None = None  # of the cover's words if there is one, or else of the list
    word_list: WordList | None = None  # the Words box, as it was read
    cover: "Cover | None" = None
    of_kept: Solution | None = None  # of the list alone, if the cover has no place for some of it
    error: str = ""
    is_stopped: bool = False


@dataclass(frozen=True)
class LookUp:
    grid: Grid
    rule: Rule
    dictionary: DictionaryInUse
    min_length: int


@dataclass(frozen=True, eq=False)
class Finds:
    """What came of a look-up, made ready to show."""

    look_up: LookUp
    solution: Solution | None = None  # with every find as a word; none if the look-up failed
    groups: Mapping[Group, Sequence[Find]] = field(default_factory=dict)
    number_of: Mapping[str, int] = field(default_factory=dict)  # by word, in the order on show
    first_at: Mapping[int, str] = field(default_factory=dict)  # by cell
    tally: str = ""
    dictionary_size: int = 0
    error: str = ""
    is_stopped: bool = False

    def paths_of(self, word: str) -> list[Path]:
        return self.solution.found.get(word, []) if self.solution else []

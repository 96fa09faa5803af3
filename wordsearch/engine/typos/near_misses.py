"""Every place where a missing word would be found but for one slip of the fingers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from os.path import commonprefix

from wordsearch.core.articles import without_article
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job
from wordsearch.core.letters import composed, fold, letters_of, upper
from wordsearch.core.notes import blank_note, without_note
from wordsearch.core.readings import readings
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard, bits_of, mask_of, shifted

_SHORTEST = 3  # two letters are one letter off almost anywhere
_LONGEST = 60
_MOST_PATHS = 200  # looked at for each way to mistype a word
_MOST_PAUSES = 4


class Slip(Enum):
    """How the listed word differs from what the grid reads."""

    WRONG = auto()
    EXTRA = auto()
    DOUBLED = auto()  # an extra letter of a common kind: typed twice, or a plural's S
    DROPPED = auto()
    SWAPPED = auto()


@dataclass(frozen=True)
class NearMiss:
    """The word lies along `path`, but for a slip at `cells`. An extra letter has no cell."""

    slip: Slip
    path: Path
    cells: Path
    letters: tuple[str, ...] = ()  # what the cells would have to hold, if the grid may be wrong


class NearMissFinder:
    def __init__(self, grid: Grid, rule: Rule) -> None:
        self._grid, self._rule, self._board = grid, rule, Bitboard(grid, rule)
        inside = [cell for cell, letter in enumerate(grid.cells) if letter]
        self._anywhere = mask_of(list(map(self._board.bit, inside)))

    def find(self, word: str) -> Job[tuple[list[NearMiss], bool]]:
        """Return a word's near misses, and whether those are all: there can be too many."""
        alphabet = self._grid.alphabet
        misses: list[NearMiss] = []
        are_all = True
        for key in alphabet.keys(readings(without_note(word), alphabet)):
            of_key, are_all_of_key = yield from self._find_key(key)
            misses += of_key
            are_all &= are_all_of_key
        return list(dict.fromkeys(misses)), are_all

    def _find_key(self, key: str) -> Job[tuple[list[NearMiss], bool]]:
        grid = self._grid
        pairs = grid.alphabet.split(key)
        if not _SHORTEST <= len(pairs) <= _LONGEST:
            return [], True
        letters = [letter for letter, _ in pairs]
        masks = [self._board.holding[code] for _, code in pairs]
        misses: dict[NearMiss, None] = {}
        are_all = True
        for slip, changed, span in self._slips(letters, masks):
            yield 0
            pauses = 0
            for count, path in enumerate(islice(self._paths(changed), _MOST_PATHS), 1):
                if not path:
                    pauses += 1
                if count == _MOST_PATHS or pauses == _MOST_PAUSES:
                    are_all = False
                if pauses == _MOST_PAUSES:
                    break
                if not path or not count % 20:
                    yield 0
                if path:
                    needed = letters[span] if slip in (Slip.WRONG, Slip.SWAPPED) else []
                    misses[NearMiss(slip, path, path[span], cased_like(grid, path, needed))] = None
        return list(misses), are_all

    def _slips(
        self, letters: list[str], masks: list[int]
    ) -> Iterator[tuple[Slip, list[int], slice]]:
        """Yield each slip, the cells that each letter may lie on, and the letters it touches."""
        for at, letter in enumerate(letters):
            before, after = masks[:at], masks[at + 1 :]
            yield Slip.WRONG, [*before, self._anywhere & ~masks[at], *after], slice(at, at + 1)
            # Without its first letter a word would still have been found.
            if at:
                yield Slip.DROPPED, [*before, self._anywhere, *masks[at:]], slice(at, at + 1)
                if letter != letters[at - 1]:
                    swapped = [*before[:-1], masks[at], masks[at - 1], *after]
                    yield Slip.SWAPPED, swapped, slice(at - 1, at + 1)
            if len(letters) > _SHORTEST and letters[at + 1 : at + 2] != [letter]:
                is_doubled = letters[at - 1 : at] == [letter] or letters[at:] == ["s"]
                yield Slip.DOUBLED if is_doubled else Slip.EXTRA, before + after, slice(0)

    def _paths(self, masks: Sequence[int]) -> Iterator[Path | None]:
        """Yield every path through the masks, with None now and then as a pause."""
        board = self._board
        if self._rule.bends:
            for trail in board.trails(board.reach(masks)):
                yield board.path(reversed(trail)) if trail else None
            return
        for offset in map(board.offset, self._rule.directions):
            starts = -1
            for index, mask in enumerate(masks):
                starts &= shifted(mask, -index * offset)
                if not starts:
                    break
            for start in bits_of(starts):
                yield board.path(range(start, start + len(masks) * offset, offset))


def cased_like(grid: Grid, path: Path, letters: Iterable[str]) -> tuple[str, ...]:
    """Put folded letters in the case of the grid's letters along a path."""
    is_lower = sum(grid.cells[cell].islower() for cell in path) > len(path) / 2
    return tuple(one if is_lower else upper(one, grid.alphabet.turkish) for one in letters)


def respelt(word: str, grid: Grid, path: Path) -> str:
    """Spell a word as the grid does along a path, keeping its capitals, spaces and note."""
    noun = without_article(word)
    if noun != word and _is_nearer_in_length(noun, word, grid, path):
        return composed(word).removesuffix(noun) + respelt(noun, grid, path)
    typed, read = letters_of(word), _with_own_letters(word, grid, letters_of(grid.text(path)))
    places = [at for at, letter in enumerate(blank_note(typed)) if grid.alphabet.key(letter)]
    typed_keys = grid.alphabet.keys([typed[at] for at in places])
    read_keys = grid.alphabet.keys(read)
    head = len(commonprefix([typed_keys, read_keys]))
    tail = len(commonprefix([typed_keys[head:][::-1], read_keys[head:][::-1]]))
    replaced = places[head : len(places) - tail]
    start = replaced[0] if replaced else [*places, len(typed)][head]
    end = replaced[-1] + 1 if replaced else start
    middle = "".join(read[head : len(read) - tail])
    middle = fold(middle, turkish=True) if grid.alphabet.turkish else middle.lower()
    if word.isupper():
        middle = upper(middle, grid.alphabet.turkish)
    elif replaced and typed[start].isupper():
        middle = upper(middle[:1], grid.alphabet.turkish) + middle[1:]
    return "".join([*typed[:start], middle, *typed[end:]]).strip()


def _is_nearer_in_length(text: str, other: str, grid: Grid, path: Path) -> bool:
    """Tell whether a path is more nearly as long as a text is than as another."""
    one, two = (grid.alphabet.length(without_note(each)) for each in (text, other))
    return abs(one - len(path)) < abs(two - len(path))


def _with_own_letters(word: str, grid: Grid, read: list[str]) -> list[str]:
    """Put a word's Ä or ß back where the grid has written it as two letters."""
    alphabet = grid.alphabet
    pairs = {
        alphabet.key(alphabet.variants(one)[0]): one for one in letters_of(word) if one.isalpha()
    }
    letters: list[str] = []
    for letter in read:
        both = alphabet.key("".join([*letters[-1:], letter]))
        if letters and len(both) == 2 and both in pairs:
            letters[-1] = pairs[both].lower()
        else:
            letters.append(letter)
    return letters

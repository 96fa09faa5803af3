"""What the found words say about the unknown cells, and about each other's places."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from wordsearch.core.grid import Path
from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.engine.echoes import is_stretch
from wordsearch.engine.wildcards.match import Match

_MOST_PLACES = 200  # a word with more says nothing about any cell
_ROUNDS = 3  # in each, a word that has become sure of its place can settle others

Letters = dict[int, str]  # by unknown cell
Options = Mapping[str, Mapping[Path, Letters]]  # by word, and then by place


@dataclass(frozen=True)
class CellLetters:
    """The letters that found words give to one unknown cell."""

    words_by_letter: dict[str, list[str]]  # several letters, if the words disagree
    is_needed: bool  # these words have no place as good that does without it

    @property
    def letter(self) -> str:
        """Return the letter, or "" if it is in doubt."""
        is_sure = self.is_needed and len(self.words_by_letter) == 1
        return next(iter(self.words_by_letter)) if is_sure else ""

    def without(self, is_hidden: Callable[[str], bool]) -> "CellLetters | None":
        """Leave out some words. If that would hide a letter, and so a doubt, return None."""
        shown = {
            letter: [word for word in words if not is_hidden(word)]
            for letter, words in self.words_by_letter.items()
        }
        return CellLetters(shown, self.is_needed) if all(shown.values()) else None


def letters_for_cells(
    matches: Mapping[str, Match], spared: Collection[Path]
) -> Job[dict[int, CellLetters]]:
    """Gather the letters, in reading order. One that a word needs outranks all others.

    A `spared` place, which the user has said is chance, gives no letter.
    """
    options = yield from _letters_by_place(matches)
    for word, letters_at in options.items():
        struck = {p: given for p, given in letters_at.items() if {p, p[::-1]}.isdisjoint(spared)}
        options[word] = struck or {(): {}}
    needed = _needed(matches, options)
    by_cell = _possible(matches, options) | needed
    for word, clashes in _unavoidable_clashes(matches, options, needed).items():
        _add(by_cell, clashes, word, matches[word], is_needed=True)
    return dict(sorted(by_cell.items()))


def narrow_places(matches: Mapping[str, Match]) -> Job[dict[str, Match]]:
    """Keep those of each word's places that agree best with the letters that others need."""
    options = yield from _letters_by_place(matches)
    for _ in range(_ROUNDS):
        needed = _needed(matches, options)
        for word, letters_at in options.items():
            yield 1
            strains = {}
            for path, letters in letters_at.items():
                clashes = _clashes(letters, needed, matches[word])
                strains[path] = len(clashes), -sum(cell in needed for cell in letters)
            least = min(strains.values())
            options[word] = {path: letters_at[path] for path in strains if strains[path] == least}
    return {
        word: replace(match, paths=list(options[word])) if word in options else match
        for word, match in matches.items()
    }


def lead_with_own_places(matches: Mapping[str, Match], taken: list[Path]) -> Job[dict[str, Match]]:
    """Put first a bending path that no other word has, so that C?T is CAT where COT is listed."""
    if len(matches) + len(taken) > MAX_GAME_WORDS:
        return dict(matches)
    led, taken = dict(matches), list(taken)
    for word in sorted(matches, key=lambda word: len(matches[word].paths)):
        own = paths = matches[word].paths
        for path in paths:
            yield 1
            if not is_stretch(path, taken):
                own = [path, *(other for other in paths if other != path)]
                break
        led[word] = replace(matches[word], paths=own)
        taken.append(own[0])
    return led


def _letters_by_place(matches: Mapping[str, Match]) -> Job[dict[str, dict[Path, Letters]]]:
    if len(matches) > MAX_GAME_WORDS:  # a dictionary's finds, which nobody hid
        return {}
    options: dict[str, dict[Path, Letters]] = {}
    for word, match in matches.items():
        if len(match.paths) <= _MOST_PLACES:
            options[word] = {}
            for path in match.paths:
                yield 1
                options[word][path] = match.letters_given(path)
    return options


def _needed(matches: Mapping[str, Match], options: Options) -> dict[int, CellLetters]:
    """Gather the letters that a word gives in every one of its places."""
    needed: dict[int, CellLetters] = {}
    for word, letters_at in options.items():
        if matches[word].are_all:
            given = set.intersection(*(set(letters.items()) for letters in letters_at.values()))
            _add(needed, given, word, matches[word], is_needed=True)
    return needed


def _possible(matches: Mapping[str, Match], options: Options) -> dict[int, CellLetters]:
    """Gather the letters that a word gives in any of its places."""
    possible: dict[int, CellLetters] = {}
    for word, letters_at in options.items():
        given = {pair for letters in letters_at.values() for pair in letters.items()}
        _add(possible, given, word, matches[word], is_needed=False)
    return possible


def _unavoidable_clashes(
    matches: Mapping[str, Match], options: Options, needed: Mapping[int, CellLetters]
) -> dict[str, set[tuple[int, str]]]:
    """Give the clashes of each word that has one wherever it lies, and whichever way it runs."""
    unavoidable = {}
    for word, letters_at in options.items():
        clashes = [_clashes(letters, needed, matches[word]) for letters in letters_at.values()]
        if matches[word].are_all and all(clashes):
            unavoidable[word] = set.union(*clashes)
    return unavoidable


def _clashes(
    letters: Letters, needed: Mapping[int, CellLetters], match: Match
) -> set[tuple[int, str]]:
    """Return those of a place's letters whose cells are needed for other letters."""
    key = match.grid.alphabet.key
    return {
        (cell, letter)
        for cell, letter in letters.items()
        if cell in needed and key(letter) not in map(key, needed[cell].words_by_letter)
    }


def _add(
    by_cell: dict[int, CellLetters],
    letters: Iterable[tuple[int, str]],
    word: str,
    match: Match,
    is_needed: bool,
) -> None:
    """Count a word for its letters. É and E are one, in a grid that does not tell them apart."""
    key = match.grid.alphabet.key
    for cell, letter in sorted(letters):
        words_by_letter = by_cell.setdefault(cell, CellLetters({}, is_needed)).words_by_letter
        same = next((other for other in words_by_letter if key(other) == key(letter)), letter)
        words_by_letter.setdefault(same, []).append(word)

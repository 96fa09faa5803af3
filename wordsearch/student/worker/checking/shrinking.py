"""A case on which code fails, made as small and as plain as it can be while it still does."""

from collections.abc import Callable, Iterator
from itertools import islice
from string import ascii_lowercase

from wordsearch.student.case import Case
from wordsearch.student.worker.checking.walks import Liberty, paths_spelling

_FILLER = "x"  # for a cell whose letter does not matter
_PATHS_TRIED = 4  # for each liberty


def shrunk(case: Case, still_fails: Callable[[Case], bool]) -> Case:
    """Take one simplification after another, until none of them fails."""
    tried = {case}
    while True:
        for simpler in _simplifications(case):
            if simpler not in tried and _is_allowed(simpler) and _size(simpler) < _size(case):
                tried.add(simpler)
                if still_fails(simpler):
                    case = simpler
                    break
        else:
            return case


def _size(case: Case) -> tuple[int | str, ...]:
    """Order cases by how hard they are to take in."""
    letters, of_words = case.letters, "".join(case.words)
    repeated_letters = len(of_words) - len(set(of_words))
    cells_that_matter = sum(letter in of_words for letter in letters)
    text = (of_words + letters.replace(_FILLER, " ")).swapcase()  # small letters come first
    counts = len(letters), len(case.words), len(of_words), case.height
    return *counts, repeated_letters, cells_that_matter, text


def _is_allowed(case: Case) -> bool:
    return all(case.words) and len(set(case.words)) == len(case.words)


def _simplifications(case: Case) -> Iterator[Case]:
    rows, words = case.rows, case.words
    yield from (Case(rows, fewer) for fewer in _fewer_words(words))
    yield from (Case(smaller, words) for smaller in _smaller_boards(rows))
    yield from (Case(rows, shorter) for shorter in _shorter_words(words))
    # A word that fills its board cannot lose a cell unless it also loses a letter.
    for smaller in _smaller_boards(rows):
        yield from (Case(smaller, shorter) for shorter in _shorter_words(words))
    yield Case(_turned(rows), words)
    yield from _with_different_letters(case)
    yield from _renamed(case)
    yield from (Case(plainer, words) for plainer in _with_more_filler(rows))


def _fewer_words(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if len(words) > 1:
        yield from ((word,) for word in words)
        yield from _each_left_out(words)


def _smaller_boards(rows: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    yield from filter(None, _each_left_out(rows))
    yield from map(_turned, filter(None, _each_left_out(_turned(rows))))


def _shorter_words(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    yield tuple(word[1:] for word in words)  # all at once, so that a prefix stays one
    for number, word in enumerate(words):
        for at in reversed(range(len(word))):
            yield (*words[:number], word[:at] + word[at + 1 :], *words[number + 1 :])


def _with_different_letters(case: Case) -> Iterator[Case]:
    """Give each cell a letter of its own, so that the eye finds the path of the longest word."""
    if len(case.letters) > len(ascii_lowercase):
        return
    starts = range(0, len(case.letters), case.width)
    board = Case(tuple(ascii_lowercase[start : start + case.width] for start in starts), ())
    longest = max(case.words, key=len)
    if not all(word in longest for word in case.words):
        return
    for liberty in Liberty:
        for path in islice(paths_spelling(case, longest, liberty), _PATHS_TRIED):
            parts = (path[longest.index(word) :][: len(word)] for word in case.words)
            yield Case(board.rows, tuple(board.spelling(part) for part in parts))


def _renamed(case: Case) -> Iterator[Case]:
    """Make the words begin a, b, c, and then the same with their capitals kept."""
    of_words = "".join(case.words)
    plain = dict(zip(dict.fromkeys(of_words), ascii_lowercase, strict=False))
    yield _translated(case, dict.fromkeys(case.letters, _FILLER) | plain)
    caseless = dict.fromkeys((of_words + case.letters).lower())
    small = dict(zip(caseless, ascii_lowercase, strict=False))
    yield _translated(case, small | {old.upper(): new.upper() for old, new in small.items()})


def _translated(case: Case, new_letters: dict[str, str]) -> Case:
    table = str.maketrans(new_letters)
    return Case(
        tuple(row.translate(table) for row in case.rows),
        tuple(word.translate(table) for word in case.words),
    )


def _with_more_filler(rows: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for number, row in enumerate(rows):
        for at in range(len(row)):
            yield (*rows[:number], row[:at] + _FILLER + row[at + 1 :], *rows[number + 1 :])


def _each_left_out(items: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    return (items[:at] + items[at + 1 :] for at in range(len(items)))


def _turned(rows: tuple[str, ...]) -> tuple[str, ...]:
    """Make rows of the columns."""
    return tuple(map("".join, zip(*rows, strict=True)))

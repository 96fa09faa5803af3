"""Words inside other words. KANSAS can be read in ARKANSAS: that is an echo, not its own place."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from wordsearch.core.answers import AnswerKey
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, finish
from wordsearch.core.limits import MAX_GAME_WORDS
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard
from wordsearch.engine.findings import Found, keys_as_found, whole_keys

_TRAILS_TRIED = 50  # in looking for a word's own place


def find_containers(words: Sequence[Sequence[str]]) -> Job[dict[int, list[int]]]:
    """Map each word that lies inside others, forwards or backwards, to those others."""
    texts = ["\0" + "\0".join(letters) + "\0" for letters in words]
    backwards = ["\0" + "\0".join(letters[::-1]) + "\0" for letters in words]
    both_ways = "\n".join(texts + backwards)
    containers = {}
    for word, text in enumerate(texts):
        yield word / len(texts)
        if both_ways.count(text) > 1:
            others = [
                other
                for other in range(len(texts))
                if other != word and (text in texts[other] or text in backwards[other])
            ]
            if others:
                containers[word] = others
    return containers


def words_with_echoes(key: AnswerKey) -> list[int]:
    """List the words that have a place of their own, and can also be read inside another word."""
    placed = [word for word, paths in enumerate(key.places) if paths]
    if len(placed) > MAX_GAME_WORDS:  # a dictionary's finds, which nobody hid
        return []
    places = [key.places[word][0] for word in placed]
    containers = finish(find_containers(list(map(key.puzzle.grid.key_along, places))))
    return [
        placed[inner]
        for inner, outers in containers.items()
        if not is_stretch(places[inner], (places[outer] for outer in outers))
    ]


def is_stretch(path: Sequence[int], places: Iterable[Sequence[int]]) -> bool:
    """Tell whether the path's cells, in any order, are an unbroken run of one of the places."""
    cells = set(path)
    for place in places:
        if path[0] in place and cells.issubset(place):
            indices = [place.index(cell) for cell in path]
            if max(indices) - min(indices) < len(path):
                return True
    return False


def reads_along(path: Sequence[int], places: Iterable[Sequence[int]]) -> bool:
    """Tell whether the path follows a part of one of the places, forwards or backwards."""
    for place in places:
        if path[0] in place and path[-1] in place:
            start, end = sorted((place.index(path[0]), place.index(path[-1])))
            if list(place[start : end + 1]) in (list(path), list(reversed(path))):
                return True
    return False


def every_trail(grid: Grid, board: Bitboard, key: str) -> Iterator[Path | None]:
    """Yield all bending paths that spell a key, with None now and then as a pause."""
    for spelling in grid.alphabet.spellings(key):
        for trail in board.trails(board.reach([board.holding[code] for code in spelling])):
            yield board.path(reversed(trail)) if trail else None


def prefer_own_places(
    grid: Grid, found: Found, rule: Rule, answered: Collection[str]
) -> Job[tuple[Found, Found]]:
    """Swap each bending echo for the word's own place, if it has one and is not `answered`.

    The second result gives, for each word with a place of its own, the paths that it echoes in.
    """
    if len(found) > MAX_GAME_WORDS:  # a dictionary's finds, which nobody hid
        return found, {}
    # Words that are the same when whole, as "cafe" and "café" may be, share one place,
    # unless they have been found apart, as "Bär" and "Bar" are at BAER and BAR.
    pairs = zip(found, whole_keys(grid, found), strict=True)
    whole_of = {word: (key, found[word][0]) for word, key in pairs}
    place_of = {whole_of[word]: paths[0] for word, paths in found.items()}
    key_of = {whole_of[word]: key for word, key in keys_as_found(grid, found).items()}
    # A container settles before what it holds.
    wholes = sorted(place_of, key=lambda whole: len(key_of[whole]), reverse=True)
    containers = yield from find_containers([key_of[whole] for whole in wholes])
    if not containers:
        return found, {}

    board = Bitboard(grid, rule)
    settled = {whole_of[word] for word in answered}
    for index, others in containers.items():
        whole, outer = wholes[index], [place_of[wholes[other]] for other in others]
        if whole not in settled and is_stretch(place_of[whole], outer):
            for trail in islice(every_trail(grid, board, key_of[whole]), _TRAILS_TRIED):
                yield 1
                if trail and not is_stretch(trail, outer):
                    place_of[whole] = trail
                    break

    outer_of = {wholes[n]: [place_of[wholes[other]] for other in containers[n]] for n in containers}
    outer_paths = {
        word: outer_of[whole]
        for word, whole in whole_of.items()
        if whole in outer_of and not is_stretch(place_of[whole], outer_of[whole])
    }
    moved = {word: [place_of[whole]] for word, whole in whole_of.items() if word not in answered}
    return found | moved, outer_paths

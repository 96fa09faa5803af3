"""Places for the words that the user has kept."""

from collections.abc import Sequence

from wordsearch.core.jobs import Job
from wordsearch.core.readings import readings
from wordsearch.core.wildcards import WILDCARD, key_of_sense, senses_of
from wordsearch.engine.cover.board import Board, Trail
from wordsearch.engine.cover.candidates import FIRST_KEPT, Candidate, candidate
from wordsearch.engine.cover.prices import FIRST_PRICE

_MOST_PLACES = 200  # of one word
_STEPS_A_WORD = 20_000
_STEPS_TO_TRACE = 400_000  # for all the words
_STEPS_TO_FIT = 300_000


def kept_places(board: Board, words: Sequence[str]) -> Job[list[list[Candidate]]]:
    """List each word's places, in the role of that word."""
    places = []
    steps = min(_STEPS_A_WORD, _STEPS_TO_TRACE // max(len(words), 1))
    for number, word in enumerate(words):
        found: list[Candidate] = []
        for key in _readings(board, word):
            for trail, spots in (yield from _trails(board, key, steps)):
                one = candidate(board, FIRST_PRICE * len(trail), (key,), trail, spots)
                found.append(one._replace(roles=FIRST_KEPT << number))
            if found:
                break
        places.append(sorted(found, key=lambda one: (one.cost, one.spots & board.wild)))
    return places


def _readings(board: Board, word: str) -> list[str]:
    """List the keys to try in turn: each sense of a question mark, in each reading."""
    keys = (
        key_of_sense(text, board.alphabet.key)
        for sense in senses_of(word)
        for text in readings(sense, board.alphabet)
    )
    return [key for key in dict.fromkeys(keys) if key]


def _trails(board: Board, key: str, steps: int) -> Job[list[tuple[Trail, int]]]:
    found: list[tuple[Trail, int]] = []
    walks: list[tuple[int, Trail, int]] = [(0, (), 0)]
    for step in range(steps):
        if not step % 500:
            yield 0
        if not walks or len(found) == _MOST_PLACES:
            break
        at, trail, spots = walks.pop()
        if at == len(key):
            found.append((trail, spots))
            continue
        for spot in reversed(board.neighbours[trail[-1]] if trail else board.keys):
            letters = board.keys[spot]
            is_wild = WILDCARD in (letters, key[at])
            if (is_wild or key.startswith(letters, at)) and not spots >> spot & 1:
                end = at + (1 if is_wild else len(letters))
                walks.append((end, (*trail, spot), spots | 1 << spot))
    return found


def fit_together(places: Sequence[list[Candidate]]) -> Job[list[Candidate]]:
    """Choose places that share no spot, for as many of the words as can have one."""
    best: list[Candidate] = []
    # A try is the places chosen, and those that the other words had before the last choice.
    tries: list[tuple[list[Candidate], Sequence[list[Candidate]]]] = [([], places)]
    steps = 0
    while tries:
        chosen, others = tries.pop()
        if len(chosen) + len(others) <= len(best):
            continue
        yield 0
        steps += sum(map(len, others)) + 10
        taken = chosen[-1].spots if chosen else 0
        narrowed = ([one for one in options if not one.spots & taken] for options in others)
        if open_words := sorted(filter(None, narrowed), key=len):
            hardest, *rest = open_words
            tries.append((chosen, rest))
            tries += [([*chosen, one], rest) for one in reversed(hardest)]
        elif len(chosen) > len(best):
            best = chosen
        if best and steps > _STEPS_TO_FIT:
            break
    return best

"""Every path of a board that spells a word."""

from collections import defaultdict

from wordsearch.core.jobs import Job
from wordsearch.core.wildcards import WILDCARD
from wordsearch.engine.cover.board import Board, Trail
from wordsearch.engine.cover.lexicon import Lexicon

_LONGEST = 40  # cells
_MOST_WILD = 2  # cells of one word that may be `?`
_STEPS_A_SPOT = 3_000  # on average; an ordinary spot takes a few hundred
_STEPS_A_LENGTH = 1_500  # from one spot; beyond that, only these paths are followed
_CELLS_A_WORD = 64  # in all its places that start at one spot

Places = dict[str, list[tuple[Trail, int]]]  # by key: each trail, with its spots as a mask
_Walk = tuple[str, Trail, int]


def trace_words(board: Board, lexicon: Lexicon) -> Job[Places]:
    places: Places = defaultdict(list)
    is_prefix: dict[str, bool] = {}
    steps_left = _STEPS_A_SPOT * len(board.keys)
    for done, start in enumerate(board.keys):
        steps = allowed = steps_left // (len(board.keys) - done)
        walks = _extended([("", (), 0)], [start], board, lexicon, is_prefix)
        counts: dict[str, int] = defaultdict(int)
        while walks and len(walks[0][1]) <= _LONGEST:
            yield done / len(board.keys)
            for key, trail, spots in walks:
                if key in lexicon.band_of and counts[key] < _CELLS_A_WORD:
                    counts[key] += len(trail)
                    places[key].append((trail, spots))
            room = min(_STEPS_A_LENGTH, steps // 3)
            if len(walks) > room:
                walks.sort(key=lambda walk: (walk[2] & board.wild).bit_count())
                del walks[room:]
            steps -= len(walks)
            walks = _extended(walks, [], board, lexicon, is_prefix)
        steps_left -= allowed - steps
    return dict(places)


def _extended(
    walks: list[_Walk], first: list[int], board: Board, lexicon: Lexicon, is_prefix: dict[str, bool]
) -> list[_Walk]:
    """Take each walk one step further, in every way that still begins a word."""
    keys, neighbours = board.keys, board.neighbours
    longer = []
    for text, trail, spots in walks:
        for spot in first or neighbours[trail[-1]]:
            if spots >> spot & 1:
                continue
            if keys[spot] != WILDCARD:
                prefix = text + keys[spot]
                if (is_known := is_prefix.get(prefix)) is None:
                    is_known = is_prefix[prefix] = lexicon.has_prefix(prefix)
                if is_known:
                    longer.append((prefix, (*trail, spot), spots | 1 << spot))
            elif (spots & board.wild).bit_count() < _MOST_WILD:
                step = (*trail, spot), spots | 1 << spot
                longer += [(text + letter, *step) for letter in lexicon.letters_after(text)]
    return longer

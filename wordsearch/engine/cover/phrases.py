"""Words that follow one another on the board, joined as candidates for the one phrase."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from operator import itemgetter

from wordsearch.core.jobs import Job, batches
from wordsearch.engine.cover import costs
from wordsearch.engine.cover.board import Board
from wordsearch.engine.cover.candidates import PHRASE, SPANNING, Candidate, candidate
from wordsearch.engine.cover.costs import rounded
from wordsearch.engine.cover.lexicon import Lexicon
from wordsearch.engine.cover.prices import Prices
from wordsearch.engine.cover.tracing import Places

_MOST_WORDS = 4
_OPENINGS = 700  # the phrases of each length that are tried with one more word
_SEQUELS = 30  # the words that are tried from each spot
_OFFERED = 900
_MOST_EXCESS = 10.0  # a phrase that is dearer than this is not worth trying

_Rated = tuple[float, Candidate]  # with its cost over the price of its spots
_Join = tuple[float, Candidate, Candidate]  # the same, for an opening and its next word


def phrase_words(board: Board, places: Places, lexicon: Lexicon) -> Job[list[Candidate]]:
    """List every place of a word, at what it costs as part of a phrase."""
    words = []
    for done, keys in batches(list(places), 150):
        yield done
        for key in keys:
            cost = costs.of_phrase_word(key, lexicon)
            words += [candidate(board, cost, (key,), *place) for place in places[key]]
    return words


def likely_phrases(
    board: Board, lexicon: Lexicon, words: list[Candidate], prices: Prices, barred: Collection[str]
) -> Job[list[Candidate]]:
    rated = []
    for _, batch in batches(words, 1_000):
        yield 0
        rated += [(word.cost - prices.of_trail(word.trail), word) for word in batch]
    rated.sort(key=itemgetter(0))
    yield 0
    starting_at: dict[int, list[_Rated]] = defaultdict(list)
    for entry in rated:
        if len(sequels := starting_at[entry[1].trail[0]]) < _SEQUELS:
            sequels.append(entry)

    openings = rated[: 2 * _OPENINGS]
    offers: list[_Rated] = []
    for length in range(2, _MOST_WORDS + 1):
        done = (length - 1) / _MOST_WORDS
        joins, spanning = [], []
        for _, some in batches(openings, 50):
            yield done
            new = list(_joins(board, some, starting_at))
            joins += new
            spanning += [join for join in new if board.spans(join[1].spots | join[2].spots)]
        openings = yield from _likeliest(board, joins, done)
        if length == 2:
            offers += [_offer(entry, lexicon, PHRASE, costs.PHRASE_ELSEWHERE) for entry in openings]
        whole = yield from _likeliest(board, spanning, done)
        cost = costs.PHRASE_ELSEWHERE if board.is_narrow else costs.PHRASE
        offers += [_offer(entry, lexicon, PHRASE | SPANNING, cost) for entry in whole]
    yield 1
    offers.sort(key=itemgetter(0))
    return [phrase for _, phrase in offers if "".join(phrase.keys) not in barred][:_OFFERED]


def _joins(
    board: Board, openings: Sequence[_Rated], starting_at: dict[int, list[_Rated]]
) -> Iterator[_Join]:
    for excess, opening in openings:
        for spot in board.neighbours[opening.trail[-1]]:
            if opening.spots >> spot & 1:
                continue
            for more, word in starting_at[spot]:
                if excess + more > _MOST_EXCESS:
                    break
                if not (opening.spots & word.spots or opening.diagonals & word.diagonals):
                    yield excess + more, opening, word


def _likeliest(board: Board, joins: list[_Join], done: float) -> Job[list[_Rated]]:
    yield done
    joins.sort(key=itemgetter(0))
    yield done
    likeliest = [(excess, _joined(board, *pair)) for excess, *pair in joins[:_OPENINGS]]
    yield done
    return likeliest


def _joined(board: Board, opening: Candidate, word: Candidate) -> Candidate:
    trail = opening.trail + word.trail
    step, _ = board.diagonals((opening.trail[-1], word.trail[0]))
    diagonals = opening.diagonals | word.diagonals
    cost = opening.cost + word.cost + (rounded(costs.CROSSING) if step & diagonals else 0)
    keys = opening.keys + word.keys
    return Candidate(cost, keys, trail, opening.spots | word.spots, diagonals | step)


def _offer(entry: _Rated, lexicon: Lexicon, roles: int, cost: float) -> _Rated:
    excess, phrase = entry
    cost = rounded(cost + costs.of_phrase(phrase.keys, lexicon))
    return excess + cost, phrase._replace(cost=phrase.cost + cost, roles=roles)

"""Words that follow one another on the board, joined as candidates for the one phrase."""

from collections import defaultdict
from collections.abc import Collection
from operator import itemgetter

from wordsearch.core.jobs import Job, batches
from wordsearch.engine.cover import costs
from wordsearch.engine.cover.board import Board
from wordsearch.engine.cover.candidates import PHRASE, SPANNING, Candidate, candidate
from wordsearch.engine.cover.costs import WordCosts, rounded
from wordsearch.engine.cover.prices import Prices
from wordsearch.engine.cover.tracing import Places

_MOST_WORDS = 4
_OPENINGS = 400  # the phrases of each length that are tried with one more word
_SEQUELS = 14  # the words that are tried from each spot
_OFFERED = 500

_Rated = tuple[float, Candidate]  # with its cost over the price of its spots


def phrase_words(board: Board, places: Places, word_costs: WordCosts) -> Job[list[Candidate]]:
    """List every place of a word, at what it costs as part of a phrase."""
    words = []
    for done, keys in batches(list(places), 150):
        yield done
        for key in keys:
            cost = word_costs.in_phrase(key)
            words += [candidate(board, cost, (key,), *place) for place in places[key]]
    return words


def likely_phrases(
    board: Board, words: list[Candidate], prices: Prices, barred: Collection[str]
) -> Job[list[Candidate]]:
    rated = []
    for _, batch in batches(words, 1_000):
        yield 0
        rated += [(word.cost - prices.of_trail(word.trail), word) for word in batch]
    rated.sort(key=itemgetter(0))
    starting_at: dict[int, list[_Rated]] = defaultdict(list)
    for entry in rated:
        if len(sequels := starting_at[entry[1].trail[0]]) < _SEQUELS:
            sequels.append(entry)

    openings = rated[:_OPENINGS]
    offers: list[_Rated] = []
    for length in range(1, _MOST_WORDS):
        joins = []
        for _, some in batches(openings, 50):
            yield length / _MOST_WORDS
            joins += [
                (excess + more, opening, word)
                for excess, opening in some
                for spot in board.neighbours[opening.trail[-1]]
                if not opening.spots >> spot & 1
                for more, word in starting_at[spot]
                if not (opening.spots & word.spots or opening.diagonals & word.diagonals)
            ]
        joins.sort(key=itemgetter(0))
        spanning = [join for join in joins if board.spans(join[1].spots | join[2].spots)]
        yield length / _MOST_WORDS
        openings = [(excess, _joined(board, *pair)) for excess, *pair in joins[:_OPENINGS]]
        offers += [_offer(entry, PHRASE, costs.PHRASE_ELSEWHERE) for entry in openings[:100]]
        yield length / _MOST_WORDS
        offers += [
            _offer((excess, _joined(board, *pair)), PHRASE | SPANNING, costs.PHRASE)
            for excess, *pair in spanning[:_OFFERED]
        ]
    offers.sort(key=itemgetter(0))
    return [phrase for _, phrase in offers if "".join(phrase.keys) not in barred][:_OFFERED]


def _joined(board: Board, opening: Candidate, word: Candidate) -> Candidate:
    trail = opening.trail + word.trail
    step, _ = board.diagonals((opening.trail[-1], word.trail[0]))
    diagonals = opening.diagonals | word.diagonals
    cost = opening.cost + word.cost + (rounded(costs.CROSSING) if step & diagonals else 0)
    keys = opening.keys + word.keys
    return Candidate(cost, keys, trail, opening.spots | word.spots, diagonals | step)


def _offer(entry: _Rated, roles: int, cost: float) -> _Rated:
    excess, phrase = entry
    too_long = max(len(phrase.trail) - costs.LONGEST_USUAL_PHRASE, 0)
    cost = rounded(cost + costs.PIECE + costs.LONG_PHRASE * too_long)
    return excess + cost, phrase._replace(cost=phrase.cost + cost, roles=roles)

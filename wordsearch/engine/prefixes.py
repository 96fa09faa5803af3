"""Rules out the words that no walk on the board spells, a whole prefix at a time.

The list is split by its first letters, each part by its second letters, and so on: a trie that is
built only where the board goes on with it. Each prefix is pushed across the whole board once, as a
bitboard, and one that reaches no cell takes all of its words with it.

When a prefix has only a few words, each is tested by its next two letters, from the other side:
the cells that lead to a pair of letters are the same whatever comes before it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordsearch.core.jobs import batches
from wordsearch.engine.bitboard import Bitboard

LOOK_AHEAD = 2  # letters
_FEW = 8  # words
_PAIRS_KEPT = 2_000
_SPLIT_AT_ONCE = 65_000
_WORDS_A_STEP = 2_000
_BITS_A_STEP = 5_000_000  # in a bitboard for each of those words, so a large board takes fewer

# A spelling, the reach of its first few letters, and the cells where the next letter can be if a
# walk is to go on for `LOOK_AHEAD` more.
Hopeful = tuple[str, list[int], int]


class _LeadingTo(dict[str, int]):
    """The cells from which a walk can go on with some codes, worked out when first asked for."""

    def __init__(self, board: Bitboard) -> None:
        self._board = board

    def __missing__(self, codes: str) -> int:
        if len(self) > _PAIRS_KEPT:
            self.clear()
        board = self._board
        self[codes] = board.spread(board.holding[codes[0]] & self[codes[1:]]) if codes else -1
        return self[codes]


def sift(board: Bitboard, spellings: Sequence[str]) -> Iterator[tuple[float, list[Hopeful]]]:
    """Yield, some at a time, the spellings that are not ruled out, with the share that is done."""
    spread, holding, leading_to = board.spread, board.holding, _LeadingTo(board)
    hopefuls: list[Hopeful] = []
    words_left = words_a_step = min(_WORDS_A_STEP, _BITS_A_STEP // len(board.code_at))
    waiting = len(spellings)
    # Each branch is some words, and the reach of the prefix that they share.
    branches: list[tuple[Sequence[str], list[int]]] = [
        (batch, []) for _, batch in batches(spellings, _SPLIT_AT_ONCE)
    ]
    while branches:
        words, reach = branches.pop()
        if (words_left := words_left - len(words)) < 0:
            yield 1 - waiting / len(spellings), hopefuls
            hopefuls, words_left = [], words_a_step
        waiting -= len(words)
        depth, by_code, whole = len(reach), defaultdict(list), ""
        for word in words:
            try:
                by_code[word[depth]].append(word)
            except IndexError:  # quicker than to measure every word
                whole = word
        if whole:
            hopefuls.append((whole, reach[:-1], reach[-1]))
        beside = spread(reach[-1]) if reach else -1
        start, end = depth + 1, depth + 1 + LOOK_AHEAD
        for code, some in by_code.items():
            if not (cells := beside & holding[code]):
                continue
            if len(some) > _FEW:
                branches.append((some, [*reach, cells]))
                waiting += len(some)
                continue
            for word in some:
                if onward := cells & leading_to[word[start:end]]:
                    hopefuls.append((word, reach, onward))
    yield 1, hopefuls

"""Where a bending word may go: random walks, each checked for a second way to read any word."""

from itertools import islice

from wordsearch.engine.bitboard import bits_of
from wordsearch.engine.make.layout import Bits, Layout, random_bit

_WALKS = 6
_TRAILS_CHECKED = 24


class BendingLayout(Layout):
    def roomy_place(self, word: int, crossing: bool) -> Bits | None:
        for sharing in (crossing, False, True):
            walks = filter(None, (self._walk(word, sharing, False) for _ in range(_WALKS)))
            for bits in sorted(walks, key=self.crowding):
                if self.is_clean(word, bits):
                    return bits
        return None

    def tight_place(self, word: int, sharing: bool) -> Bits | None:
        walks = dict.fromkeys(
            filter(None, (self._walk(word, sharing, True) for _ in range(_WALKS)))
        )

        def shared(bits: Bits) -> int:
            return sum(bool(self.letter_at[bit]) for bit in bits)

        best = sorted(walks, key=shared, reverse=sharing)[:3]
        return next((bits for bits in best if self.is_clean(word, bits)), None)

    def is_clean(self, word: int, bits: Bits) -> bool:
        if self.is_barred(word, bits):
            return False
        self.put(word, bits)
        clean = all(map(self._reads_one_way, range(len(self.words))))
        self.lift(word)
        return clean

    def _reads_one_way(self, word: int) -> bool:
        masks = [self.holding[letter] for letter in self.words[word]]
        self.steps += 2 * len(masks)
        reach = self.board.reach(masks)
        if not reach[-1]:
            return True
        homes = [set(self.placed.get(n, ())) for n in (word, *self.containers.get(word, ()))]
        for trail in islice(self.board.trails(reach), _TRAILS_CHECKED):
            self.steps += 3 * len(masks) if trail else 1_000
            if not trail or not any(home.issuperset(trail) for home in homes):
                return False
        return True

    def _walk(self, word: int, sharing: bool, hugging: bool) -> Bits | None:
        """From the last letter back, through the cells from which the rest can still be laid."""
        rng, spread, letters = self.rng, self.board.spread, self.words[word]
        reach = self.board.reach([self.holding[letter] | self.free for letter in letters])
        steps = list(map(self.board.offset, self.ways))
        bits: list[int] = []
        used, options = 0, reach[-1]
        for index in reversed(range(len(letters))):
            self.steps += 10
            options &= reach[index] & ~used
            if not options:
                return None
            options = options & (~self.free if sharing else self.free) or options
            bit = random_bit(options, rng)
            if hugging and bits:  # the cell with fewest free neighbours leaves no holes behind
                bit = min(
                    [bit, *bits_of(options)],
                    key=lambda b: (spread(1 << b) & self.free & ~used).bit_count(),
                )
            bits.append(bit)
            used |= 1 << bit
            options = sum(1 << bit - step for step in steps)
        return tuple(reversed(bits))

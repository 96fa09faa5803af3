"""Where a straight word may go. Shifts and masks give every start in one direction at once."""

from collections import Counter
from random import Random

from wordsearch.core.grid import Grid
from wordsearch.engine.make.ingredients import Ingredients, WordLetters
from wordsearch.engine.make.layout import Bits, Layout, both_ways, random_bit

_SAMPLES = 5  # places compared for the emptiest surroundings

# A direction as a positive offset, with the word's letters in that order, and whether reversed.
Stride = tuple[int, WordLetters, bool]


class StraightLayout(Layout):
    """Lays words in straight lines."""

    def __init__(self, outline: Grid, ingredients: Ingredients, rng: Random) -> None:
        super().__init__(outline, ingredients, rng)
        short = [letters for letters in self.words if len(letters) <= 4]
        self._unwanted = both_ways([*short, *ingredients.short_offensive])
        self._strides = [self._strides_of(letters) for letters in self.words]

    def add_word(self, letters: WordLetters) -> int:
        self._strides.append(self._strides_of(letters))
        return super().add_word(letters)

    def roomy_place(self, word: int, crossing: bool) -> Bits | None:
        rng = self.rng
        uses = Counter(bits[1] - bits[0] for bits in self.placed.values())
        turns = [uses[offset] + rng.random() for offset in self.offsets]
        strides = [stride for _, stride in sorted(zip(turns, self._strides[word], strict=True))]
        for must_be_apart in (False,) if crossing else (True, False):
            for stride in strides:
                apart, sharing_one, sharing_two, _ = self._starts(stride) or (0, 0, 0, 0)
                starts = apart if must_be_apart else sharing_two or sharing_one or apart
                if not starts:
                    continue
                for _ in range(2):  # the second time, places apart are drawn too
                    drawn = (self._line(stride, random_bit(starts, rng)) for _ in range(_SAMPLES))
                    for bits in sorted(drawn, key=self.crowding):
                        if self.is_clean(word, bits):
                            return bits
                    starts |= apart
        return None

    def tight_place(self, word: int, sharing: bool) -> Bits | None:
        options = []
        for stride in self._strides[word]:
            if levels := self._starts(stride):
                # A diagonal cuts the free cells into scraps, so it must share a letter more.
                handicap = self.is_crowded and stride[0] not in (1, self.board.width)
                options += [
                    ((level if sharing else -level) - handicap + self.rng.random(), starts, stride)
                    for level, starts in enumerate(levels)
                    if starts
                ]
        options.sort(reverse=True)
        for _, starts, stride in options[:4]:
            bits = self._line(stride, random_bit(starts, self.rng))
            if self.is_clean(word, bits):
                return bits
        return None

    def contested_place(self, word: int) -> Bits | None:
        rng, holding, free, users = self.rng, self.holding, self.free, self.users
        best, least = None, 1e9
        for stride in rng.sample(self._strides[word], min(len(self.offsets), 3)):
            step, letters, _ = stride
            self.steps += 2 * len(letters)
            none = one = two = self.inside  # starts with at most so many clashes
            once = twice = 0  # starts that share so many letters
            for index, letter in enumerate(letters):
                same = holding[letter] >> index * step
                fits = same | free >> index * step
                inside = self.inside >> index * step
                none, one, two = none & fits, one & fits | none & inside, two & fits | one & inside
                twice |= once & same
                once |= same
            starts = (
                one & twice
                or one & once | two & twice
                or two & once
                or two
                or self._anywhere(stride)
            )
            for _ in range(min(2, starts.bit_count())):
                bits = self._line(stride, random_bit(starts, rng))
                self.steps += len(letters)
                cost = rng.random()
                for bit, letter in zip(bits, self.words[word], strict=True):
                    if self.letter_at[bit] == letter:
                        cost -= 1
                    else:
                        cost += len(users[bit])
                if cost < least:
                    best, least = bits, cost
        return best

    def is_clean(self, word: int, bits: Bits) -> bool:
        """Look for short unwanted words across the line, through each letter that it adds."""
        if self.is_barred(word, bits):
            return False
        self.steps += 3 * len(bits)
        at, along = self.letter_at, abs(bits[1] - bits[0])
        avoids = self._unwanted.isdisjoint
        for bit, x in zip(bits, self.words[word], strict=True):
            if at[bit]:
                continue
            for axis in self.axes:
                c, d = at[bit - axis], at[bit + axis]  # the letters run a b c x d e f
                if axis == along or not (c or d):
                    continue
                a, b = at[bit - 3 * axis], at[bit - 2 * axis]
                e, f = at[bit + 2 * axis], at[bit + 3 * axis]
                if c and not avoids(((c, x), (b, c, x), (a, b, c, x), (c, x, d), (b, c, x, d))):
                    return False
                if d and not avoids(((x, d), (x, d, e), (x, d, e, f), (c, x, d, e))):
                    return False
        return True

    def _strides_of(self, letters: WordLetters) -> list[Stride]:
        return [
            (abs(step), letters[::-1] if step < 0 else letters, step < 0) for step in self.offsets
        ]

    def _starts(self, stride: Stride) -> tuple[int, ...]:
        """Return the legal starts that share no letter, one, two, and more; () if none is."""
        step, letters, _ = stride
        holding, free = self.holding, self.free
        starts, shift = -1, 0
        for letter in letters:
            starts &= (holding[letter] | free) >> shift
            if not starts:
                self.steps += shift // step + 1
                return ()
            shift += step
        self.steps += 2 * len(letters)
        one = two = three = 0
        for letter in reversed(letters):
            shift -= step
            if same := holding[letter] >> shift & starts:
                three |= two & same
                two |= one & same
                one |= same
        return starts ^ one, one ^ two, two ^ three, three

    def _anywhere(self, stride: Stride) -> int:
        """Return the starts from which the word stays on the board, whatever is in its way."""
        starts = self.inside
        for index in range(len(stride[1])):
            starts &= self.inside >> index * stride[0]
        return starts

    def _line(self, stride: Stride, start: int) -> range:
        step, letters, backwards = stride
        bits = range(start, start + len(letters) * step, step)
        return bits[::-1] if backwards else bits

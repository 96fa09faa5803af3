"""Words laid on a board, with the cells of each letter as one big integer."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from random import Random

from wordsearch.core.grid import Grid
from wordsearch.core.rules import Rule
from wordsearch.engine.bitboard import Bitboard
from wordsearch.engine.make.ingredients import Ingredients, WordLetters
from wordsearch.engine.make.outlines import INSIDE

Bits = Sequence[int]  # where a word's letters lie


def random_bit(mask: int, rng: Random) -> int:
    """Pick a set bit, each about as likely as another."""
    digits = f"{mask:b}"
    rest = digits.split("1", int(rng.random() * mask.bit_count()) + 1)[-1]
    return len(rest)


def both_ways(words: Iterable[WordLetters]) -> set[WordLetters]:
    """Return the words both forwards and backwards."""
    return {reading for letters in words for reading in (letters, letters[::-1])}


class Layout:
    """Words are known by their index. A subclass knows where one may go."""

    def __init__(self, outline: Grid, ingredients: Ingredients, rng: Random) -> None:
        recipe, containers = ingredients.recipe, ingredients.containers
        self.outline, self.containers, self.rng = outline, containers, rng
        self.words = list(ingredients.letters)
        self.listed = range(len(self.words))  # decoys and the like are added after these
        self._nested = {*containers, *(other for others in containers.values() for other in others)}
        self.spoilt: deque[tuple[int, Bits]] = deque(maxlen=12)  # places that failed the full check
        self.board = Bitboard(outline, recipe.rule if recipe.rule.bends else Rule.EIGHT)
        self.offsets = [self.board.offset(way) for way in recipe.ways]
        self.axes = (1, self.board.width - 1, self.board.width, self.board.width + 1)
        self.inside = self.free = self.board.holding[INSIDE]
        self.holding: defaultdict[str, int] = defaultdict(int)
        # Spare entries at the end let a look past any edge land on nothing.
        size = self.inside.bit_length() + 4 * self.board.width + 4
        self.letter_at = [""] * size
        self.users: list[list[int]] = [[] for _ in range(size)]
        self.placed: dict[int, Bits] = {}
        self.steps = 0  # the work done so far, in units of about equal time
        self.is_crowded = False  # if so, room comes before a variety of directions

    def put(self, word: int, bits: Bits) -> None:
        """Lay a word. The cells that are taken must hold its letters already."""
        self.placed[word] = bits
        users, holding = self.users, self.holding
        for bit, letter in zip(bits, self.words[word], strict=True):
            if not users[bit]:
                holding[letter] |= 1 << bit
                self.free ^= 1 << bit
                self.letter_at[bit] = letter
            users[bit].append(word)

    def lift(self, word: int) -> Bits:
        """Take a word off the board, and return where it lay."""
        bits = self.placed.pop(word)
        users, holding = self.users, self.holding
        for bit in bits:
            users[bit].remove(word)
            if not users[bit]:
                holding[self.letter_at[bit]] ^= 1 << bit
                self.free |= 1 << bit
                self.letter_at[bit] = ""
        return bits

    def letters(self) -> list[str]:
        """Return what each cell of the grid holds so far."""
        return [self.letter_at[self.board.bit(cell)] for cell in range(len(self.outline.cells))]

    def add_word(self, letters: WordLetters) -> int:
        """Add a word that is not on the list, such as a decoy, and return its index."""
        self.words.append(letters)
        return len(self.words) - 1

    def crowding(self, bits: Bits) -> float:
        """Return the share of the cells around a place that are taken."""
        spread = self.board.spread
        around = spread(spread(sum(1 << bit for bit in bits)) & self.inside) & self.inside
        return 1 - (around & self.free).bit_count() / around.bit_count()

    def is_barred(self, word: int, bits: Bits) -> bool:
        """Tell whether a place has failed before, lies within another word's, or holds one."""
        if (word, bits) in self.spoilt:
            return True
        if word not in self._nested:
            return False
        sharing = [other for bit in bits for other in self.users[bit]]
        return any(
            sharing.count(other) == min(len(bits), len(self.words[other])) for other in sharing
        )

    def roomy_place(self, word: int, crossing: bool) -> Bits | None:
        """Find a place that keeps the puzzle even, crossing another word if asked and able."""
        raise NotImplementedError

    def tight_place(self, word: int, sharing: bool) -> Bits | None:
        """Find the place that shares most letters or, without `sharing`, fewest."""
        raise NotImplementedError

    def contested_place(self, word: int) -> Bits | None:
        """Find a good place that few other words stand in the way of."""
        return None

    def is_clean(self, word: int, bits: Bits) -> bool:
        """Look quickly for accidents that this place would cause. The full check comes last."""
        raise NotImplementedError

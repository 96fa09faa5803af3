"""Help for a missing word: it is usually one typo in the grid or the list, or the wrong rule."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, batches
from wordsearch.core.rules import Rule
from wordsearch.core.wildcards import is_pattern
from wordsearch.engine.solution import Solution, word_length
from wordsearch.engine.typos.look_alikes import find_look_alikes, is_stranger
from wordsearch.engine.typos.near_misses import NearMiss, NearMissFinder, respelt
from wordsearch.engine.typos.odds import Odds
from wordsearch.engine.wildcards.entry import search_with_wildcards

MOST_SUSPECTS = 5
_SURE = 0.99  # the probability from which a suspect stands out
_NEGLIGIBLE = 0.001  # of the likeliest suspect's weight
_ENOUGH_FOR_A_RULE = 3  # missing words that another rule finds, for it to be the whole answer
_FOUND_FOR_EACH_MISSING = 2  # for the puzzle's own rule to be beyond doubt
_PATIENCE = 2_000  # job steps spent on another rule, besides one for each line of the grid
_LOOSER_RULES = {
    Rule.FOUR: (Rule.EIGHT, Rule.SNAKE, Rule.BOGGLE),
    Rule.EIGHT: (Rule.SNAKE, Rule.BOGGLE),
    Rule.SNAKE: (Rule.EIGHT, Rule.BOGGLE),
    Rule.BOGGLE: (),
}


@dataclass(frozen=True)
class Suspect:
    """A near miss, with the corrections that it calls for."""

    miss: NearMiss
    may_be_grid: bool  # the cell could be changed without losing a word that is found
    respelling: str  # the word as the grid has it; "" if the list is surely right
    also_explains: tuple[str, ...] = ()  # other missing words that the same correction finds
    is_look_alike: bool = False


@dataclass(frozen=True)
class Advice:
    """What may explain one missing word."""

    suspects: tuple[Suspect, ...] = ()  # likeliest first
    is_sure: bool = False  # one suspect stands out, and is the only one given
    other_rule: Rule | None = None


Correction = tuple[Path, tuple[str, ...]]  # cells, and the letters that they should hold


def advise(
    solution: Solution, words: list[str], doubtful: Collection[int] = ()
) -> Job[dict[str, Advice]]:
    """Advise on some missing words. `doubtful` cells are those that a photo may have misread."""
    if not words:
        return {}
    grid, rule = solution.puzzle.grid, solution.puzzle.rule
    odds = Odds(solution, doubtful)
    yield from odds.study()
    look_alikes = yield from find_look_alikes(grid, rule, [w for w in words if not is_pattern(w)])
    advice = {word: _look_alike(grid, odds, word, miss) for word, miss in look_alikes.items()}
    words = [word for word in words if word not in advice]

    other_rules = yield from _other_rules(solution, words)
    explains_most = 2 * len(other_rules) > len(words)
    if explains_most and len(other_rules) >= _ENOUGH_FOR_A_RULE:
        advice |= {word: Advice(other_rule=other) for word, other in other_rules.items()}
        words = [word for word in words if word not in advice]
    # With a letter unknown as well as one mistyped, a pattern is a near miss almost anywhere.
    advice |= {word: Advice(other_rule=other_rules.get(word)) for word in words if is_pattern(word)}
    words = [word for word in words if word not in advice]
    # A straight line is seldom there by chance. A bending trace often is.
    contested = {word for word, other in other_rules.items() if explains_most or not other.bends}
    for word, typos in (yield from _Inquiry(grid, rule, odds, contested).run(words)).items():
        advice[word] = typos if typos.is_sure else replace(typos, other_rule=other_rules.get(word))
    return advice


class _Inquiry:
    """The near misses of all missing words, weighed together since one typo can lose several."""

    def __init__(self, grid: Grid, rule: Rule, odds: Odds, contested: set[str]) -> None:
        """`contested` words have an explanation besides a typo, so none can stand out."""
        self._grid, self._rule, self._odds = grid, rule, odds
        self._misses: dict[str, list[NearMiss]] = {}
        self._never_sure = set(contested)
        # For each word: the weights of its near misses as typos of the grid and of the list.
        self._weights: dict[str, dict[NearMiss, tuple[float, float]]] = {}
        self._totals: dict[str, float] = {}
        self._corrections: dict[Correction, list[tuple[str, NearMiss]]] = {}  # what each mends

    def run(self, words: list[str]) -> Job[dict[str, Advice]]:
        finder = NearMissFinder(self._grid, self._rule)
        for word in words:
            self._misses[word], are_all = yield from finder.find(word)
            if not are_all:
                self._never_sure.add(word)
        advice = yield from self._judge(words)
        # A word whose place is now known takes its cells, which changes the odds for the rest.
        if settled := [word for word in words if advice[word].is_sure]:
            for word in settled:
                self._odds.settle(advice[word].suspects[0].miss)
            advice |= yield from self._judge([word for word in words if word not in settled])
        return advice

    def _judge(self, words: list[str]) -> Job[dict[str, Advice]]:
        yield from self._weigh()
        advice = {}
        for word in words:
            advice[word] = yield from self._verdict(word)
        return advice

    def _weigh(self) -> Job[None]:
        odds, self._corrections = self._odds, defaultdict(list)
        for word, misses in self._misses.items():
            weights = self._weights[word] = {}
            for _, batch in batches(misses, 100):
                yield 0
                for miss in batch:
                    weights[miss] = odds.of_grid_typo(miss), odds.of_list_typo(miss)
                    if weights[miss][0]:
                        self._corrections[miss.cells, miss.letters].append((word, miss))
            self._totals[word] = sum(map(sum, weights.values()))
            self._totals[word] += odds.of_no_near_miss(word_length(word))

    def _verdict(self, word: str) -> Job[Advice]:
        # Bending paths that differ only away from the slip are one explanation.
        explanations: dict[Correction, float] = defaultdict(float)
        likeliest: dict[Correction, tuple[float, NearMiss]] = {}
        for _, batch in batches(list(self._weights[word].items()), 100):
            yield 0
            for miss, (in_grid, in_list) in batch:
                weight = in_list + in_grid * self._support(word, miss)
                if not weight:
                    continue
                name = miss.cells or miss.path, miss.letters
                explanations[name] += weight
                if weight > likeliest.get(name, (0, miss))[0]:
                    likeliest[name] = weight, miss
        ranked = sorted(explanations.items(), key=lambda item: -item[1])[:MOST_SUSPECTS]
        if not ranked:
            return Advice()
        best = ranked[0][1]
        everything = sum(explanations.values()) + self._odds.of_no_near_miss(word_length(word))
        is_sure = best >= _SURE * everything and word not in self._never_sure
        kept = ranked[:1] if is_sure else [one for one in ranked if one[1] > _NEGLIGIBLE * best]
        suspects = (self._suspect(word, likeliest[name][1], is_sure) for name, _ in kept)
        return Advice(tuple(suspects), is_sure)

    def _others_mended(self, word: str, miss: NearMiss) -> dict[str, float]:
        """Return the other words that this correction finds, each with its share of their odds."""
        shares: dict[str, float] = defaultdict(float)
        for other, its_miss in self._corrections.get((miss.cells, miss.letters), ()):
            # A word along the same cells, such as its plural, is no second witness.
            if other != word and len(set(miss.path) & set(its_miss.path)) == 1:
                shares[other] += self._weights[other][its_miss][0] / self._totals[other]
        return shares

    def _support(self, word: str, miss: NearMiss) -> float:
        """Return how much likelier a typo in the grid is for the other words that it loses."""
        support = 1.0
        for share in self._others_mended(word, miss).values():
            support *= 1 + self._odds.of_sharing() * share
        return support

    def _suspect(self, word: str, miss: NearMiss, is_sure: bool) -> Suspect:
        others = tuple(self._others_mended(word, miss))
        in_grid, in_list = self._weights[word][miss]
        may_be_list = in_list > 0 and not (others and is_sure)
        respelling = respelt(word, self._grid, miss.path) if may_be_list else ""
        return Suspect(miss, in_grid > 0, respelling, others)


def _look_alike(grid: Grid, odds: Odds, word: str, miss: NearMiss) -> Advice:
    in_grid = is_stranger(grid, miss) and not any(map(odds.is_needed, miss.cells))
    respelling = "" if in_grid else respelt(word, grid, miss.path)
    return Advice((Suspect(miss, in_grid, respelling, is_look_alike=True),), is_sure=True)


def _other_rules(solution: Solution, words: list[str]) -> Job[dict[str, Rule]]:
    """Return the strictest looser rule for each word that one finds soon."""
    grid, rule = solution.puzzle.grid, solution.puzzle.rule
    # Short words can mostly be traced by chance, so that is no news where the rule plainly fits.
    rule_fits = len(solution.found) >= _FOUND_FOR_EACH_MISSING * len(solution.missing)
    rules: dict[str, Rule] = {}
    for other in _LOOSER_RULES[rule]:
        sought = [word for word in words if word not in rules]
        if not sought or (other.bends and rule_fits):
            break
        job = search_with_wildcards(grid, sought, other)
        try:
            for _ in range(_PATIENCE + len(other.directions) * (grid.rows + grid.cols)):
                next(job)
                yield 0
        except StopIteration as done:
            rules |= dict.fromkeys(done.value.found, other)
        except InputError:  # too much to search under that rule, which the user did not ask for
            break
    return rules

"""Where words are when question marks count, under any rule.

The literal search goes first. So a word that has a place without unknown cells is never given
one with them, and only the other words cost more.
"""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from wordsearch.core.answers import spelt_along
from wordsearch.core.grid import Grid, Path
from wordsearch.core.jobs import Job, batches, stage
from wordsearch.core.limits import MAX_DEAD_ENDS_A_WORD, MAX_GAME_WORDS, MAX_WILDCARD_STEPS
from wordsearch.core.notes import without_note
from wordsearch.core.readings import readings
from wordsearch.core.refusals import TooManySpellings
from wordsearch.core.rules import Rule
from wordsearch.core.wildcards import (
    QUESTION_MARKS,
    has_question_mark,
    is_pattern,
    key_of_sense,
    senses_of,
    with_closing_wildcards,
)
from wordsearch.engine.findings import Findings, Found
from wordsearch.engine.refusals import TooManyWildcardMatches
from wordsearch.engine.search import in_reading_order, search
from wordsearch.engine.wildcards.bending import BendingFinder
from wordsearch.engine.wildcards.budget import Budget
from wordsearch.engine.wildcards.finder import Finder
from wordsearch.engine.wildcards.match import Match
from wordsearch.engine.wildcards.spelling import Speller
from wordsearch.engine.wildcards.straight import StraightFinder
from wordsearch.engine.wildcards.unknown_cells import lead_with_own_places, narrow_places

_MOST_BENDING_PATHS = 200  # of one word, to choose from
_FEWEST_STEPS_A_WORD = 20_000


class _Outcome(NamedTuple):
    literal: Found  # the words that need no question mark
    matches: dict[str, Match]
    undecided: list[str]


def search_apart(grid: Grid, words: Sequence[str], rule: Rule) -> Job[Findings]:
    """Search for words that have nothing to do with each other, such as a dictionary's."""
    outcome = yield from stage(_match_words(grid, words, rule), 0, 0.95)
    return (yield from stage(_as_findings(outcome, words, rule), 0.95, 1))


def search_together(
    grid: Grid, words: Sequence[str], rule: Rule, answers: Mapping[str, Path]
) -> Job[tuple[Findings, dict[str, Match]]]:
    """Search for the words of one puzzle, which help to settle each other's places.

    A word with an answer was hidden by the maker, to which a question mark is punctuation.
    """
    found, matches, undecided = yield from stage(_match_words(grid, words, rule, answers), 0, 0.9)
    speller = Speller(grid)
    for word, answer in answers.items():
        text = without_note(word)
        is_spelt = spelt_along(grid, rule, answer) in grid.alphabet.keys(
            readings(word, grid.alphabet)
        )
        if not is_spelt:  # so it runs through an unknown cell
            spellings = speller.spellings(grid.alphabet.key(text))
            matches[word] = Match(senses_of(text)[0], spellings, [answer], True, grid, speller)
            found.pop(word, None)
    matches = yield from narrow_places(matches)
    if rule.bends:
        taken = [*answers.values(), *(paths[0] for paths in found.values())]
        matches = yield from lead_with_own_places(matches, taken)
    findings = yield from stage(
        _as_findings(_Outcome(found, matches, undecided), words, rule), 1, 1
    )
    return findings, matches


def match_closing_wildcards(grid: Grid, words: Sequence[str], rule: Rule) -> Job[dict[str, Match]]:
    """Find what words would read if their closing question marks were letters.

    Nobody asked for this search, so one that grows too large is cut short and not refused.
    """
    patterns = {with_closing_wildcards(word): word for word in words}
    matches: dict[str, Match] = {}
    matcher = _Matcher(grid, rule, len(patterns), has_patterns=True)
    with suppress(TooManySpellings, TooManyWildcardMatches):
        yield from matcher.add(list(patterns), matches, undecided=[])
    return {patterns[pattern]: match for pattern, match in matches.items()}


def _match_words(
    grid: Grid, words: Sequence[str], rule: Rule, literal: Collection[str] = ()
) -> Job[_Outcome]:
    """Find words. The question marks of those that are `literal` are all punctuation."""
    marked: set[str] = set()
    patterns: set[str] = set()
    for _, batch in batches(words, 500):
        yield 0
        if has_question_mark(batch):
            marked.update(word for word in batch if has_question_mark([word]))
            patterns.update(word for word in batch if word not in literal and is_pattern(word))
    plain = [word for word in words if word not in patterns] if patterns else words
    found, undecided = yield from stage(search(grid, plain, rule), 0, 0.3)

    has_unknown_cells = not QUESTION_MARKS.isdisjoint(grid.alphabet.code_of)
    settled = {*found, *undecided, *literal}
    sought = [w for w in words if w not in settled and (has_unknown_cells or w in marked)]
    matches: dict[str, Match] = {}
    if sought and grid.cells:
        matcher = _Matcher(grid, rule, len(sought), has_patterns=not marked <= settled)
        for done, batch in batches(sought, 200):
            yield (progress := 0.3 + 0.7 * done)
            yield from stage(matcher.add(batch, matches, undecided), progress, progress)
    return _Outcome(found, matches, undecided)


def _as_findings(outcome: _Outcome, words: Sequence[str], rule: Rule) -> Job[Findings]:
    """Give the words their paths as `search` does, in the list's order."""
    found: Found = {}
    for done, batch in batches(words, 500):
        yield done
        for word in batch:
            if word in outcome.literal:
                found[word] = outcome.literal[word]
            elif match := outcome.matches.get(word):
                found[word] = match.paths[:1]
                if len(match.paths) > 1 and not rule.bends:
                    found[word] = yield from in_reading_order(match.grid, match.paths)
    return Findings(found, outcome.undecided)


class _Matcher:
    def __init__(self, grid: Grid, rule: Rule, word_count: int, has_patterns: bool) -> None:
        self._grid, self._speller, self._budget = grid, Speller(grid), Budget()
        common = grid, rule, self._speller, self._budget
        share = min(MAX_DEAD_ENDS_A_WORD, MAX_WILDCARD_STEPS // 2 // word_count)
        self._finder: Finder = (
            BendingFinder(
                *common,
                steps_a_word=max(share, _FEWEST_STEPS_A_WORD),
                most_paths=_MOST_BENDING_PATHS if word_count <= MAX_GAME_WORDS else 1,
            )
            if rule.bends
            else StraightFinder(*common, has_patterns=has_patterns)
        )

    def add(
        self, words: Sequence[str], matches: dict[str, Match], undecided: list[str]
    ) -> Job[None]:
        """Match each word in the first of its senses that has a place."""
        for word in words:
            for sense in senses_of(word):
                match, is_decided = yield from self.best_match(sense)
                if match:
                    matches[word] = match
                elif not is_decided:
                    undecided.append(word)
                if match or not is_decided:
                    break

    def best_match(self, sense: str) -> Job[tuple[Match | None, bool]]:
        """Choose, of a sense's readings, the first that needs the fewest unknown cells.

        The second result tells whether every spelling was either found or ruled out.
        """
        best, fewest, is_decided = None, 0, True
        for text in readings(sense, self._grid.alphabet):
            key = key_of_sense(text, self._grid.alphabet.key)
            spellings = self._speller.spellings(key, has_sharp_s="ß" in text.lower())
            results = []
            for spelling in spellings:
                places = yield from self._finder.find(spelling)
                if places.paths:
                    results.append(places)
                elif not places.are_all:
                    is_decided = False
                    break
            if not results:
                continue
            needed = min(places.unknown_cells for places in results)
            if best is None or needed < fewest:
                results = [places for places in results if places.unknown_cells == needed]
                paths: list[Path] = [path for places in results for path in places.paths]
                are_all = is_decided and all(places.are_all for places in results)
                best = Match(text, spellings, paths, are_all, self._grid, self._speller)
                fewest = needed
        return best, is_decided

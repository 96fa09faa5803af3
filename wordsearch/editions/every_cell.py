"""Makes a puzzle for Every cell: a theme's spanning word, and others that just fill the board."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from wordsearch.catalogue import Theme
from wordsearch.core.edition import GameLevel
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import Job, stage
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe, Size
from wordsearch.core.rules import Rule
from wordsearch.editions.screens import Screen
from wordsearch.editions.theme_spelling import cells_of_texts, in_its_spelling
from wordsearch.engine.make.maker import make


@dataclass(frozen=True)
class Plan:
    """What a level asks of its board."""

    size: Size  # upright; a wide screen has it on its side
    rule: Rule
    word_lengths: range  # as far as the theme has enough such words
    quick_attempts: int = 4  # with those; then any word will do, and the search goes on longer


PLANS = {
    GameLevel.EASY: Plan((6, 5), Rule.SNAKE, range(4, 7)),
    # Fewer attempts would change the dailies.
    GameLevel.MEDIUM: Plan((8, 6), Rule.BOGGLE, range(4, 9), quick_attempts=200),
    GameLevel.HARD: Plan((9, 7), Rule.BOGGLE, range(6, 13)),
}
_SHORTEST_WORD = 4
_CHOICE = 1.6  # letters to choose from, for each cell to fill
_QUICK_STEPS = 50_000  # other words are usually quicker than a long search
_LONG_STEPS, _LONG_ATTEMPTS = 400_000, 25


def make_every_cell(
    theme: Theme, level: GameLevel, screen: Screen, offensive: str, seed: int
) -> Job[Puzzle]:
    plan, rng = PLANS[level], Random(f"{seed} {theme.id} every cell")
    rows, cols = plan.size
    lengths = {text: len(cells) for text, cells in cells_of_texts(theme).items()}
    quick, long = (_CHOICE, _QUICK_STEPS), (math.inf, _LONG_STEPS)
    for choice, steps in [quick] * plan.quick_attempts + [long] * _LONG_ATTEMPTS:
        recipe = Recipe(
            (theme.spanning, *_candidates(theme, lengths, plan, choice, rng)),
            title=theme.teaser,
            rule=plan.rule,
            size=(cols, rows) if screen is Screen.WIDE else (rows, cols),
            seed=rng.getrandbits(30),
            every_cell=True,
            spanning=True,
        )
        with suppress(DoesNotFit):
            job = make(in_its_spelling(recipe, theme), offensive, False, steps)
            puzzle = yield from stage(job, 0, 0)
            return replace(puzzle, show_list=False)
    raise ValueError(f"The theme {theme.id} has too few words that suit Every cell.")


def _candidates(
    theme: Theme, lengths: Mapping[str, int], plan: Plan, choice: float, rng: Random
) -> list[str]:
    """Draw somewhat more words than the board holds, those of the level's lengths first."""

    def misfit(word: str) -> int:
        length = lengths[word]
        return max(plan.word_lengths[0] - length, length - plan.word_lengths[-1], 0)

    words = [word for word in theme.words if lengths[word] >= _SHORTEST_WORD]
    rng.shuffle(words)
    wanted = choice * (plan.size[0] * plan.size[1] - lengths[theme.spanning])
    drawn = []
    for word in sorted(words, key=misfit):
        if wanted > 0 or not misfit(word):
            drawn.append(word)
            wanted -= lengths[word]
    return drawn

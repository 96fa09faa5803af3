"""Makes a puzzle for Classic: some of a theme's words, and one of its messages among the filler."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from wordsearch.catalogue import Theme
from wordsearch.core.edition import GameLevel
from wordsearch.core.errors import DoesNotFit
from wordsearch.core.jobs import Job, stage
from wordsearch.core.letters import without_accents
from wordsearch.core.message import WIDEST_SPACING, message_cells
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.recipe import Recipe, Size, at_level
from wordsearch.editions.screens import Screen
from wordsearch.editions.theme_spelling import cells_of_texts, in_its_spelling
from wordsearch.engine.make.ingredients import WordLetters
from wordsearch.engine.make.maker import make

_Cells = Mapping[str, WordLetters]  # of each of a theme's words and messages


@dataclass(frozen=True)
class Plan:
    """What a level asks of its board. Directions, overlap and decoys are those of Make's level."""

    size: Size
    words: int


PLANS = {
    Screen.PHONE: {
        GameLevel.EASY: Plan((8, 8), 7),
        GameLevel.MEDIUM: Plan((10, 9), 10),
        GameLevel.HARD: Plan((11, 11), 12),
    },
    Screen.TALL: {
        GameLevel.EASY: Plan((9, 9), 8),
        GameLevel.MEDIUM: Plan((12, 12), 14),
        GameLevel.HARD: Plan((15, 15), 20),
    },
    Screen.WIDE: {
        GameLevel.EASY: Plan((9, 9), 8),
        GameLevel.MEDIUM: Plan((11, 13), 14),
        GameLevel.HARD: Plan((14, 16), 20),
    },
}
_LONGEST_WORD = {GameLevel.EASY: 7, GameLevel.MEDIUM: 9, GameLevel.HARD: 11}
_MOST_LETTERS_A_CELL = 0.64  # the rest is room for the message to scatter in, and for decoys
# Decoys need stretches of cells that the message passes over.
_LEAST_SPACING = {GameLevel.EASY: 2, GameLevel.MEDIUM: 2, GameLevel.HARD: 4}
_STEPS_AN_ATTEMPT = 15_000  # other words are quicker than a long search
_MOST_ATTEMPTS = 200


def make_classic(
    theme: Theme, level: GameLevel, screen: Screen, offensive: str, seed: int
) -> Job[Puzzle]:
    plan, rng = PLANS[screen][level], Random(f"{seed} {theme.id} classic")
    area, cells = plan.size[0] * plan.size[1], cells_of_texts(theme)
    fitting = [word for word in theme.words if len(cells[word]) <= _LONGEST_WORD[level]]
    for _ in range(_MOST_ATTEMPTS):
        words = _choose_words(fitting, cells, plan.words, _MOST_LETTERS_A_CELL * area, rng)
        unused = area - _count_letters(words, cells)
        messages = _suitable_messages(theme, cells, unused, _LEAST_SPACING[level])
        recipe = Recipe(
            tuple(sorted(words, key=_as_in_a_dictionary)),
            title=theme.name,
            size=plan.size,
            message=rng.choice(messages),
            filler_after_message=True,
            seed=rng.getrandbits(30),
        )
        with suppress(DoesNotFit):
            recipe = in_its_spelling(at_level(recipe, level), theme)
            job = make(recipe, offensive, False, _STEPS_AN_ATTEMPT)
            puzzle = yield from stage(job, 0, 0)
            if _is_well_scattered(puzzle):
                return puzzle
    raise ValueError(f"The theme {theme.id} has too few words that suit Classic.")


def _choose_words(
    words: list[str], cells: _Cells, count: int, most_letters: float, rng: Random
) -> list[str]:
    """Draw words, none inside another, and swap long ones for shorter while they take too much."""
    distinct: list[str] = []
    for word in rng.sample(words, len(words)):
        if not any(_are_nested(cells[word], cells[other]) for other in distinct):
            distinct.append(word)
    chosen = distinct[:count]
    for spare in distinct[count:]:
        if _count_letters(chosen, cells) <= most_letters:
            break
        if longer := [word for word in chosen if len(cells[word]) > len(cells[spare])]:
            chosen[chosen.index(rng.choice(longer))] = spare
    return chosen


def _suitable_messages(theme: Theme, cells: _Cells, unused: int, least_spacing: int) -> list[str]:
    """List the messages that are long enough to reach down the board, and short enough to part."""
    long = [text for text in theme.messages if WIDEST_SPACING * len(cells[text]) >= unused]
    long = long or [theme.messages[-1]]
    return [text for text in long if least_spacing * len(cells[text]) <= unused] or long[:1]


def _are_nested(one: WordLetters, other: WordLetters) -> bool:
    """Tell whether either word can be read inside the other, forwards or backwards."""
    # To a search, ß is ss.
    shorter, longer = sorted(("".join(word).casefold() for word in (one, other)), key=len)
    return shorter in longer or shorter in longer[::-1]


def _as_in_a_dictionary(word: str) -> str:
    """Give a key that sorts É with E, and not after Z."""
    return without_accents(word.casefold()).replace("ñ", "n~")


def _count_letters(words: list[str], cells: _Cells) -> int:
    return sum(len(cells[word]) for word in words)


def _is_well_scattered(puzzle: Puzzle) -> bool:
    """Tell whether the message reaches over most rows, with no letter beside or over the next."""
    positions = list(map(puzzle.grid.position, message_cells(puzzle)))
    steps = {(r2 - r1, c2 - c1) for (r1, c1), (r2, c2) in pairwise(positions)}
    rows = positions[-1][0] - positions[0][0] + 1
    return steps.isdisjoint([(0, 1), (1, 0)]) and 3 * rows >= 2 * puzzle.grid.rows

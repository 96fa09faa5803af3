"""The order in which each language's themes come round in its dailies, from `data/rotas.json`.

A rota is frozen: any change would give past days other puzzles. Its groups take turns, and it
leaves out the themes for first readers.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from wordsearch.core.edition import GameKind
from wordsearch.core.package_data import data_values


@dataclass(frozen=True)
class Rota:
    themes: tuple[str, ...]  # their ids
    starts: Mapping[GameKind, int]  # where each of the language's games was on the first day

    def theme_after(self, days: int, game: GameKind) -> str:
        return self.themes[(self.starts[game] + days) % len(self.themes)]


@cache
def rota_of(language: str) -> Rota:
    """Give the rota of one of `catalogue.theme_languages()`."""
    value = data_values("rotas")[language]
    starts = {GameKind(game): start for game, start in value["starts"].items()}
    return Rota(tuple(value["themes"]), starts)


def games_in(language: str) -> tuple[GameKind, ...]:
    """List the games that a language offers. One that has no themes offers none."""
    return tuple(rota_of(language).starts) if language in data_values("rotas") else ()

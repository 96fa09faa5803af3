"""Starts a language's rota: `python -m sitebuild.rotas it`, once its themes are written."""

import json
import sys
import textwrap
from itertools import cycle
from random import Random

from sitebuild.node import ROOT
from wordsearch.catalogue import Catalogue, Readers, built_in_catalogue
from wordsearch.core.edition import GameKind

FILE = ROOT / "wordsearch" / "data" / "rotas.json"
FEWEST_THEMES = 50  # two a day, so that 25 days have none twice


def new_rota(catalogue: Catalogue) -> dict[str, object]:
    """Order the themes so that the groups take turns, and the two games are half a round apart."""
    chance, groups = Random(catalogue.language), []
    for group in catalogue.groups:
        ids = [one.id for one in catalogue.in_group(group) if one.readers is not Readers.FIRST]
        if ids:
            groups.append(chance.sample(ids, len(ids)))
    total = sum(map(len, groups))
    if total < FEWEST_THEMES:
        sys.exit(f"A rota needs {FEWEST_THEMES} themes besides first readers’. There are {total}.")
    first_half = _in_turn(groups, total // 2)
    second_half = _in_turn([*groups[2:], *groups[:2]], total - total // 2)
    starts = {GameKind.CLASSIC: 0, GameKind.EVERY_CELL: len(first_half)}
    return {"starts": starts, "themes": first_half + second_half}


def _in_turn(groups: list[list[str]], count: int) -> list[str]:
    """Take so many themes out of the groups, one from each in turn."""
    turns = (group.pop() for group in cycle(groups) if group)
    return [next(turns) for _ in range(count)]


def _written(language: str, rota: dict[str, object]) -> str:
    ids = textwrap.wrap(json.dumps(rota["themes"])[1:-1], 94, break_on_hyphens=False)
    lines = [f'  "{language}": {{', f'    "starts": {json.dumps(rota["starts"])},']
    return "\n".join(
        [*lines, '    "themes": [', *(f"      {line}" for line in ids), "    ]", "  }"]
    )


def main(languages: list[str]) -> None:
    rotas = json.loads(FILE.read_bytes())
    for language in languages:
        if language in rotas:
            sys.exit(f"{language} has a rota already, and another would change its past dailies.")
        rotas[language] = new_rota(built_in_catalogue(language))
    entries = ",\n".join(_written(language, rota) for language, rota in rotas.items())
    FILE.write_bytes(f"{{\n{entries}\n}}\n".encode())


if __name__ == "__main__":
    main(sys.argv[1:])

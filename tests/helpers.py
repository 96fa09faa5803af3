"""Short ways to build the project's values in tests."""

import json
from pathlib import Path

from wordsearch.content import examples
from wordsearch.core.grid import Grid
from wordsearch.core.jobs import finish
from wordsearch.core.letters import letters_of
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.rules import Direction, Rule
from wordsearch.engine.solver import solve

SEASIDE = (
    "BHAVTOWELE/AALOVEMAES/REVAWLAYDS/CDRAUGEFIL/KDSBUMRFTM/"
    "INUEERCRER/TANHOAEUNE/ESHELLCSUI/LIADAYIHDP/FOTLKSBOAT"
)
SEASIDE_WORDS = (
    *("Beach", "Boat", "Crab", "Dune", "Ice cream", "Kite", "Lifeguard", "Pier"),
    *("Sand", "Sea", "Shell", "Sun hat", "Surf", "Tide", "Towel", "Wave"),
)
# Three cells are walled off, and no quick test shows that 43 a's cannot be traced in the rest.
WALLED = "aacaaaa/acaaaaa/caaaaaa/aaaaaaa/aaaaaaa/aaaaaaa/aaaaaaa"

ROCKS = examples()[0]


def grid_of(text):
    """Rows between slashes; cells between spaces where there are any, with _ for none."""
    rows = [row.split() if " " in row else letters_of(row) for row in text.split("/")]
    return Grid.from_rows([["" if cell == "_" else cell for cell in row] for row in rows])


def puzzle_of(text, words, rule="eight", **more):
    words = words.split() if isinstance(words, str) else words
    return Puzzle(grid_of(text), tuple(words), Rule(rule), **more)


def golden_links():
    """(link, puzzle, view). These links are in print: add to the file, and never change it."""
    for entry in json.loads((Path(__file__).parent / "formats/golden_links.json").read_bytes()):
        fields = entry["puzzle"]
        fields["clues"] = tuple(fields.get("clues", ()))
        fields["directions"] = tuple(Direction[name] for name in fields.get("directions", ()))
        yield entry["link"], puzzle_of(fields.pop("grid"), **fields), entry["view"]


def solved(text, words, rule="eight", spared=()):
    return finish(solve(puzzle_of(text, words, rule, spared=frozenset(spared))))


EVERY_CELL = puzzle_of(
    "ORPLUM/FCHARD/IGPEAR", "orchard plum fig pear", "boggle", every_cell=True, spanning=True
)
# Its first word zigzags, and "Yum" is left over.
WINDING = puzzle_of(
    "OPCYAD/LRUHMR/UMBEET",
    "orchard plum beet",
    "boggle",
    message="Yum",
    every_cell=True,
    spanning=True,
)

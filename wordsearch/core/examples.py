"""Puzzles to try on the Solve page. The first is the one that it opens with."""

from dataclasses import dataclass

from wordsearch.core.rules import Rule


@dataclass(frozen=True)
class Example:
    name: str
    grid: str
    words: str  # none: look for every word of the dictionary
    rule: Rule


ROCKS = Example(
    "Rocks (PUMICE)",
    "TNILFFUT\nELBRAMPL\nUARKOSEA\nMTIELAHS\nCISCORIA\nETININOB\nFELSITEE",
    "shale\nbasalt\nfelsite\nboninite\nlatite\ntuff\nscoria\nmarble\narkose\nflint",
    Rule.EIGHT,
)
OATH = Example("Snakes (oath)", "oaan\netae\nihkr\niflv", "oath\npea\neat\nrain", Rule.SNAKE)
EXAMPLES = (
    ROCKS,
    OATH,
    Example("A typo in the grid", ROCKS.grid.replace("KOS", "KQS"), ROCKS.words, Rule.FOUR),
    Example(
        "A message in doubt",
        "PLANET\nSUNDAY\nCOMETS\nNUSSKY",
        "planet\ncomets\nsun\nsky",
        Rule.FOUR,
    ),
    Example("Boggle, with a Qu tile", "S T E R\nQu I N A\nE L D P\nT A O S", "", Rule.BOGGLE),
)

"""Signs that a grid was read in the wrong language.

A model does not refuse another script: it takes Λ for A and И for N, often with confidence.
"""

from collections import defaultdict
from collections.abc import Sequence

from wordsearch.vision.glyphs import Glyph, distance
from wordsearch.vision.naming import Named
from wordsearch.vision.voting import VotedShape

_FEWEST_FOREIGN_ACCENTS = 2  # one may be a speck
_MOST_STRANGE = 0.13  # of the cells
_ANOTHER_LETTER = 25  # a distance between shapes


def seems_another_language(shapes: Sequence[VotedShape], named: Sequence[Named]) -> bool:
    """Tell whether a grid has accents that its language lacks, or many letters that are strange.

    A shape is strange if it is clean but hard to read, or is read as an unlike, commoner one is.
    """
    if sum(cell.is_foreign for cell in named) >= _FEWEST_FOREIGN_ACCENTS:
        return True
    strange = 0
    by_letter: defaultdict[str, list[list[Glyph]]] = defaultdict(list)
    for voted in shapes:
        clean = {cell: glyph for cell, glyph in voted.glyphs.items() if not glyph.is_marred}
        if not voted.is_sure:
            strange += len(clean)
        elif len(clean) > 1:
            by_letter[named[next(iter(clean))].letter].append(list(clean.values()))
    for groups in by_letter.values():
        usual = max(groups, key=len)[0]
        strange += sum(len(s) for s in groups if distance(usual, s[0]) > _ANOTHER_LETTER)
    return strange > _MOST_STRANGE * len(named)

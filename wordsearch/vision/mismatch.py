"""Signs that a grid was read in the wrong language.

A model does not refuse another script: it takes Λ for A and И for N, often with confidence.
"""

from collections import defaultdict
from collections.abc import Sequence

from wordsearch.vision.glyphs import Glyph, distance
from wordsearch.vision.naming import Named
from wordsearch.vision.voting import Verdict

_FEWEST_FOREIGN_ACCENTS = 2  # one may be a speck
_MOST_STRANGE = 0.13  # of the cells
_ANOTHER_LETTER = 25  # a distance between shapes


def seems_another_language(verdicts: Sequence[Verdict], named: Sequence[Named]) -> bool:
    """Tell whether a grid has accents that its language lacks, or many letters that are strange.

    A shape is strange if it is clean but hard to read, or is read as an unlike, commoner one is.
    """
    if sum(cell.is_foreign for cell in named) >= _FEWEST_FOREIGN_ACCENTS:
        return True
    strange = 0
    shapes_of: defaultdict[str, list[list[Glyph]]] = defaultdict(list)
    for verdict in verdicts:
        clean = {cell: glyph for cell, glyph in verdict.glyphs.items() if not glyph.is_marred}
        if not verdict.is_sure:
            strange += len(clean)
        elif len(clean) > 1:
            shapes_of[named[next(iter(clean))].letter].append(list(clean.values()))
    for shapes in shapes_of.values():
        usual = max(shapes, key=len)[0]
        strange += sum(len(s) for s in shapes if distance(usual, s[0]) > _ANOTHER_LETTER)
    return strange > _MOST_STRANGE * len(named)

"""Guessing the words of an every-cell board from a dictionary. `search.py` is the way in.

Every reading of some cells has a *cost*: minus the natural logarithm of its chance. The likeliest
cover is the cheapest. `costs.py` has the whole model, and the other modules only search:

1. `tracing.py` finds every path that spells a word of the `lexicon.py`, to which the
   `glossary.py` adds names and compounds.
2. `kept.py` places the words that the user is sure of.
3. `candidates.py` gives each path its cost, and `phrases.py` joins some of them.
4. `prices.py` estimates what each cell costs to cover, so that half-made covers can be compared.
5. `beam.py` fills the board from the top, and may leave `gaps.py` where no word is likely.
6. `theme.py` favours the words that go with that first cover, and the beam runs again.
"""

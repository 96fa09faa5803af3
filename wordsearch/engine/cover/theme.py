"""The words of a puzzle belong together, so a first guess tells which others are likely.

If the rest of the board has *tulips* and *daisies*, then *roses* is likelier than *sores*.
"""

from collections.abc import Sequence
from math import log

from wordsearch.core.jobs import Job, batches
from wordsearch.engine.cover import costs
from wordsearch.engine.cover.candidates import SPANNING, Candidate
from wordsearch.engine.cover.glossary import Kind, topic_size
from wordsearch.engine.cover.lexicon import Lexicon


class Theme:
    def __init__(self, pieces: Sequence[Candidate], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._pieces = [(one.spots, self._topics(one), self._kind(one)) for one in pieces]

    def applied(self, candidates: Sequence[Candidate]) -> Job[list[Candidate]]:
        """Return the candidates, each cheaper or dearer by how well it fits."""
        judged = []
        for done, batch in batches(candidates, 200):
            yield done
            judged += [one._replace(cost=one.cost + self._cost(one)) for one in batch]
        return judged

    def _cost(self, one: Candidate) -> float:
        """Judge a candidate by the pieces that it could share the board with."""
        others = [piece for piece in self._pieces if not piece[0] & one.spots]
        if not others:
            return 0
        topics = self._topics(one)
        kinship = sum(
            costs.SHARED_TOPIC / topic_size(topic) ** costs.TOPIC_FADING
            for _, its_topics, _ in others
            for topic in sorted(topics & its_topics)
        )
        cost = -costs.MEANING * log(costs.UNRELATED + kinship / len(others))
        if kind := self._kind(one):
            kinds = [its_kind for _, _, its_kind in others if its_kind]
            alike = kinds.count(kind) / costs.USUAL_SHARE[kind]
            cost -= log((alike + costs.MIXED_KINDS) / (len(kinds) + costs.MIXED_KINDS))
        return costs.rounded(cost)

    def _topics(self, one: Candidate) -> frozenset[str]:
        return frozenset().union(*(self._lexicon.topics(key) for key in one.keys))

    def _kind(self, one: Candidate) -> Kind | None:
        """Return None for a phrase, an unknown word, or the spanning word, which stands apart."""
        if len(one.keys) != 1 or one.keys[0] not in self._lexicon.band_of or one.roles & SPANNING:
            return None
        kind = self._lexicon.entry(one.keys[0]).kind
        return Kind.NOUN if kind is Kind.THING else kind

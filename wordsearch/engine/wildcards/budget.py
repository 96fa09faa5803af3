"""How much work a search with question marks may do, in steps of about a microsecond."""

from wordsearch.core.limits import MAX_WILDCARD_STEPS
from wordsearch.engine.refusals import TooManyWildcardMatches

_STEPS_A_PAUSE = 2_000


class Budget:
    def __init__(self) -> None:
        self.spent = 0
        self._next_pause = _STEPS_A_PAUSE

    def spend(self, steps: int) -> bool:
        """Count some steps, and tell whether it is time to yield. Past the limit, refuse."""
        self.spent += steps
        if self.spent < self._next_pause:
            return False
        if self.spent > MAX_WILDCARD_STEPS:
            raise TooManyWildcardMatches
        self._next_pause = self.spent + _STEPS_A_PAUSE
        return True

"""Hint in Every cell: extras pay for it, unless the player is stuck or the game has none."""

import math
from dataclasses import replace

from wordsearch.app.markup import Node, classes, el, remembered
from wordsearch.app.page import Step
from wordsearch.app.pages.play.sitting.moves import moved
from wordsearch.app.pages.play.state import Sitting
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.play.earning import extras_to_next_hint, hints_in_hand
from wordsearch.play.game import Game, Grade
from wordsearch.play.terms import Terms
from wordsearch.render.game import clock, hint_text

_PIPS_OF_A_WAIT = 3


def earned_hint(sitting: Sitting, terms: Terms) -> Step[Sitting]:
    """Give the next hint, or say how to come by one."""
    game, move = sitting.game, sitting.game.next_hint()
    if move.hint is Grade.REVEAL:  # the order of its cells is on show, which leaves nothing to give
        return Step(replace(sitting, feedback=hint_text(game, move.word)))
    if not hints_in_hand(game):
        if wait := _wait_for_free_hint(sitting, terms):
            return Step(replace(sitting, feedback=_how_to_earn(game, terms, wait)))
        game = replace(game, free_hints=game.free_hints + 1)
    game = game.after(move)
    return moved(replace(sitting, feedback=hint_text(game, move.word)), game)


def has_free_hint(sitting: Sitting, terms: Terms) -> bool:
    return not hints_in_hand(sitting.game) and not _wait_for_free_hint(sitting, terms)


def _wait_for_free_hint(sitting: Sitting, terms: Terms) -> int:
    """Return the seconds to wait: none if extras cannot be judged, and so cannot be earned."""
    if sitting.lacks_dictionary:
        return 0
    stuck_for = sitting.seconds - sitting.game.last_move_at
    return max(math.ceil(terms.patience - stuck_for), 0)


def _how_to_earn(game: Game, terms: Terms, wait: int) -> str:
    if not terms.has_extras:
        return gettext("Keep looking. The next hint comes in {time}.", time=clock(wait))
    return ngettext(
        "Find {count} more word of {least}+ letters for a hint, or wait {time} for a free one.",
        "Find {count} more words of {least}+ letters for a hint, or wait {time} for a free one.",
        extras_to_next_hint(game),
        least=terms.shortest_extra,
        time=clock(wait),
    )


def hint_meter(sitting: Sitting, terms: Terms) -> Node:
    """Draw the hints in hand or, with none, the way to the next. The panel says it in words."""
    game = sitting.game
    ready = hints_in_hand(game) or int(has_free_hint(sitting, terms))
    if not terms.has_extras:
        waited = terms.patience - _wait_for_free_hint(sitting, terms)
        return _meter(ready, (_PIPS_OF_A_WAIT + 1) * waited // terms.patience, _PIPS_OF_A_WAIT)
    return _meter(ready, terms.hint_price - extras_to_next_hint(game), terms.hint_price)


@remembered
def _meter(ready: int, earned: int, price: int) -> Node:
    pips = [el("i", class_=classes(lit=pip < earned)) for pip in range(price)]
    return el("span", el("b", str(ready)) if ready else pips, id="hint-meter", aria_hidden="true")

"""The hints of Every cell, which extras earn."""

from wordsearch.play.game import Game


def hints_in_hand(game: Game) -> int:
    return max(_credit(game), 0) // _price(game) if _price(game) else 0


def extras_to_next_hint(game: Game) -> int:
    return (hints_in_hand(game) + 1) * _price(game) - _credit(game)


def _credit(game: Game) -> int:
    """Count the extras not yet spent. Two tabs may spend the same ones, and so run up a debt."""
    return len(game.extras.words) - (game.hints_used - game.free_hints) * _price(game)


def _price(game: Game) -> int:
    assert game.terms
    return game.terms.hint_price

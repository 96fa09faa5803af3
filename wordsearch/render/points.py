"""A score with its unit, as both a game and a solution give it."""

from wordsearch.core.sentences import ngettext


def in_points(count: int) -> str:
    """Give a Boggle score with its unit."""
    return ngettext("{count:,} point", "{count:,} points", count)

"""A game: what may be marked, and what has been."""

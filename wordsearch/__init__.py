"""Solve, make, play and understand word searches."""

from wordsearch.api import WordSearch, find_paths, find_words

__all__ = ["WordSearch", "find_paths", "find_words"]

"""Typos that would explain a missing word: where they could be, and how likely each is."""

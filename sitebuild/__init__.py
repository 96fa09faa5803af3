"""Builds the static site into wordsearch/site, which the wheel carries."""

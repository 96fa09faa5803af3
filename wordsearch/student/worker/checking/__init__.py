"""A solution compared with our engine: `check.py` is the way in."""

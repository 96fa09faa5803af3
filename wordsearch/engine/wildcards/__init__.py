"""Searching with question marks. `core/wildcards.py` has the terms."""

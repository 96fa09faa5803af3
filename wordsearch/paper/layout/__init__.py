"""Puzzles in, drawings out. Lengths are in millimetres, and type sizes in points."""

"""Solve: a grid and words in, marks and a message out."""

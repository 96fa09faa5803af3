"""Puzzles to and from text."""

"""The values that every other layer shares: letters, grids, rules and puzzles."""

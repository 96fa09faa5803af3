"""Making puzzles. Work is budgeted in steps, never by the clock, so a seed is repeatable."""

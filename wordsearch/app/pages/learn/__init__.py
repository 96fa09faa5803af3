"""Learn: our own searches, shown a step at a time."""

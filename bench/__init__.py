"""Measurements in real Chromium. docs/benchmarks.md has the figures and the method."""

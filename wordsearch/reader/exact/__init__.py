"""Texts that leave nothing to guess: our own files, JSON and program code."""

"""The layouts that a word list may have: proposed for a sample, scored and applied."""

"""Text as people type and save it, read as a puzzle, a word list or a book."""

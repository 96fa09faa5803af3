"""What `import wordsearch` offers. The command calls the same functions."""

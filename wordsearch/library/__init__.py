"""What `import wordsearch` offers, and what the command is a front on."""

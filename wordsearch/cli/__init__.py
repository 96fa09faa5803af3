"""The wordsearch command."""

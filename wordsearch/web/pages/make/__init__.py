"""Make: words in, a checked puzzle out."""

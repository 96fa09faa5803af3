"""The ways in which a text may be cut into the lists of a book: proposed and scored."""

"""Picture themes, and the lists of words and clues that are made from them."""

"""Keeps a right-to-left word from disturbing a remark in another language."""

from wordsearch.core.letters import is_right_to_left


def in_one_piece(word: str) -> str:
    """Fence off an Arabic or Hebrew word, which would draw in the "! 3" of "Found …! 3 to go."."""
    if not is_right_to_left(word):
        return word
    return f"\N{RIGHT-TO-LEFT ISOLATE}{word}\N{POP DIRECTIONAL ISOLATE}"

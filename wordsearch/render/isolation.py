"""Keeps text of one direction from disturbing the text around it.

`core/sentences.py` does the same for every field of a right-to-left sentence.
"""

from wordsearch.core.letters import is_right_to_left


def in_one_piece(word: str) -> str:
    """Fence off an Arabic or Hebrew word, which would draw in the "! 3" of "Found …! 3 to go."."""
    if not is_right_to_left(word):
        return word
    return f"\N{RIGHT-TO-LEFT ISOLATE}{word}\N{POP DIRECTIONAL ISOLATE}"


def left_to_right(text: str) -> str:
    """Fence off text that must run from the left, whatever stands before it."""
    return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"

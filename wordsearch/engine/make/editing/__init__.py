"""Editing a puzzle by hand, without breaking the maker's guarantees.

Each edit is a job that takes a puzzle with `answers` and a `recipe`, and returns another. `adopt`
gives those to a puzzle that lacks them. An edit that would break a guarantee raises `EditRefused`.
"""

from wordsearch.engine.make.editing.adoption import Adoption, adopt, without_idle_settings
from wordsearch.engine.make.editing.edits import move_word, retype_filler
from wordsearch.engine.make.editing.paths import (
    filler_cells,
    path_from,
    shifted_path,
    turned_path,
    words_at,
)
from wordsearch.engine.make.editing.refusals import EditRefused
from wordsearch.engine.make.editing.rewording import asks_for_same_board, with_words

__all__ = [
    "Adoption",
    "EditRefused",
    "adopt",
    "asks_for_same_board",
    "filler_cells",
    "move_word",
    "path_from",
    "retype_filler",
    "shifted_path",
    "turned_path",
    "with_words",
    "without_idle_settings",
    "words_at",
]

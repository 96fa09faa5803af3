"""Solve, make, play and understand word searches."""

TYPE_CHECKING = False  # importing `typing` would lengthen the time that Ctrl+C is not caught
if TYPE_CHECKING:
    from wordsearch.api import WordSearch, find_paths, find_words

__all__ = ["WordSearch", "find_paths", "find_words"]


def __getattr__(name: str) -> object:
    """The library loads on first use, so that the command is running before anything slow is."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from wordsearch import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]

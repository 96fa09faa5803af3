"""The site that the package carries, and the word lists in it."""

from pathlib import Path

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext


def built_site() -> Path:
    """Return the folder in which the package carries the site."""
    site = Path(__file__).parent.parent / "site"
    if not (site / "index.html").exists():
        raise InputError(gettext("This checkout has not been built. Run `make site` in it."))
    return site


def offensive_words() -> str:
    return (built_site() / "data" / "offensive.txt").read_text("utf-8")


def english_words() -> str:
    return (built_site() / "data" / "english.txt").read_text("utf-8")

"""The site that the package carries, and the word lists in it."""

from pathlib import Path

from wordsearch.core.dictionary import Dictionary, read_english
from wordsearch.core.errors import InputError
from wordsearch.core.languages import languages
from wordsearch.core.sentences import gettext, has_translations
from wordsearch.core.translations import add_compiled, translations_path

PREVIEW_PICTURE = "static/preview.png"  # what other sites and apps show beside a link to this one


def built_site(holding: str = "index.html") -> Path:
    """Return the folder in which the package carries the site, if the build has left this file."""
    site = Path(__file__).parent.parent / "site"
    if not (site / holding).exists():
        raise InputError(gettext("This checkout has not been built. Run `make site` in it."))
    return site


def load_translations(language: str) -> None:
    """Add a language's sentences, if it has any. A page calls the one in `app.fetching`."""
    if language in languages() and not has_translations(language):
        file = built_site() / translations_path(language)
        if file.exists():
            add_compiled(language, file.read_bytes())


def offensive_words() -> str:
    return (built_site() / "data" / "offensive.txt").read_text("utf-8")


def english_glossary() -> str:
    return (built_site() / "data" / "glossary.txt").read_text("utf-8")


def english_dictionary() -> Dictionary:
    return read_english((built_site() / "data" / "english.txt").read_text("utf-8"))

"""Themes, the English dictionary and translations, which a page fetches on first use."""

from functools import lru_cache

from wordsearch.app.page import OFFENSIVE_WORDS, Host
from wordsearch.catalogue import Catalogue, read_catalogue, site_folder, theme_language
from wordsearch.core.archives import SHARED
from wordsearch.core.dictionary import Dictionary, read_english
from wordsearch.core.edition import GameKind, has_dictionary
from wordsearch.core.errors import InputError
from wordsearch.core.languages import languages
from wordsearch.core.sentences import has_translations
from wordsearch.core.translations import TRANSLATED_LANGUAGES, add_compiled, translations_path

_IDLE = 0.5  # seconds, in which the page is drawn and a quick player has gone

_read_catalogue = lru_cache(maxsize=2)(read_catalogue)  # the interface's, and one that is chosen
_read_english = lru_cache(maxsize=1)(read_english)


async def load_catalogue(host: Host, language: str) -> Catalogue:
    """Fetch a language's themes or, if it has none, the English ones."""
    language = theme_language(language)
    return _read_catalogue(await host.fetch_text(f"{site_folder(language)}/themes.json"), language)


async def load_english(host: Host) -> Dictionary:
    return _read_english(await host.fetch_text("data/english.txt"))


async def load_translations(host: Host, language: str) -> None:
    """Add a language's sentences, if it has any, so that a sheet can be worded in it."""
    if has_translations(language) or language not in languages():
        return
    if language in (await host.fetch_text(TRANSLATED_LANGUAGES)).split():
        add_compiled(language, await host.fetch_bytes(translations_path(language)))


async def get_ready(host: Host, language: str) -> None:
    """Fetch and import all that a new game needs, so that it starts at once, and offline too."""
    await host.sleep(_IDLE)
    try:
        neediest = GameKind.FIND_ALL if has_dictionary(language) else GameKind.CLASSIC
        await load_materials(host, neediest, language)
    except InputError:
        return  # a game that needs them tries again, and says what is wrong


async def load_materials(
    host: Host, game: GameKind, language: str
) -> tuple[Catalogue, str, Dictionary | None]:
    """Fetch the makers, and give their themes, offensive words and perhaps English."""
    await host.load_archive(SHARED)
    from wordsearch.editions.making import needs_dictionary

    await host.pause()  # that import is a long step
    catalogue = await load_catalogue(host, language)
    offensive = await host.fetch_text(OFFENSIVE_WORDS)
    return catalogue, offensive, await load_english(host) if needs_dictionary(game) else None

"""Python takes up the language in which static/language.js has put the page."""

from wordsearch.core.sentences import ENGLISH, use_language
from wordsearch.core.translations import add_compiled, translations_path
from wordsearch.web.dom import document
from wordsearch.web.site_files import site_bytes


async def use_page_language() -> None:
    language = document.documentElement.lang
    if language != ENGLISH:
        add_compiled(language, await site_bytes(translations_path(language)))
        use_language(language)

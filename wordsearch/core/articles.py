"""The article before a noun, as in "der Hund" or "l'eau", which a grid may do without."""

import re
from functools import cache

from wordsearch.core.languages import languages
from wordsearch.core.letters import composed, fold

_APOSTROPHE = "['’ʼ´`]"
_AFTER_AN_ARTICLE = re.compile(rf"[^\S\n]|{_APOSTROPHE}")


def may_have_article(text: str) -> bool:
    """Tell whether any line of a text has two parts. A long list takes no time."""
    return _AFTER_AN_ARTICLE.search(text) is not None


def without_article(word: str, language: str = "") -> str:
    """Drop an article of any language, unless it is another word in the one that is given.

    Two may stand together, as in "el/la artista". A noun of one letter keeps its article.
    """
    if not may_have_article(word):
        return word
    whole = composed(word)
    article = _pattern(language).match(whole)
    noun = whole[article.end() :] if article else ""
    return noun if len(fold(noun)) > 1 else word


@cache
def _pattern(language: str) -> re.Pattern[str]:
    known = languages()
    articles = {article for one in known.values() for article in one.articles.split(", ")} - {""}
    if language in known:
        articles -= set(known[language].not_articles.split(", "))
    longest_first = sorted(articles, key=lambda article: (-len(article), article))
    any_one = "|".join(map(re.escape, longest_first)).replace("'", _APOSTROPHE)
    return re.compile(
        rf"\s*+(?:(?:{any_one}) ?/ ?){{0,2}}(?:{any_one})(?:(?<={_APOSTROPHE})|\s)\s*+",
        re.IGNORECASE,
    )

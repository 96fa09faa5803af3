"""Finds themes by what a person types. The themes of one search are all in one language."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from enum import IntEnum

from wordsearch.catalogue import Theme, for_whom
from wordsearch.core.search_words import (
    beginnings_of,
    forms_of,
    search_words,
    searchable,
    words_in,
)

_LONGEST_QUERY = 100  # characters that are compared for spelling, which is slow
_ALIKE_IN_SPELLING = 0.8
_LIKENESS_OF_A_PART = 0.15  # so low that any whole word beats it: ANT is not ANTARCTIC
_SHORTEST_END = 4  # letters of a word that is sought at the end of a compound


class _Worth(IntEnum):
    """What a word of a query counts for, by where a theme has it."""

    WORD = 2
    READERS = 4
    KEYWORD = 6
    GROUP = 8
    NAME = 10


def search(themes: Sequence[Theme], query: str) -> list[Theme]:
    """List the themes that match every word of a query, the best first."""
    if not (themes and query.strip()):
        return list(themes)
    terms = _terms(query, themes[0].language)
    matches = [one for one in themes if terms and all(_score(one, term) for term in terms)]
    return sorted(matches, key=lambda theme: -_total(theme, terms) - _phrase_bonus(theme, terms))


def nearest(themes: Sequence[Theme], query: str) -> list[Theme]:
    """List what a search finds or else, with its spelling mended, what has the most of it."""
    if (found := search(themes, query)) or not themes:
        return found
    language = themes[0].language
    subjects = sorted({word for theme in themes for word in words_in(_subject(theme), language)})
    terms = [_mended(term, themes, subjects) for term in _terms(query[:_LONGEST_QUERY], language)]
    counts = [sum(_score(theme, term) >= _Worth.WORD for term in terms) for theme in themes]
    most = max([1, *counts])
    best = [theme for theme, count in zip(themes, counts, strict=True) if count == most]
    return sorted(best, key=lambda theme: -_total(theme, terms))


def matching_words(theme: Theme, query: str) -> list[str]:
    """List the words for which a search finds a theme, where nothing else about it tells."""
    words, language = (theme.spanning, *theme.words), theme.language
    best = (
        max(words, key=lambda word: _likeness(word, term, language))
        for term in _terms(query, language)
        if 0 < _score(theme, term) == _Worth.WORD * _likeness(" ".join(words), term, language)
    )
    return list(dict.fromkeys(best))


def _terms(query: str, language: str) -> list[str]:
    typed, empty = words_in(query, language), searchable(search_words(language).empty, language)
    return [word for word in typed if f" {word} " not in empty] or typed


def _mended(term: str, themes: Sequence[Theme], subjects: list[str]) -> str:
    if any(_score(theme, term) for theme in themes):
        return term
    return next(iter(get_close_matches(term, subjects, 1, _ALIKE_IN_SPELLING)), term)


def _total(theme: Theme, terms: list[str]) -> float:
    return sum(_score(theme, term) for term in terms)


def _score(theme: Theme, term: str) -> float:
    """Say how well a theme matches one word of a query. 0 is not at all."""
    return max(worth * _likeness(text, term, theme.language) for worth, text in _texts(theme))


def _phrase_bonus(theme: Theme, terms: list[str]) -> int:
    """Favour a theme whose name, group or keyword is the whole query and no more."""

    def is_query(phrase: str) -> bool:
        matched = sum(_likeness(phrase, term, theme.language) for term in terms)
        return matched == len(terms) == len(_terms(phrase, theme.language))

    phrases = dict.fromkeys(theme.keywords, _Worth.KEYWORD)
    phrases |= {theme.group: _Worth.GROUP, theme.name: _Worth.NAME}
    worths = (worth for phrase, worth in phrases.items() if is_query(phrase))
    return len(terms) * max(worths, default=0)


def _subject(theme: Theme) -> str:
    return " ".join([theme.name, theme.group, *theme.keywords])


def _texts(theme: Theme) -> Iterator[tuple[_Worth, str]]:
    readers = search_words(theme.language).readers.get(theme.readers, "")
    yield _Worth.NAME, theme.name
    yield _Worth.GROUP, theme.group
    yield _Worth.KEYWORD, " ".join(theme.keywords)
    yield _Worth.READERS, f"{for_whom(theme.readers)} {readers}"
    yield _Worth.WORD, " ".join([theme.spanning, *theme.words])


def _likeness(text: str, term: str, language: str) -> float:
    """Give 1 if a text has a form of this word, less if it is part of a word, and otherwise 0."""
    words, forms = searchable(text, language), forms_of(term, language)
    if not forms.isdisjoint(words.split()):
        return 1
    parts = [f" {beginning}" for beginning in beginnings_of(term, language)]
    if search_words(language).compounds and len(term) >= _SHORTEST_END:
        parts += [f"{form} " for form in forms if len(form) >= _SHORTEST_END]
    return _LIKENESS_OF_A_PART if any(part in words for part in parts) else 0

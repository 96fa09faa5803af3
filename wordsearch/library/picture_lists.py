"""The picture themes, as lists to make puzzles of."""

from wordsearch.core.built_site import built_site, load_translations
from wordsearch.core.sentences import ENGLISH, gettext
from wordsearch.library import checks
from wordsearch.library.checked_options import Given, checked_language, says_how_words_run
from wordsearch.library.naming import as_typed, named
from wordsearch.library.reading_options import refuse_reading_options
from wordsearch.library.refusals import OptionError, OptionTypeError
from wordsearch.pictures.lists import (
    USUAL_COUNT,
    ClueStyle,
    Vocabulary,
    read_vocabulary,
    title_of,
    vocabulary_path,
    words_by_theme,
)
from wordsearch.reader.opened import WordList


def picture_themes(language: str | None = None) -> dict[str, dict[str, str]]:
    """Return the picture themes that a language has, by id, each with its pictures by word.

    language: a code such as "de"; the default is English
    """
    code = checked_language(language) or ENGLISH
    return {
        theme: {each.word: each.picture for each in words}
        for theme, words in words_by_theme(_vocabulary(code)).items()
    }


def with_picture_defaults(words: object, given: Given) -> Given:
    """Check that the options for pictures go together, and add what they imply."""
    if "pictures" not in given:
        for option in ("clues", "clue_language"):
            if option in given:
                raise OptionTypeError(_needs(named(option), named("pictures")), option)
        return given
    if words is not None or "theme" in given:
        sentence = gettext("Give words or {option}, not both.", option=named("pictures"))
        raise OptionTypeError(sentence, "pictures")
    refuse_reading_options(given)
    is_translated = bool(given.get("clue_language"))
    usual = ClueStyle.PICTURE_AND_TRANSLATION if is_translated else ClueStyle.PICTURE
    style = ClueStyle(given.get("clues", usual))
    if style.is_translated and not is_translated:
        raise OptionTypeError(_needs(as_typed(clues=style.value), named("clue_language")), "clues")
    if is_translated and not style.is_translated:
        sentence = _needs(named("clue_language"), as_typed(clues=usual.value))
        raise OptionTypeError(sentence, "clue_language")
    language = given.get("language") or ENGLISH
    if given.get("clue_language") == language:
        sentence = gettext(
            "The words are in that language too, so each clue would be its own answer. "
            "Choose another, or change {option}.",
            option=named("language"),
        )
        raise checks.refusal("clue_language", sentence)
    level = {} if says_how_words_run(given) else {"level": "easy"}
    return given | level | {"clues": style, "language": language}


def list_of_pictures(given: Given) -> WordList:
    """Give a theme's first words or, for a maker that chooses among them, all."""
    language, style = given["language"], given["clues"]
    translated = _vocabulary(given["clue_language"]) if style.is_translated else None
    hidden = _vocabulary(language)
    theme = checks.one_of(hidden)("pictures", given["pictures"].strip().lower())
    themes = words_by_theme(hidden, translated)
    if theme not in themes:
        sentence = gettext("This theme has too few words in the language that you chose.")
        raise OptionError(checks.about(named("pictures"), sentence), "pictures", themes)
    words = themes[theme][: None if "pick" in given or given.get("every_cell") else USUAL_COUNT]
    load_translations(language)
    return WordList(
        tuple(each.word for each in words),
        tuple(each.clue(style) for each in words),
        title=title_of(theme, language),
    )


def _needs(option: str, other: str) -> str:
    return gettext("{option} needs {other}.", option=option, other=other)


def _vocabulary(language: str) -> Vocabulary:
    path = vocabulary_path(language)
    return read_vocabulary((built_site(holding=path) / path).read_text("utf-8"))

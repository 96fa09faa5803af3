"""A picture theme as a list: its words in one language, and clues that may be in another."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from wordsearch.core.languages import languages
from wordsearch.core.letters import fold
from wordsearch.core.sentences import speaking
from wordsearch.pictures.themes import theme_names

Vocabulary = Mapping[str, Mapping[str, str]]  # one language's words, by theme and by picture

USUAL_COUNT = 12
FEWEST_WORDS = 8  # that a theme needs in a language, or in both of two, to be offered


class ClueStyle(StrEnum):
    """What the list shows of each hidden word."""

    PICTURE = "picture"
    PICTURE_AND_WORD = "picture-and-word"
    PICTURE_AND_TRANSLATION = "picture-and-translation"
    TRANSLATION = "translation"

    @property
    def is_translated(self) -> bool:
        return self in (ClueStyle.PICTURE_AND_TRANSLATION, ClueStyle.TRANSLATION)


@dataclass(frozen=True)
class PictureWord:
    picture: str
    word: str
    translation: str = ""

    def clue(self, style: ClueStyle) -> str:
        match style:
            case ClueStyle.PICTURE:
                return self.picture
            case ClueStyle.PICTURE_AND_WORD:
                return f"{self.picture} {self.word}"
            case ClueStyle.PICTURE_AND_TRANSLATION:
                return f"{self.picture} {self.translation}"
            case ClueStyle.TRANSLATION:
                return self.translation


def vocabulary_path(language: str) -> str:
    """Return where a language's words lie in the site."""
    return f"data/pictures/{languages()[language].code}.json"


def read_vocabulary(text: str) -> Vocabulary:
    vocabulary: Vocabulary = json.loads(text)
    return vocabulary


def words_by_theme(
    hidden: Vocabulary, translated: Vocabulary | None = None
) -> dict[str, list[PictureWord]]:
    """Give the themes that have enough words, each with its easiest first."""
    themes = {theme: _words(theme, hidden, translated) for theme in hidden}
    return {theme: words for theme, words in themes.items() if len(words) >= FEWEST_WORDS}


def _words(theme: str, hidden: Vocabulary, translated: Vocabulary | None) -> list[PictureWord]:
    if translated is None:
        return _nested_last([PictureWord(picture, word) for picture, word in hidden[theme].items()])
    translations = translated.get(theme, {})
    words = [
        PictureWord(picture, word, translations[picture])
        for picture, word in hidden[theme].items()
        if picture in translations
    ]
    # A word that is the same in both languages teaches nothing, so it is the last to be used.
    return sorted(_nested_last(words), key=lambda each: fold(each.word) == fold(each.translation))


def _nested_last(words: list[PictureWord]) -> list[PictureWord]:
    """Put off a word that holds an earlier one or lies in it: a child would ring PEN in PENCIL."""
    keys = [fold(each.word) for each in words]
    nested = [
        each
        for at, each in enumerate(words)
        if any(keys[at] in earlier or earlier in keys[at] for earlier in keys[:at])
    ]
    return sorted(words, key=nested.__contains__)


def title_of(theme: str, language: str) -> str:
    """Name a theme in a puzzle's language, if that language's sentences have been added."""
    with speaking(language):
        return theme_names()[theme]

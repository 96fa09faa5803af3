"""The choices in the dialog of picture themes, and the words that have been fetched for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordsearch.core.sentences import ENGLISH, current_language
from wordsearch.pictures.lists import (
    USUAL_COUNT,
    ClueStyle,
    PictureWord,
    Vocabulary,
    words_by_theme,
)

_MOST_LEARNT = "es"  # by speakers of English


@dataclass(frozen=True)
class PictureDialog:
    # Escape closes the dialog without telling the page, which then draws it unseen.
    is_wanted: bool = False
    language: str = ""  # of the hidden words
    chosen_clue_language: str = ""
    style: ClueStyle = ClueStyle.PICTURE
    count: int = USUAL_COUNT
    vocabularies: Mapping[str, Vocabulary] = field(default_factory=dict)
    titled_in: str = ""  # the language whose sentences were last fetched, for the puzzle's title
    failure: str = ""  # why something could not be fetched
    attempt: int = 0  # a task that has failed runs again only if this has changed

    @property
    def clue_language(self) -> str:
        """Give the language of translations: the user's own, until they choose another."""
        likeliest = (self.chosen_clue_language, current_language(), ENGLISH, _MOST_LEARNT)
        return next(code for code in likeliest if code not in ("", self.language))

    @property
    def themes(self) -> dict[str, list[PictureWord]] | None:
        """Give the themes to offer, once their words have come."""
        needed = [self.language, *([self.clue_language] if self.style.is_translated else [])]
        if self.titled_in != self.language or not self.vocabularies.keys() >= set(needed):
            return None
        return words_by_theme(*(self.vocabularies[language] for language in needed))

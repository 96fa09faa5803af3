"""Why a photo could not be read."""

from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS
from wordsearch.core.sentences import gettext


class NoGridInPhoto(InputError):
    """The photo shows neither a grid of letters nor a list of words."""

    def __str__(self) -> str:
        return gettext(
            "No grid of letters was found in this picture. Check the language, crop it to the "
            "grid, or take it again from straight above in good light."
        )


class LanguageNotReadable(InputError):
    """The recogniser has no model for the puzzle's language."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __str__(self) -> str:
        # Translators: The field is a language's name in that language, such as Deutsch.
        return gettext(
            "Pictures cannot be read in this language: {language}. Type the puzzle or, if it is in "
            "another language, choose that one below.",
            language=self.name,
        )


class NoWordsInPhoto(InputError):
    """The photo was given as a list, but no word in it is legible."""

    def __str__(self) -> str:
        return gettext("No words could be read in that picture. It must be upright and sharp.")


class PhotoFileTooLarge(InputError):
    def __str__(self) -> str:
        return gettext(
            "The picture is larger than {megabytes} MB, which is the limit.",
            megabytes=MAX_PHOTO_BYTES >> 20,
        )


class TooManyPixels(InputError):
    def __str__(self) -> str:
        return gettext(
            "The picture is over the limit of {megapixels} megapixels.",
            megapixels=MAX_PHOTO_PIXELS // 10**6,
        )


class NotAPhoto(InputError):
    """The browser cannot decode the file."""

    def __str__(self) -> str:
        return gettext("This browser cannot open that file as a picture. Use JPEG, PNG or WebP.")


class RecogniserFailed(InputError):
    """The recogniser's files came, but it did not start."""

    def __str__(self) -> str:
        return gettext("The picture reader could not start. Reload, and try again.")

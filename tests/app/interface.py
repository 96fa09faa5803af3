"""An interface that is in another language, though its sentences stay English for tests to read."""

from contextlib import contextmanager
from gettext import NullTranslations
from unittest.mock import patch

from wordsearch.core import sentences


@contextmanager
def interface_in(language):
    with (
        patch.dict(sentences._translations, {language: NullTranslations()}),
        patch.object(sentences, "_language", language),
    ):
        yield

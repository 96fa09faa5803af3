"""The arrow keys on a page that may be mirrored."""

from wordsearch.app.events import Key
from wordsearch.core.languages import languages
from wordsearch.core.letters import is_right_to_left
from wordsearch.core.sentences import current_language

_MIRRORED = {"ArrowLeft": "ArrowRight", "ArrowRight": "ArrowLeft"}


def unmirrored(key: Key) -> str:
    """Name a key as if the page ran from left to right, so that ArrowRight always goes onwards."""
    language = languages().get(current_language())
    is_mirrored = language and is_right_to_left(language.name)
    return _MIRRORED.get(key.name, key.name) if is_mirrored else key.name

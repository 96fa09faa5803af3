"""The table by which the reader knows our own sheets in each language, without its sentences."""

import json

from sitebuild.translations import compiled_file, translated_languages
from wordsearch.core.sentences import ENGLISH
from wordsearch.core.translations import add_compiled
from wordsearch.paper.page_setup import PageSetup

_NOT_READ = ("title", "contents", "how_to_play", "articles", "spelling")


def sheet_labels() -> bytes:
    """Return the table as JSON. It is made from the compiled sentences, as the sheets are."""
    for language in translated_languages():
        add_compiled(language, compiled_file(language))
    table = {language: _labels_in(language) for language in (ENGLISH, *translated_languages())}
    return json.dumps(table, ensure_ascii=False, separators=(",", ":")).encode()


def _labels_in(language: str) -> dict[str, str]:
    labels = PageSetup(worded_in=language).usual_labels
    return {name: label for name, label in labels.items() if name not in _NOT_READ}

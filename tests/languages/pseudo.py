"""A made-up language in which any text that was not translated, or does not fit, stands out.

Every vowel has an accent, and sentences are about a third longer than the English.
"""

import re

from sitebuild.index_page import write_index
from sitebuild.sentences import english_sentences
from sitebuild.translations import compiled, updated
from wordsearch.core.translations import translations_path

# It takes the place of Russian, so that themes and examples have no plain vowels either.
CODE = "ru"
_ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_FIELD = re.compile(r"(\{[^}]*\})")


def pseudo(text):
    parts = _FIELD.split(text)
    parts[::2] = [re.sub("([aeiou])", r"\1\1", part).translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


def pseudo_translations():
    translations = updated(CODE, english_sentences())
    for message in list(translations)[1:]:
        message.flags.discard("fuzzy")
        if message.pluralizable:
            message.string = (pseudo(message.id[1]),) * translations.num_plurals
        else:
            message.string = pseudo(message.id)
    return translations


def put_into_site(folder, translations):
    (folder / translations_path(CODE)).write_bytes(compiled(translations))
    write_index(folder)

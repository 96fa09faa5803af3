"""Prints what the pages show outside brackets, under a catalogue that brackets every sentence."""

import re
from gettext import NullTranslations
from importlib import import_module

from wordsearch.app.markup import walk
from wordsearch.app.shell import frame_parts
from wordsearch.core.languages import languages
from wordsearch.core.sentences import add_translations, use_language

READ_ATTRIBUTES = ("aria-label", "placeholder", "title", "label", "data-title")
PAGES = ["solve", "make", "play", "learn", "code", "print", "puzzles"]


class Bracketing(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, singular, plural, count):
        return f"«{plural}»"

    def pgettext(self, context, message):
        return f"«{message}»"


def untranslated(view):
    texts = []
    for _, node in walk(view):
        texts += [re.sub("<[^>]*>", "", child) for child in node.children if isinstance(child, str)]
        texts += [node.attributes.get(name, "") for name in READ_ATTRIBUTES]
    names = {language.name for language in languages().values()}  # each is in its own language
    texts = [text for text in texts if text not in names]
    return [text for text in texts if re.search("[A-Za-z]{2}", re.sub("«.*»", "", text))]


if __name__ == "__main__":
    add_translations("bracketed", Bracketing())
    use_language("bracketed")
    pages = [import_module(f"wordsearch.app.pages.{name}.page").PAGE for name in PAGES]
    dialogs = [import_module(f"wordsearch.app.dialogs.{name}").PAGE for name in ("share", "save")]
    views = [page.view(page.blank) for page in pages + dialogs]
    for view in views + [node for part in frame_parts([]).values() for node in part]:
        for text in untranslated(view):
            print(text)

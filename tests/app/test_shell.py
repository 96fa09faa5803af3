import re
from gettext import NullTranslations

from sitebuild.node import ROOT
from sitebuild.templates import with_frame
from wordsearch.core.sentences import add_translations, speaking


class Numerals(NullTranslations):
    def gettext(self, message):
        return "123"


def test_all_the_text_of_the_frame_is_translated_but_the_site_s_name():
    add_translations("numerals", Numerals())
    with speaking("numerals"):
        index = with_frame((ROOT / "index.html").read_text("utf-8"), [])
    assert "<!-- frame" not in index
    texts = re.sub("<[^>]*>", " ", index).split()
    labels = re.findall(r'(?:aria-label|(?:description|:alt)" content)="([^"]*)"', index)
    texts += " ".join(labels).split()
    assert set(texts) == {"123", "wordsearch", "word", "search"}

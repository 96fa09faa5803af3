"""What the games are made of, from the built site's files, which Pyodide can read too."""

from functools import cache

from tests.checker import ROOT, offensive
from wordsearch.catalogue import read_catalogue, site_folder
from wordsearch.core.dictionary import read_english
from wordsearch.core.edition import Daily
from wordsearch.core.jobs import finish
from wordsearch.editions.dailies import make_daily

SITE = ROOT / "wordsearch/site"


@cache
def catalogue(language="en"):
    file = SITE / site_folder(language) / "themes.json"
    return read_catalogue(file.read_text("utf-8"), language)


@cache
def english():
    return read_english((SITE / "data/english.txt").read_text("utf-8"))


def daily(game, day, language="en"):
    materials = {"offensive": offensive(), "english": english() if language == "en" else None}
    return finish(make_daily(Daily(game, day, language), catalogue(language), **materials))

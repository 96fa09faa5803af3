from datetime import date

import pytest

from wordsearch.core.edition import Edition, GameKind, GameLevel
from wordsearch.core.jobs import finish
from wordsearch.formats.daily_link import DailyLink, read_daily_link, write_daily_link
from wordsearch.formats.edition_text import read_edition, write_edition
from wordsearch.formats.refusals import OnlyADaily
from wordsearch.reader.puzzles import read_puzzle


@pytest.mark.parametrize("game", GameKind)
@pytest.mark.parametrize("day", [None, date(2027, 1, 1)])
def test_a_short_link_is_read_back_and_the_reader_names_it_for_what_it_is(game, day):
    text = write_daily_link(DailyLink(game, day), "https://example.org/puzzles/")
    assert read_daily_link(text) == DailyLink(game, day)
    with pytest.raises(OnlyADaily, match="short link of a daily"):
        finish(read_puzzle(text))


@pytest.mark.parametrize(
    ("path", "day", "language"),
    [
        ("classic/2027-01-02", date(2027, 1, 2), "en"),
        ("classic/2027-01-02/de", date(2027, 1, 2), "de"),
        ("today/classic", None, "en"),
        ("today/classic/ar", None, "ar"),
    ],
)
def test_only_english_has_no_suffix(path, day, language):
    link = DailyLink(GameKind.CLASSIC, day, language)
    assert write_daily_link(link) == f"#/play/{path}"
    assert read_daily_link(f"Try #/play/{path}).") == link


@pytest.mark.parametrize(("language", "theme"), [("en", "zoo"), ("de", "de/zoo")])
def test_an_edition_names_any_language_but_english_with_its_theme(language, theme):
    edition = Edition(GameKind.CLASSIC, GameLevel.EASY, "zoo", date(2027, 1, 2), language)
    assert write_edition(edition) == f"classic easy {theme} 2027-01-02"
    assert read_edition(write_edition(edition)) == edition

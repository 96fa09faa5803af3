from pathlib import PurePosixPath

import pytest

from tests.paper.font_files import file_of, font_of
from wordsearch.app import paper_fonts
from wordsearch.core.built_site import built_site
from wordsearch.core.errors import InputError
from wordsearch.paper.drawing import Typeface
from wordsearch.paper.font_refusals import DamagedFont, NotAFont
from wordsearch.paper.fonts import installed_fonts

ALL_LATIN = {f"{typeface}-latin" for typeface in Typeface}


class NotFetched(InputError):
    pass


class Host:
    """Notes what is fetched. Offline, it has only what one visit leaves."""

    def __init__(self, is_online=True, takes_fonts=True):
        self.is_online, self.takes_fonts = is_online, takes_fonts
        self.fetched, self.archives, self.families = [], set(), set()

    async def fetch_bytes(self, path):
        if "on-demand" in path and not self.is_online:
            raise NotFetched
        self.fetched.append(PurePosixPath(path).name.partition(".")[0])
        return (built_site() / path).read_bytes()

    async def load_archive(self, name):
        if name != "paper" and not self.is_online:
            raise NotFetched
        self.archives.add(name)

    async def add_font(self, family, data):
        self.families.add(family)
        return self.takes_fonts

    def fonts_for(self, text, **options):
        """Nothing here waits, so it needs no event loop, and Playwright may be running one."""
        with pytest.raises(StopIteration) as end:
            paper_fonts.fonts_for(self, text, **options).send(None)
        return end.value.value


@pytest.fixture(autouse=True)
def first_visit():
    paper_fonts._files.clear()
    paper_fonts._built_in.cache_clear()


@pytest.mark.parametrize(
    ("text", "more_fonts", "needs_harfbuzz"),
    [
        ("Żółw, café, 猫", set(), False),
        ("кот", {"early-full"}, False),
        ("γάτα", {"sans-full"}, False),
        ("חָתוּל แมว", {"hebrew", "thai"}, False),
        ("قط", {"arabic"}, True),
        ("बिल्ली", {"devanagari"}, True),
    ],
)
def test_a_preview_fetches_only_what_its_text_needs_and_only_once(text, more_fonts, needs_harfbuzz):
    host = Host()
    for _ in range(2):
        fonts = host.fonts_for(text, typefaces=[Typeface.EARLY])
    assert sorted(host.fetched) == sorted({"catalogue", "early-latin", *more_fonts})
    assert ("uharfbuzz" in host.archives) == needs_harfbuzz
    assert {font.family for font in fonts.stack(text, Typeface.EARLY)} <= host.families
    assert fonts.width(text, Typeface.EARLY) == installed_fonts().width(text, Typeface.EARLY)


def test_offline_a_preview_leaves_unfetched_scripts_to_the_browser():
    host, text = Host(is_online=False), "cat кот قط"
    fonts = host.fonts_for(text)
    assert set(host.fetched) == {"catalogue", *ALL_LATIN}
    assert fonts.unfetched
    assert fonts.missing(text) == ""
    for typeface in Typeface:
        assert [font.family for font in fonts.stack(text, typeface)] == [f"paper-{typeface}-latin"]
        assert fonts.width(text, typeface) > installed_fonts().width(text, typeface)

    host.is_online = True
    assert not host.fonts_for(text).unfetched


def test_offline_a_file_is_refused_because_its_font_did_not_come():
    with pytest.raises(NotFetched):
        Host(is_online=False).fonts_for("кот", with_data=True)


def test_the_browser_is_given_the_user_s_font():
    host = Host()
    fonts = host.fonts_for("猫", own_font=file_of(font_of("猫")))
    [font] = fonts.stack("猫", Typeface.SANS)
    assert font.family in host.families


def test_a_font_that_the_browser_refuses_is_refused():
    with pytest.raises(DamagedFont):
        Host(takes_fonts=False).fonts_for("猫", own_font=file_of(font_of("猫")))


def test_a_file_that_is_no_font_is_refused_before_harfbuzz_is_fetched():
    with pytest.raises(NotAFont):
        Host(is_online=False).fonts_for("猫", own_font=b"PK")

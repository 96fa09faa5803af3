import pytest

from tests.app.playing import PlayTab
from tests.app.tab import Host, Tab
from tests.documents.office_files import fixture
from wordsearch.app.markup import html_of
from wordsearch.app.pages.learn.page import PAGE as LEARN
from wordsearch.app.pages.make.page import PAGE as MAKE
from wordsearch.app.pages.print.page import PAGE as PRINT
from wordsearch.app.pages.solve.page import PAGE as SOLVE


def opened(page, name):
    tab = Tab(page)
    tab.pick("#file", fixture(name), name)
    return tab


def words(tab):
    return tab.state.draft.words.split()


@pytest.mark.parametrize("page", [SOLVE, LEARN])
@pytest.mark.parametrize("ending", ["docx", "odt", "pdf"])
def test_another_page_is_one_tap_and_can_be_undone(page, ending):
    tab = opened(page, f"worksheets.{ending}")
    assert (words(tab), tab.value("Page to read")) == (["cat", "dog", "hen"], "1")
    assert "Page 2 of 2: Fruit" in tab.text("#page-note")
    tab.fill("Page to read", "2")
    assert (words(tab), tab.value("Page to read")) == (["fig", "pear", "lime"], "2")
    tab.click("Undo")
    assert (words(tab), tab.value("Page to read")) == (["cat", "dog", "hen"], "1")
    tab.click("Undo")
    assert not tab.shows("Page to read")


def test_solve_opens_the_sheet_with_the_grid():
    tab = opened(SOLVE, "workbook.xlsx")
    assert (words(tab), tab.value("Page to read")) == (["cat", "dog", "hen"], "2")


def test_the_menu_follows_undo_when_a_sheet_changes_only_the_words():
    tab = opened(SOLVE, "lists.xlsx")
    tab.fill("Page to read", "2")
    assert words(tab) == ["fig", "pear", "banana"]
    tab.click("Undo")
    assert (words(tab), tab.value("Page to read")) == (["cat", "dog", "rabbit"], "1")


def test_make_takes_the_first_list_or_all_of_them():
    tab = opened(MAKE, "lists.xlsx")
    assert words(tab) == ["cat", "dog", "rabbit"]
    tab.fill("Page to read", "all")
    assert words(tab) == ["cat", "dog", "rabbit", "fig", "pear", "banana"]


def test_a_book_takes_every_sheet():
    tab = opened(PRINT, "lists.xlsx")
    assert tab.state.draft.lists == "# Pets\ncat\ndog\nrabbit\n\n# Fruit\nfig\npear\nbanana"


def test_a_page_that_is_refused_leaves_the_others_on_offer():
    tab = PlayTab("#/play")
    tab.pick("#file", fixture("workbook.xlsx"))
    tab.follow()
    tab.fill("Page to read", "1")
    assert tab.text("#error")
    tab.fill("Page to read", "2")
    assert not tab.shows("#error")
    assert tab.text("#goals") == "catdoghen"


@pytest.mark.parametrize("page", [SOLVE, MAKE, LEARN, PRINT])
@pytest.mark.parametrize(("data", "cause"), [("", "empty"), ("<svg><text>A</text></svg>", "SVG")])
def test_an_empty_file_or_a_drawing_changes_nothing(page, data, cause):
    tab = Tab(page)
    before = tab.state.draft
    tab.pick("#file", data)
    assert cause in tab.state.notice
    assert tab.state.draft.substance == before.substance


@pytest.mark.parametrize("page", [SOLVE, MAKE, PRINT])
def test_cancelling_a_slow_file_leaves_the_page_as_it_was(page):
    class SlowHost(Host):
        async def read_document(self, file, encoding=None):
            await self.sleep(10)
            return await super().read_document(file, encoding)

    tab = Tab(page)
    tab.host, before = SlowHost, html_of(tab.view)
    tab.pick("#file", "cat\ndog\nrabbit")
    tab.click("Cancel")
    tab.wait(60)
    assert html_of(tab.view) == before


def test_chinese_is_among_the_encodings():
    tab = Tab(MAKE)
    tab.pick("#file", "學校\n老師\n朋友".encode("cp950"))
    tab.fill("Encoding", "cp950")
    assert words(tab) == ["學校", "老師", "朋友"]


def test_a_dictionary_is_every_sheet_and_tells_of_a_guessed_encoding():
    tab = Tab(SOLVE)
    tab.fill("Dictionary", "own")
    tab.pick("#own-dictionary", fixture("lists.xlsx"))
    assert {"cat", "banana"} <= set(*map(str.split, tab.device.large_texts.values()))
    tab.pick("#own-dictionary", "café\nthé".encode("cp1252"))
    assert "Windows-1252" in tab.state.notice

"""Each of the three games, as the site makes it, played to its end."""

from functools import cache

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import check_accessible
from tests.e2e.steps import (
    PHONE,
    HeldBack,
    button,
    from_menu,
    link_to,
    middle,
    trace,
    wait_for_game,
)
from tests.oracle import every_path
from wordsearch.catalogue import built_in_catalogue
from wordsearch.core.built_site import english_dictionary, offensive_words
from wordsearch.core.edition import Edition, GameKind, GameLevel
from wordsearch.core.jobs import finish
from wordsearch.editions.level_themes import themes_for
from wordsearch.editions.making import make_edition
from wordsearch.editions.screens import Screen

HIDDEN_LIST = [GameKind.EVERY_CELL, GameKind.FIND_ALL]
SCROLLS = "document.documentElement.scrollHeight > innerHeight"
LISTS_THAT_SCROLL = """[...document.querySelectorAll('#panel, #panel *')].filter(part =>
    getComputedStyle(part).overflowY === 'auto' && part.scrollHeight > part.clientHeight).length"""
english = cache(english_dictionary)


@cache
def made(game):
    catalogue, level = built_in_catalogue(), GameLevel.EASY
    edition = Edition(game, level, themes_for(level, catalogue)[0].id)
    words = {"offensive": offensive_words(), "english": english()}
    return finish(make_edition(edition, catalogue, seed=1, screen=Screen.PHONE, **words))


def first_path(puzzle, word):
    return next(every_path(puzzle.grid.to_rows(), word, puzzle.rule.value), None)


def answers(puzzle):
    if puzzle.edition.game is GameKind.FIND_ALL:
        return [first_path(puzzle, word) for word in puzzle.words]
    return [[puzzle.grid.position(cell) for cell in path] for path in puzzle.answers]


@cache
def an_extra(game):
    puzzle = made(game)
    listed = {word.lower() for word in puzzle.words}
    words = (word for word in english().words if len(word) == 4 and word not in listed)
    return next((word, path) for word in words if (path := first_path(puzzle, word)))


class Finger:
    """Drags and taps by turns."""

    def __init__(self, page, puzzle):
        self.page, self.bends, self.drags = page, puzzle.rule.bends, False

    def mark(self, places):
        self.drags = not self.drags
        if self.drags:
            trace(self.page, places if self.bends else [places[0], places[-1]])
            return
        for place in [*places, places[-1]] if self.bends else [places[0], places[-1]]:
            self.page.touchscreen.tap(*middle(self.page, *place))

    def use(self, name):
        button(self.page, name).tap()


class Keyboard:
    def __init__(self, page, puzzle):
        self.page, self.rule, self.cursor = page, puzzle.rule, (0, 0)

    def mark(self, places):
        self.page.get_by_role("grid").focus()
        for number, (row, col) in enumerate(places):
            down, across = row - self.cursor[0], col - self.cursor[1]
            keys = ["ArrowDown" if down > 0 else "ArrowUp"] * abs(down)
            keys += ["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across)
            if number in (0, len(places) - 1) or self.rule.value == "boggle":
                keys.append("Enter")
            for key in keys:
                self.page.keyboard.press(key)
            self.cursor = row, col
        if self.rule.value == "boggle":
            self.page.keyboard.press("Enter")

    def use(self, name):
        button(self.page, name).press("Enter")


@pytest.mark.sampled(3)
@pytest.mark.parametrize("game", GameKind)
@pytest.mark.parametrize(
    ("hands", "device"), [(Finger, PHONE), (Keyboard, {"color_scheme": "dark"})]
)
def test_a_game_is_played_to_its_end(visit, game, hands, device):
    puzzle = made(game)
    page = visit(link_to("play", puzzle), reduced_motion="reduce", **device)
    wait_for_game(page)
    player, (*most, last) = hands(page, puzzle), answers(puzzle)
    if game in HIDDEN_LIST:
        word, places = an_extra(game)
        player.mark(places)
        expect(page.locator("#extras")).to_contain_text(word)
    for places in most:
        player.mark(places)
    player.use("Hint")
    expect(page.locator("#count")).to_have_text(f"{len(most)} of {len(most) + 1}")
    expect(page.locator(".mark.hint").first).to_be_attached()
    assert not page.evaluate(SCROLLS)
    check_accessible(page)
    player.mark(last)
    expect(page.locator("#finale")).to_be_focused()
    expect(page.locator("#result")).to_contain_text(" 1 hint.")
    expect(page.locator("#message")).to_have_text(puzzle.message)
    check_accessible(page)


@pytest.mark.exhaustive
def test_a_word_is_typed_and_its_buttons_fit_a_narrow_panel(visit):
    puzzle = made(GameKind.FIND_ALL)
    page = visit(link_to("play", puzzle), viewport={"width": 820, "height": 740})
    wait_for_game(page)
    page.get_by_role("grid").focus()
    page.keyboard.type(puzzle.words[0])
    expect(button(page, "Submit")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_have_text(f"1 of {len(puzzle.words)}")


@pytest.mark.exhaustive
def test_finish_shows_the_missed_words_and_their_paths(visit):
    puzzle = made(GameKind.FIND_ALL)
    page = visit(link_to("play", puzzle), reduced_motion="reduce", **PHONE)
    button(page, "Finish").tap()
    expect(button(page, "Keep playing")).to_be_focused()
    check_accessible(page)
    button(page, "Finish and see them").tap()
    expect(page.locator("#result")).to_contain_text(f"0 of {len(puzzle.words)} words")
    check_accessible(page)
    button(page, puzzle.words[-1]).tap()
    expect(page.locator(".mark.shown .start")).to_be_in_viewport()
    expect(button(page, puzzle.words[-1])).to_be_in_viewport()


@pytest.mark.sampled(1)
@pytest.mark.parametrize("game", GameKind)
def test_a_shared_link_is_playable_without_the_themes_or_the_dictionary(new_page, site, game):
    puzzle, page, asked = made(game), new_page(**PHONE), []
    page.on("request", lambda request: asked.append(request.url))
    data = HeldBack(page, "data/themes.json", "data/english.txt")
    page.goto(site + link_to("play", puzzle))
    wait_for_game(page)
    player = Finger(page, puzzle)
    if game in HIDDEN_LIST:
        word, places = an_extra(game)
        player.mark(places)
        expect(page.locator("#unchecked")).to_have_text("1 word is waiting for the dictionary.")
    for places in answers(puzzle):
        player.mark(places)
    expect(page.locator("#result")).to_contain_text("No hints.")
    assert any("english" in address for address in asked) == (game in HIDDEN_LIST)
    data.release()
    if game in HIDDEN_LIST:
        expect(page.locator("#extras")).to_contain_text(word)


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GameKind)
def test_giving_up_on_a_small_phone_keeps_the_board_large_and_the_keys_go_on(visit, game):
    page = visit(link_to("play", made(game)), reduced_motion="reduce", **PHONE)
    wait_for_game(page)
    from_menu(page, "Give up")
    button(page, "Finish and see them" if game.is_scored else "Show the answers").tap()
    expect(page.locator("#finale")).to_be_focused()
    expect(page.locator("#next")).to_be_in_viewport(ratio=1)
    assert page.locator(".field").bounding_box()["height"] > 250
    assert page.evaluate(LISTS_THAT_SCROLL) == 0
    check_accessible(page)
    page.locator("#next").press("Enter")
    expect(page.get_by_role("grid")).to_be_focused()

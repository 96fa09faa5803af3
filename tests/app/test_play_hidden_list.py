"""Every cell and Find them all, on the Play page."""

from dataclasses import replace

import pytest

from tests.app.playing import PETS, PlayTab, link_to, stored_recording
from tests.app.tab import Device, Host, text_of
from tests.play.boards import ENGLISH, every_cell, find_all, places_of
from tests.play.hands import drag
from wordsearch.app.markup import html_of, walk
from wordsearch.core.edition import GameKind
from wordsearch.core.errors import InputError
from wordsearch.formats.saved_game import game_key, read_game
from wordsearch.formats.saved_recording import RECORDING_PREFIX


class Network(Device):
    def __init__(self, is_online=True):
        super().__init__()
        self.is_online, self.requests = is_online, []


class NetworkHost(Host):
    async def fetch_text(self, path):
        if path != "data/english.txt":
            return await super().fetch_text(path)
        self.tab.device.requests.append(path)
        if not self.tab.device.is_online:
            raise InputError("There is no network.")
        return "\n".join(ENGLISH)


class Player(PlayTab):
    host = NetworkHost

    def __init__(self, puzzle, device=None):
        self.puzzle = puzzle
        super().__init__(link_to(puzzle), device or Network())

    def reopened(self):
        self.leave()
        return Player(self.puzzle, self.device)

    def trace(self, words):
        """Drag through each word, and give the remark on the last."""
        for word in words.split():
            self.drag_through(places_of(self.puzzle, word))
        return self.text("#feedback")

    def hint(self):
        self.click("#hint")
        return self.text("#feedback")

    def items(self, name):
        return [" ".join(text_of(item).split()) for item in self.find(name).elements]

    def marks(self, style):
        return html_of(self.find("#board")).count(f'class="mark {style}"')


def test_only_a_game_with_extras_fetches_the_dictionary():
    classic = replace(PETS, edition=replace(every_cell().edition, game=GameKind.CLASSIC))
    assert Player(PETS).device.requests == Player(classic).device.requests == []
    assert Player(every_cell()).device.requests == ["data/english.txt"]


def test_each_trace_in_every_cell_gets_a_remark():
    tab = Player(every_cell())
    assert tab.trace("ear") == "Too short: try 4 letters or more."
    assert tab.trace("pehc") == "PEHC is not in our dictionary."
    assert tab.trace("hard") == "HARD is an extra word. 2 more earn a hint."
    assert tab.trace("hard") == "You have found HARD already."
    assert tab.trace("char chap") == "CHAP is an extra word. You have earned a hint!"
    tab.drag_through([(2, 2), (2, 3), (1, 3), (1, 4)])
    assert tab.text("#feedback") == "PEAR: right word, wrong place. Try other cells."
    assert tab.trace("fig") == "Found FIG! 3 to go."
    assert tab.trace("orchard") == "ORCHARD spans the board! The other words go with it."
    assert tab.text("#count") == "2 of 4"
    assert tab.text("#extras") == "Extra words chap char hard"


@pytest.mark.parametrize(
    ("level", "slots"),
    [
        ("easy", ["F 3 letters", "P 4 letters", "plum (found)"]),
        ("medium", ["3 letters", "4 letters", "plum (found)"]),
        ("hard", ["? A word to find", "? A word to find", "plum (found)"]),
    ],
)
def test_each_level_shows_less_of_the_words_to_find(level, slots):
    tab = Player(every_cell(level))
    tab.trace("plum")
    spanning, *others = tab.items("#word-slots")
    assert "Spanning word" in spanning
    assert sorted(others) == slots


def test_a_phrase_has_blanks_and_a_length_for_each_of_its_words():
    puzzle = every_cell("easy")
    tab = Player(replace(puzzle, words=("or chard", *puzzle.words[1:])))
    slot = tab.find("#word-slots").elements[0]
    blanks = [part for _, part in walk(slot) if part.attributes.get("class") == "blanks"]
    assert [len(part.elements) for part in blanks] == [1, 5]
    assert text_of(slot).endswith("2+5 letters")


def test_a_hint_is_earned_then_outlines_a_word_and_then_gives_its_order():
    tab = Player(every_cell("easy"))
    assert tab.hint().startswith("Find 1 more word of 4+ letters for a hint,")
    assert tab.marks("hint") == 0
    tab.trace("hard char chap")
    assert tab.text("#hint-meter") == "3"
    assert tab.hint() == "The ringed cells make a word: A E P R."
    assert tab.marks("hint") == 4
    for _ in range(2):
        assert tab.hint() == "Trace PEAR by the numbers, from row 3, column 3."
        assert tab.text("#credit") == "You have 1 hint to use."
    assert tab.text("#count") == "0 of 4"


def test_a_player_who_is_stuck_gets_a_free_hint_that_costs_no_extras():
    tab = Player(every_cell())
    tab.wait(100)
    tab.trace("fig hard")
    tab.wait(100)
    assert tab.hint().endswith("or wait 0:20 for a free one.")
    tab.wait(21)
    assert tab.text("#credit") == "Stuck? The next hint is free."
    assert tab.hint().startswith("The ringed cells")
    tab = tab.reopened()
    assert tab.text("#credit") == "Find 2 extra words to earn a hint."


def test_without_the_dictionary_words_are_kept_and_hints_are_free_until_a_retry_works():
    tab = Player(every_cell(), Network(is_online=False))
    assert tab.trace("pehc hard") == "HARD is kept, to check when the dictionary comes."
    assert tab.hint().startswith("The ringed cells")
    tab = tab.reopened()
    tab.wait(100)
    assert tab.text("#unchecked") == "2 words are waiting for the dictionary."
    tab.device.is_online = True
    tab.wait(30)
    assert tab.text("#feedback") == "Checked: 1 of the 2 kept words counts."
    assert tab.text("#extras") == "Extra words hard"
    saved = tab.store.load(game_key(tab.puzzle), read_game)
    assert (saved.extras, saved.unchecked) == (("hard",), ())


def test_words_traced_on_the_early_board_are_judged():
    puzzle = every_cell()
    other = Player(PETS)
    gestures = [*drag(*places_of(puzzle, "hard")), *drag(*places_of(puzzle, "fig"))]
    other.store.save(RECORDING_PREFIX + "1", stored_recording(link_to(puzzle), gestures))
    other.leave()
    tab = Player(puzzle, other.device)
    assert (tab.text("#count"), tab.text("#feedback")) == ("1 of 4", "Checked: HARD counts.")


def test_tabs_share_extras_and_the_end_of_a_game():
    first = Player(find_all())
    second = Player(first.puzzle, first.device)
    first.trace("coat")
    second.trace("cast")
    second.give_up()
    assert second.store.load(game_key(first.puzzle), read_game).extras == ("cast", "coat")
    first.hear(game_key(first.puzzle))
    assert first.text("#result") == "0 of 6 words in 0:00. 2 points. No hints."


def test_find_them_all_scores_words_and_counts_them_by_length():
    tab = Player(find_all())
    assert tab.trace("cat") == "CAT: 1 point. New rank: Good start!"
    assert (tab.marks("flash"), tab.marks("c4")) == (1, 0)
    assert tab.trace("coat") == "COAT is a bonus word, for 1 point."
    assert tab.trace("coats") == "COATS is the theme word! 12 points."
    assert tab.trace("cats") == "CATS: 1 point. New rank: Great!"
    assert (tab.text("#rank"), tab.text("#points")) == ("Great", "15 points")
    counts = [text_of(item.elements[0]) for item in tab.find("#lengths").elements]
    assert counts == ["3 letters: 1 of 2", "4 letters: 1 of 3", "5 letters: 1 of 1"]
    assert tab.text("#extras") == "Bonus +1 coat"
    assert tab.items("#words-found")[0] == "cats coats cat"
    tab.trace("nest tone net")
    assert tab.text("#well-done") == "Perfect"
    assert tab.items("#words-found")[:4] == [
        "5 letters: 1 of 1",
        "coats",
        "4 letters: 3 of 3",
        "cats nest tone",
    ]


@pytest.mark.parametrize(("level", "faded"), [("medium", "CAXZ"), ("hard", "")])
def test_letters_that_no_word_needs_fade_except_on_hard(level, faded):
    tab = Player(find_all(level))
    tab.trace("coats cats cat")
    assert tab.puzzle.grid.text(sorted(tab.cells().styles)) == faded


def test_hints_in_find_them_all_give_more_and_more():
    tab = Player(find_all())
    assert tab.hint() == "3 letters, starting with N at row 3, column 2."
    assert tab.hint() == "3 letters, starting with NE at row 3, column 2."
    assert tab.hint() == "It was NET, which scores nothing."
    assert (tab.text("#count"), tab.text("#points")) == ("1 of 6", "0 points")


def test_finish_asks_first_stops_the_clock_and_shows_the_missed_words():
    tab = Player(find_all())
    tab.trace("cat")
    tab.click("#give-up")
    assert not tab.shows("coats")
    tab.click("Keep playing")
    tab.wait(5)
    tab.give_up()
    tab.wait(60)
    tab = tab.reopened()
    assert tab.text("#result") == "1 of 6 words in 0:05. 1 point. No hints."
    assert not tab.shows("cat")
    tab.click("coats")
    assert (tab.marks("shown"), tab.marks("hint")) == (1, 5)


def test_a_restart_after_finish_is_played_with_the_answers_seen_and_can_be_undone():
    tab = Player(find_all())
    tab.give_up()
    tab.click("#restart")
    tab.click("Undo restart")
    assert tab.text("#result").endswith("No hints.")
    tab.click("#restart")
    tab = tab.reopened()
    tab.trace("coats cats nest tone cat net")
    assert tab.text("#result") == "6 words in 0:00. 17 points. You had seen the answers."


MISFITS = {
    "words worth no points": find_all(words="absent at to"),
    "a theme word that is not there": find_all(words="absent cat net"),
    "straight words": replace(PETS, edition=find_all().edition),
    "cells left over": replace(find_all(), every_cell=True, edition=every_cell().edition),
    "Every cell as Find them all": replace(every_cell(), edition=find_all().edition),
    "bending words as Classic": replace(
        find_all(), edition=replace(find_all().edition, game=GameKind.CLASSIC)
    ),
}


@pytest.mark.parametrize("puzzle", MISFITS.values(), ids=MISFITS)
def test_a_link_whose_edition_does_not_fit_plays_as_anyone_s_puzzle_and_leaves_no_result(puzzle):
    tab = Player(puzzle)
    for _ in range(3 * len(tab.state.sitting.game.goals.words)):
        tab.hint()
    assert (tab.text("#well-done"), tab.text("#next")) == ("Well done!", "Today’s puzzles")
    assert tab.store.keys("result") == []


def test_the_wait_for_a_free_hint_outlasts_a_reload_and_an_undone_restart():
    tab = Player(every_cell())
    tab.wait(30)
    tab.trace("fig")
    tab.wait(100)
    tab = tab.reopened()
    assert tab.hint().endswith("or wait 0:20 for a free one.")
    tab.click("#restart")
    assert "or wait 2:00 for a free one." in tab.hint()
    tab.click("Undo restart")
    assert tab.hint().endswith("or wait 0:20 for a free one.")


def type_keys(tab, *keys, **modifiers):
    for key in keys:
        tab.press(key, on="Puzzle board", **modifiers)


def test_a_word_can_be_typed_and_corrected_in_find_them_all():
    tab = Player(find_all())
    type_keys(tab, *"coaX", "Backspace", *"ts")
    assert tab.text("#bubble") == "COATS"
    type_keys(tab, "Enter")
    assert list(tab.state.sitting.game.found) == [0]


def test_typing_moves_the_trace_if_the_word_goes_on_only_from_other_cells():
    tab = Player(find_all(grid="CAZ/ZZZ/CAT", words="cat"))
    type_keys(tab, "Enter", "a")  # Enter takes the first cell
    assert tab.state.sitting.marking.selection.path == (0, 1)
    type_keys(tab, "t", "Enter")
    assert tab.state.sitting.game.found == {0: (6, 7, 8)}


def test_typed_letters_that_cannot_be_traced_are_named_and_cleared():
    tab = Player(find_all())
    type_keys(tab, *"can")
    assert tab.text("#feedback") == "CAN cannot be traced here."
    assert not tab.state.sitting.marking.selection.path


def test_shortcuts_and_other_games_are_not_typed_into():
    for puzzle, modifiers in (find_all(), {"command": True}), (every_cell(), {}):
        tab = Player(puzzle)
        type_keys(tab, "c", **modifiers)
        assert not tab.state.sitting.marking.selection.path


def test_submit_is_the_prominent_button_while_a_word_is_tapped():
    tab = Player(find_all())
    assert tab.find("#hint").attributes["class"] == "primary"
    type_keys(tab, "Enter")
    assert tab.shows("#submit") and not tab.find("#hint").attributes.get("class")

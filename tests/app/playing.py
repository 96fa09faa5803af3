"""What the tests of the Play page and its lobby share."""

from tests.app.tab import Tab
from tests.helpers import puzzle_of
from wordsearch.app import effects
from wordsearch.app.pages.play.page import PAGE
from wordsearch.formats.link import Link, write_link

PETS = puzzle_of("CATH/DOGI", "cat dog", title="Pets", message="Hi!")


def link_to(puzzle):
    return write_link("play", Link(puzzle))


def stored_recording(link, gestures, **fields):
    """A recording as the early board stores it."""
    gestures = [[gesture.motion, gesture.row, gesture.col] for gesture in gestures]
    usual = {"version": 1, "id": "1", "link": link, "started": 1, "seconds": 7, "attempt": None}
    return usual | {"moves_before": 0, "gestures": gestures} | fields


class PlayTab(Tab):
    """No time passes unless a test waits, so that the clock on show is exact."""

    def __init__(self, address, device=None):
        super().__init__(PAGE, address, device)

    def visit(self, address="", puzzle_id=""):
        self.patience = 0
        self._do(self.running.leave)
        super().visit(address, puzzle_id)

    def follow(self):
        """Go where the page has last asked to go."""
        self.visit(self.last(effects.Go | effects.Redirect).address)

    def hide(self, is_hidden):
        self._do(lambda: self.running.set_hidden(is_hidden))

    def drag(self, first, last):
        self.point("down", *first)
        self.point("move", *last)
        self.point("up", *last)

    def drag_through(self, places):
        self.point("down", *places[0])
        for place in places[1:]:
            self.point("move", *place)
        self.point("up", *places[-1])

    def give_up(self):
        self.click("#give-up")
        self.click("#confirm-give-up")

    def standing(self):
        return self.text("#count"), self.text("#clock")

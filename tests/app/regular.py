"""A player who comes back day after day, on a site with its real dictionary."""

from datetime import UTC, date, datetime, timedelta

from tests.app.playing import PlayTab
from tests.app.tab import Device, Host
from wordsearch.app import effects
from wordsearch.app.keeping.results import keep_result, load_standing
from wordsearch.app.keeping.store import Store
from wordsearch.core.built_site import built_site
from wordsearch.core.edition import Daily, GameKind
from wordsearch.core.errors import InputError
from wordsearch.core.jobs import finish
from wordsearch.editions.dailies import daily_edition
from wordsearch.play.results import Result
from wordsearch.render.board import centre

MONDAY = date(2027, 3, 1)
DAY = timedelta(days=1)


class Phone(Device):
    def __init__(self, day=MONDAY, time="08:00", hours_ahead=0, **settings):
        super().__init__(**settings)
        self.utc_offset, self.is_online, self.fetched = hours_ahead * 3600, True, set()
        self.set_clock(day, time)

    def set_clock(self, day, time="08:00"):
        moment = datetime.fromisoformat(f"{day} {time}").replace(tzinfo=UTC)
        self.now = moment.timestamp() - self.utc_offset

    def store(self):
        return Store(self, lambda: self.now, lambda: None)

    def standing(self):
        return finish(load_standing(self.store()))

    def add_result(self, day, game="classic", seconds=100, language="en", **fields):
        """Store the result of a daily that was finished on its day."""
        edition = daily_edition(Daily(GameKind(game), day, language))
        result = Result(f"{game}{day}{language}", edition, day, seconds, is_on_time=True)
        keep_result(result._replace(**fields), self.store())


class SiteHost(Host):
    async def fetch_text(self, path):
        phone = self.tab.device
        if path not in phone.fetched and not phone.is_online:
            raise InputError("There is no network.")
        phone.fetched.add(path)
        if path == "data/english.txt":
            return (built_site() / path).read_text("utf-8")
        return await super().fetch_text(path)


class Regular(PlayTab):
    """It goes wherever the page sends it, as a browser does."""

    host = SiteHost

    def __init__(self, address="#/play", device=None):
        super().__init__(address, device or Phone())

    @property
    def puzzle(self):
        return self.state.sitting.game.puzzle

    def visit(self, address="", puzzle_id=""):
        if self.running.is_in_view:
            self.leave()
        self.effects.clear()
        super().visit(address, puzzle_id)
        self._go_on()

    def click(self, name):
        if address := self.find(name).attributes.get("href"):
            self.visit(address)
        else:
            super().click(name)
            self._go_on()

    def unfold(self, name):
        self.send(f"#{name}-fold", "toggle", True)

    def find_words(self, count=None, seconds=0):
        """Think for some seconds, and then trace the next words, or all of them."""
        self.wait(seconds)
        game = self.state.sitting.game
        for word in [word for word in game.goals.words if word not in game.found][:count]:
            centres = (centre(game.grid, cell) for cell in game.own_place(word))  # on the screen
            first, *rest = [(int(y), int(x)) for x, y in centres]
            self.point("down", *first)
            for place in rest:
                self.point("move", *place)
            self.point("up", *rest[-1])

    def shared(self):
        self.click("Share your result")
        return self.last(effects.OpenShare)

    def _go_on(self):
        if any(isinstance(effect, effects.Go | effects.Redirect) for effect in self.effects):
            self.follow()


def finished(address, phone=None, seconds=0):
    tab = Regular(address, phone)
    tab.find_words(seconds=seconds)
    return tab

"""Which link the Share dialog gives, as the user's choices there decide."""

from dataclasses import dataclass, field, replace
from typing import Any

from wordsearch.app.effects import OpenShare
from wordsearch.core.edition import Daily
from wordsearch.core.errors import InputError
from wordsearch.core.puzzle import Puzzle
from wordsearch.formats.daily_link import write_daily_link
from wordsearch.formats.link import Link, write_link
from wordsearch.render.html import Html


@dataclass(frozen=True)
class ShareState:
    offer: OpenShare = field(default_factory=OpenShare)
    site: str = ""
    can_send: bool = False
    is_to_play: bool = True
    chosen: Puzzle | None = None  # the puzzle to play, as the user has named and limited it
    wants_short: bool = True  # a daily's link, in place of one that holds the puzzle
    link: str = ""
    refusal: str = ""  # why there is no link
    qr: Html | None = None
    report: str = ""  # how copying went

    @property
    def has_options(self) -> bool:
        """Whoever switched anything off has decided for everyone further on."""
        puzzle = self.offer.to_play
        is_unlimited = bool(puzzle and puzzle.hints and puzzle.solvable and puzzle.show_list)
        return is_unlimited and self.is_to_play and not self.offer.boast and not self.short_link

    @property
    def daily(self) -> Daily | None:
        edition = self.offer.to_play.edition if self.offer.to_play and self.is_to_play else None
        return edition.daily if edition else None

    @property
    def short_link(self) -> str:
        return write_daily_link(self.daily, self.site) if self.daily and self.wants_short else ""


def with_offer(state: ShareState, request: OpenShare) -> ShareState:
    """Take up an offer. The same puzzle keeps the choices that were made for it."""
    puzzle, chosen = request.to_play, state.chosen
    if (puzzle, request.hides_list) != (state.offer.to_play, state.offer.hides_list):
        chosen = puzzle
        if puzzle and puzzle.message and request.leftover:
            chosen = replace(puzzle, message=request.leftover)
        if chosen and request.hides_list:
            chosen = replace(chosen, show_list=False)
    state = replace(state, offer=request, chosen=chosen, is_to_play=puzzle is not None)
    return _with_link(state)


def choose_kind(state: ShareState, kind: str) -> ShareState:
    return _with_link(replace(state, is_to_play=kind == "play"))


def choose(state: ShareState, value: Any, *, name: str) -> ShareState | None:
    """Set a field of the puzzle to play."""
    if not state.chosen:
        return None
    return _with_link(replace(state, chosen=replace(state.chosen, **{name: value})))


def choose_short(state: ShareState, wants_short: bool) -> ShareState:
    return _with_link(replace(state, wants_short=wants_short))


def choose_message(state: ShareState, is_a_message: bool) -> ShareState | None:
    return choose(state, state.offer.leftover if is_a_message else "", name="message")


def _with_link(state: ShareState) -> ShareState:
    """Write the link at once, since it must be ready within the click that copies it."""
    target = state.offer.as_shown
    if state.is_to_play and state.chosen:
        target = "play", Link(_to_send(state.chosen, state.offer.to_play))
    try:
        link, refusal = state.short_link or (write_link(*target, state.site) if target else ""), ""
    except InputError as error:
        link, refusal = "", str(error)
    qr = state.qr if link == state.link else None
    return replace(state, link=link, refusal=refusal, qr=qr, report="")


def _to_send(chosen: Puzzle, offered: Puzzle | None) -> Puzzle:
    """Give the puzzle as the user has named and limited it. So changed, it is no day's daily."""
    if chosen.edition and chosen != offered:
        chosen = replace(chosen, edition=replace(chosen.edition, day=None))
    return replace(chosen, title=chosen.title.strip())

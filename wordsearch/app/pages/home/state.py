"""What the front door knows of the player's day."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordsearch.app.parts.daily_status import DailyStatus
from wordsearch.core.edition import Daily, GameKind


@dataclass(frozen=True)
class HomeState:
    statuses: Mapping[GameKind, DailyStatus] = field(
        default_factory=lambda: dict.fromkeys(GameKind, DailyStatus.NEW)
    )
    streak: int = 0
    streak_saver: Daily | None = None  # yesterday's unfinished daily, if a streak hangs on it
    is_hidden: bool = False  # whether the tab is out of sight
    news: int = 0  # counts the changes that other tabs have made, so that the store is read again

"""What the store holds, read a record at a time and made ready to be listed and searched."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from wordsearch.app.draft_kinds import EDITING_PAGES, draft_kind
from wordsearch.app.keeping import my_puzzles
from wordsearch.app.keeping.store import (
    ASIDE,
    PUZZLE_PREFIX,
    WRONG_SHAPE,
    checksum,
    is_from_later_release,
)
from wordsearch.app.page import Host
from wordsearch.core.jobs import Job
from wordsearch.core.letters import CharacterTable, composed, fold, without_accents
from wordsearch.formats.saved_game import GAME_PREFIX
from wordsearch.formats.saved_results import holds_results

_ID = re.compile(r"\w+", re.ASCII)
_LAST_DATE = 250_000_000_000  # Unix time; a browser cannot write every number as a date
_FOLDED_AT_ONCE = 20_000  # characters


class Flaw(Enum):
    """Why a record cannot be opened."""

    LATER_RELEASE = auto()
    WRONG_SHAPE = auto()


@dataclass(frozen=True, eq=False)
class Record:
    id: str
    text: str  # just as it is stored
    content: str  # twins have the same
    flaw: Flaw | None = None
    page: str = ""
    kind_name: str = ""
    details: tuple[str, ...] = ()
    part_titles: tuple[str, ...] = ()
    is_handed_out: bool = False
    name: str = ""  # the user's
    title: str = ""
    words: str = ""  # the first of them
    picture: tuple[str, ...] = ()
    changed: float = 0
    date: str = ""
    time: str = ""
    searched: str = ""  # its name, its title and all its words, in plain letters

    @property
    def key(self) -> str:
        return PUZZLE_PREFIX + self.id

    @property
    def element_id(self) -> str:
        return f"puzzle-{self.id if _ID.fullmatch(self.id) else checksum(self.id)}"


# Records that hold the same puzzle and show as one, newest first.
Twins = tuple[Record, ...]


@dataclass(frozen=True, eq=False)
class Inventory:
    records: Mapping[str, Record] = field(default_factory=dict)  # by key
    puzzles: tuple[Twins, ...] = ()  # newest first
    has_play: bool = False  # games or results, which Play lists
    set_aside: int = 0
    characters: int = 0  # in the whole store
    is_saving: bool = True

    def matching(self, query: str) -> list[Twins]:
        """Give the puzzles that have every word of a query, whatever its case and accents."""
        puzzles = list(self.puzzles)
        for term in set(_in_plain_letters(query).split()):
            puzzles = [twins for twins in puzzles if term in twins[0].searched]
        return puzzles


def belongs_to_play(key: str) -> bool:
    return key.startswith(GAME_PREFIX) or holds_results(key)


def take_inventory(host: Host, known: Inventory | None) -> Job[Inventory]:
    """Read the store. A record that has not changed since `known` is not read again."""
    store = host.store
    keys, records, characters = store.keys(""), {}, 0
    for number, key in enumerate(keys):
        yield number / len(keys)
        text = store.text(key) or ""
        characters += len(key) + len(text)
        if text and key.startswith(PUZZLE_PREFIX):
            record = known.records.get(key) if known else None
            if record is None or record.text != text:
                record = yield from _read_record(key, text, host)
            records[key] = record
    twins: dict[str, Twins] = {}
    for record in sorted(
        records.values(), key=lambda record: (record.changed, record.id), reverse=True
    ):
        twins[record.content] = (*twins.get(record.content, ()), record)
    return Inventory(
        records,
        puzzles=tuple(twins.values()),
        has_play=any(map(belongs_to_play, keys)),
        set_aside=sum(key.startswith(ASIDE) for key in keys),
        characters=characters,
        is_saving=store.is_saving,
    )


def _read_record(key: str, text: str, host: Host) -> Job[Record]:
    puzzle_id = key.removeprefix(PUZZLE_PREFIX)
    if is_from_later_release(text):
        return Record(puzzle_id, text, content=text, flaw=Flaw.LATER_RELEASE)
    try:
        return (yield from _read_sound_record(puzzle_id, text, host))
    except WRONG_SHAPE:
        return Record(puzzle_id, text, content=key, flaw=Flaw.WRONG_SHAPE)


def _read_sound_record(puzzle_id: str, text: str, host: Host) -> Job[Record]:
    value = json.loads(text)
    page, name, title, words = (value[part] for part in ("page", "name", "title", "words"))
    picture, changed = tuple(value["picture"]), value["changed"]
    if not all(isinstance(part, str) for part in (page, name, title, words, *picture)):
        raise TypeError("Each of these is text.")
    if not (_ID.fullmatch(puzzle_id) and 0 <= changed < _LAST_DATE):
        raise ValueError("The id or the date is impossible.")
    if page not in EDITING_PAGES:
        return Record(puzzle_id, text, content=text, flaw=Flaw.LATER_RELEASE)
    draft = draft_kind(page).from_stored(value["draft"])
    all_words = words if len(words) < my_puzzles.WORDS_KEPT else draft.summary().words
    wording, searched = "\n".join([name, title, all_words or "\n".join(picture)]), []
    for start in range(0, len(wording), _FOLDED_AT_ONCE):
        searched.append(_in_plain_letters(wording[start : start + _FOLDED_AT_ONCE]))
        yield 0
    return Record(
        puzzle_id,
        text,
        content=my_puzzles.content_of(value),
        page=page,
        kind_name=draft.kind_name,
        details=tuple(draft.details),
        part_titles=tuple(draft.part_titles),
        is_handed_out=bool(value.get("handed_out")),
        name=name,
        title=title,
        words=words,
        picture=picture,
        changed=changed,
        date=host.written_date(changed),
        time=host.written_time(changed),
        searched="".join(searched),
    )


def _plain_letter(char: str) -> str:
    if unicodedata.combining(char):
        return ""
    return without_accents(fold(char)).replace("ñ", "n") or " "


_PLAIN_LETTERS = CharacterTable(_plain_letter)


def _in_plain_letters(text: str) -> str:
    return composed(text).translate(_PLAIN_LETTERS)

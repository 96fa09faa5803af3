"""How the user likes pages to be printed, and the part of that which each book keeps."""

from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, Self

from wordsearch.app.keeping.store import Store, Value
from wordsearch.formats.address import qr_obstacle
from wordsearch.paper.page_setup import (
    KEYS_TO_A_PAGE,
    PAPERS,
    USUAL_BOOK_KEYS,
    USUAL_TRIM,
    KeyStyle,
    PageSetup,
    Style,
)

KEY = "settings:print"
_LETTER_COUNTRIES = (  # those for which Unicode's CLDR gives this paper
    *("-BZ", "-CA", "-CL", "-CO", "-CR", "-GT", "-MX"),
    *("-NI", "-PA", "-PH", "-PR", "-SV", "-US", "-VE"),
)


@dataclass(frozen=True)
class StyleChoices:
    """The part of a `PageSetup` of which worksheets and books each have their own."""

    style: Style = Style.NEWSPAPER
    early_reader: bool | None = None
    grid_lines: bool | None = None
    sort_list: bool = False
    capitals: bool = False
    answer_lines: bool = False
    key_style: KeyStyle = KeyStyle.SHADED

    @classmethod
    def from_stored(cls, value: Value) -> Self:
        if not isinstance(value, dict):
            raise TypeError("A look is an object.")
        usual = cls()
        switches: dict[str, Any] = {}
        for name in ("early_reader", "grid_lines", "sort_list", "capitals", "answer_lines"):
            if isinstance(value.get(name), bool):
                switches[name] = value[name]
            elif value.get(name) is not None:
                raise TypeError("A switch is on or off.")
        style = Style(value.get("style", usual.style))
        return cls(style, key_style=KeyStyle(value.get("key_style", usual.key_style)), **switches)


@dataclass(frozen=True)
class BookSettings:
    """Those of the `PrintSettings` that shape a book's pages."""

    trim: str
    book_keys: str
    book_look: StyleChoices
    qr: bool
    qr_hints: bool
    labels: dict[str, str]


@dataclass(frozen=True)
class PrintSettings:
    """The names of these fields, and of a look's, are part of the stored format."""

    paper: str = "a4"
    keys: str = "1"  # to a page
    look: StyleChoices = StyleChoices()
    trim: str = USUAL_TRIM  # a book's paper
    book_keys: str = str(USUAL_BOOK_KEYS)
    book_look: StyleChoices = StyleChoices()
    copies: str = "30"  # as typed, for the next class set
    name_line: bool = True
    qr: bool = False
    qr_hints: bool = False
    labels: dict[str, str] = field(default_factory=dict)

    @property
    def for_book(self) -> BookSettings:
        return BookSettings(**{one.name: getattr(self, one.name) for one in fields(BookSettings)})

    def with_book(self, book: BookSettings | None) -> Self:
        return replace(self, **vars(book)) if book else self

    def look_of(self, is_book: bool) -> StyleChoices:
        return self.book_look if is_book else self.look

    def qr_base(self, site: str) -> str:
        """Give the address at which QR codes point, or "" for none."""
        return site if self.qr and not qr_obstacle(site) else ""

    def page_setup(self, is_book: bool) -> PageSetup:
        return PageSetup(
            paper=self.trim if is_book else self.paper,
            name_line=self.name_line and not is_book,
            keys=int(self.book_keys if is_book else self.keys),
            labels=self.labels,
            **vars(self.look_of(is_book)),
        )

    @classmethod
    def from_stored(cls, value: Value) -> Self:
        """Read the settings. A value of the wrong shape raises one of `WRONG_SHAPE`."""
        if not isinstance(value, dict):
            raise TypeError("Settings are an object.")
        usual = vars(cls())
        given = {name: value[name] for name in usual if name in value}
        # Before there were styles, one switch gave large print to worksheets and books alike.
        earlier_look = {"style": Style.LARGE_PRINT} if value.get("large") is True else {}
        for name in ("look", "book_look"):
            given[name] = StyleChoices.from_stored(given.get(name, earlier_look))
        if any(type(setting) is not type(usual[name]) for name, setting in given.items()):
            raise TypeError("A setting is of the wrong type.")
        settings = cls(**given)
        if not all(isinstance(label, str) for label in settings.labels.values()):
            raise TypeError("A label is text.")
        if settings.paper not in PAPERS or settings.trim not in PAPERS:
            raise ValueError("The paper is not known.")
        if not {settings.keys, settings.book_keys} <= set(map(str, KEYS_TO_A_PAGE)):
            raise ValueError("So many keys do not go on a page.")
        return settings


def users_settings(store: Store, language: str) -> PrintSettings:
    """Give the settings that were kept, or else those that are usual for the user's country."""
    paper = "letter" if language.endswith(_LETTER_COUNTRIES) else "a4"
    return kept_settings(store) or PrintSettings(paper=paper)


def kept_settings(store: Store) -> PrintSettings | None:
    return store.load(KEY, PrintSettings.from_stored)


def keep_settings(store: Store, settings: PrintSettings) -> None:
    store.save_soon(KEY, lambda: asdict(settings))


def keep_settings_of_form(store: Store, form: Value) -> bool:
    """Take the settings from a draft of before My puzzles, unless the user has newer ones.

    False means that the browser would not store them.
    """
    if store.text(KEY):
        return True
    value = {name.replace("-", "_"): setting for name, setting in form.items()}
    value["labels"] = {
        name.removeprefix("label-"): text
        for name, text in form.items()
        if name.startswith("label-") and text
    }
    return store.save(KEY, asdict(PrintSettings.from_stored(value)))

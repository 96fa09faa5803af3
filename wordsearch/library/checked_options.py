"""The keywords of a call, checked before any work is done."""

from collections.abc import Mapping
from os import PathLike
from typing import Any, get_args

from wordsearch.core.errors import InputError
from wordsearch.core.languages import known_language, languages
from wordsearch.core.limits import MAX_MADE_SIDE
from wordsearch.core.recipe import LEVELS, Size
from wordsearch.core.rules import Direction
from wordsearch.core.sentences import gettext
from wordsearch.core.shapes import SHAPES
from wordsearch.core.wording import listed
from wordsearch.formats.address import base_url
from wordsearch.library import checks, options
from wordsearch.library.checks import Check, dict_of, list_of, one_of, refusal, shown, within
from wordsearch.library.refusals import OptionTypeError
from wordsearch.paper.own_font import MOST_FONT_BYTES
from wordsearch.paper.page_setup import KEYS_TO_A_PAGE, PAPERS, TYPE_SIZES, usual_labels

Given = dict[str, Any]  # the options that are not None, with their values as they are used

_SWITCHES = (
    *("allow_filler", "lower_case", "remove_accents", "answers", "contents", "qr_hints"),
    *("early_reader", "grid_lines", "sort_list", "capitals", "answer_lines", "name_line"),
    *("every_cell", "spanning", "remove_articles"),
)
_TEXTS = (
    "title",
    "message",
    "theme",
    "pictures",
    "encoding",
    "subtitle",
    "author",
    "copyright",
    "instructions",
)
_CALLS = {
    "make()": options.MakeOptions,
    "book()": options.BookOptions,
    "solve()": options.SolveOptions,
}


def checked(keywords: Mapping[str, object], kind: type, **own_checks: Check) -> Given:
    """Check keywords against a class of `options`. `own_checks` take the place of the usual."""
    for option in keywords:
        if option not in kind.__annotations__:
            raise _unknown(option, list(kind.__annotations__))
    check_of = _CHECKS | own_checks
    return {
        option: check_of[option](option, value)
        for option, value in keywords.items()
        if value is not None
    }


def only(kind: type, given: Given) -> Given:
    """Return the options that belong to a class of `options`."""
    return {option: value for option, value in given.items() if option in kind.__annotations__}


def checked_language(value: object) -> str:
    """Give the code that the option `language` stands for, or "" for none, or refuse it."""
    return "" if value is None else _language("language", value)


def says_how_words_run(given: Given) -> bool:
    """Tell whether the options leave no room for a built-in list's own level."""
    return "level" in given or "directions" in given or bool(given.get("every_cell"))


def address(option: str, value: Any) -> str:
    typed = checks.text(option, value)
    try:
        return base_url(typed)
    except InputError as error:
        raise refusal(option, str(error)) from None


def _unknown(option: str, known: list[str]) -> OptionTypeError:
    if option == "copies":
        hint = gettext("It belongs to wordsearch.class_set().")
    elif option == "book":
        hint = gettext("Call wordsearch.book().")
    elif option in options.SaveOptions.__annotations__ and option != "type_size":
        hint = gettext("It belongs to save() and export().")
    elif calls := [call for call, kind in _CALLS.items() if option in kind.__annotations__]:
        hint = gettext("It belongs to {calls}.", calls=listed(calls))
    else:
        every = gettext("The options are {options}.", options=", ".join(sorted(known)))
        hint = " ".join([*checks.suggestion(option, known), every])
    sentence = gettext("There is no option {option} here.", option=repr(option))
    return OptionTypeError(f"{sentence} {hint}", option, known)


def _size(option: str, value: Any) -> Size | str:
    side = within(1, MAX_MADE_SIDE)
    if checks.is_whole_number(value):
        return side(option, value), side(option, value)
    if isinstance(value, tuple | list) and len(value) == 2:
        return side(option, value[0]), side(option, value[1])
    if isinstance(value, str) and value in ("auto", "smallest"):
        return value
    sentence = gettext(
        "{value} is not a whole number, (rows, columns), 'auto' or 'smallest'.", value=shown(value)
    )
    raise refusal(option, sentence, is_type=not isinstance(value, str))


def _directions(option: str, value: Any) -> tuple[Direction, ...]:
    names = list_of(one_of(Direction.__members__))(option, value)
    if not names:
        raise refusal(option, gettext("Name at least one."))
    return tuple(Direction[name] for name in names)


def _columns(option: str, value: Any) -> tuple[str, ...]:
    roles: tuple[str, ...] = list_of(one_of(get_args(options.ColumnRole)))(option, value)
    if "word" not in roles:
        raise refusal(option, gettext("At least one column must be word."))
    if roles.count("clue") > 1 or roles.count("title") > 1:
        raise refusal(option, gettext("There can be only one column of clues, and one of titles."))
    return roles


def _language(option: str, value: Any) -> str:
    """Take a code, also with a region or in capitals. An empty one stands for no language."""
    code = known_language(checks.text(option, value))
    return one_of(languages())(option, code or value) if value else ""


def _page(option: str, value: Any) -> str:
    return value.lower() if isinstance(value, str) else str(checks.positive(option, value))


def _label_name(option: str, value: Any) -> Any:
    return one_of(usual_labels())(option, value)


def _font(option: str, value: Any) -> bytes:
    if isinstance(value, str | PathLike):
        with open(value, "rb") as file:
            return file.read(MOST_FONT_BYTES + 1)
    if not isinstance(value, bytes):
        sentence = gettext("{value} is neither a font's path nor its bytes.", value=shown(value))
        raise refusal(option, sentence, is_type=True)
    return value


_CHECKS: dict[str, Check] = {
    **dict.fromkeys(_SWITCHES, checks.switch),
    **dict.fromkeys(_TEXTS, checks.text),
    "page": _page,
    "language": _language,
    "clue_language": _language,
    "clues": one_of(get_args(options.Clues)),
    "columns": _columns,
    "lines": dict_of(checks.positive, one_of(get_args(options.LineRole))),
    "phrases": one_of(get_args(options.Phrases)),
    "lists": one_of(get_args(options.ListsWay)),
    "rule": one_of(get_args(options.RuleName)),
    "min_length": checks.positive,
    "keep": list_of(checks.text),
    "reject": list_of(checks.text),
    "reveal": checks.positive,
    "size": _size,
    "level": one_of(LEVELS),
    "directions": _directions,
    "shape": one_of(SHAPES),
    "pick": checks.positive,
    "seed": checks.whole_number,
    "paper": one_of(PAPERS),
    "style": one_of(get_args(options.StyleName)),
    "keys": one_of(KEYS_TO_A_PAGE),
    "key_style": one_of(get_args(options.KeyStyleName)),
    "type_size": within(TYPE_SIZES[0], TYPE_SIZES[-1]),
    "labels": dict_of(_label_name, checks.text),
    "font": _font,
    "base_url": address,
    "year": within(1000, 9999),
}

"""The library's own errors. Each is an `InputError`, as are those of the layers below."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from wordsearch.core import errors, recipe
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.engine.make.set_refusals import TooFewGrids
from wordsearch.library.naming import as_typed
from wordsearch.paper import font_refusals


class OptionError(InputError):
    """An argument cannot be used. `option` is its name, and `choices` are its values, if few."""

    def __init__(self, message: str, option: str, choices: Iterable[object] = ()) -> None:
        super().__init__(message)
        self.option, self.choices = option, tuple(choices)


class OptionTypeError(OptionError, TypeError):
    """An argument is of the wrong type, or there is no such keyword."""


class Remedy(dict[str, Any]):
    """Keywords that have been tried and work: `make(words, **{**options, **remedy})`."""

    def __init__(self, keywords: Mapping[str, Any], promise: str) -> None:
        super().__init__(keywords)
        self.promise = promise


class DoesNotFit(InputError):
    """No puzzle was made. `reason` says why, and each of the `remedies` gives one."""

    def __init__(self, reason: str, remedies: Sequence[Remedy] = ()) -> None:
        offers = (
            gettext("{promise} ({options}).", promise=remedy.promise, options=as_typed(**remedy))
            for remedy in remedies
        )
        super().__init__(" ".join([reason, *offers]))
        self.reason, self.remedies = reason, list(remedies)


class MissingCharacters(font_refusals.MissingCharacters):
    """No font has the `characters`. Its text names the two options that help."""

    def __init__(self, characters: str, has_own_font: bool = False) -> None:
        super().__init__(characters, has_own_font)
        self._font, self._html = as_typed(font="FILE"), as_typed(format="html")

    def __str__(self) -> str:
        return gettext(
            "{problem} ({font}, or {html})",
            problem=super().__str__(),
            font=self._font,
            html=self._html,
        )


def with_keywords(refusal: errors.DoesNotFit) -> DoesNotFit:
    """Return the maker's refusal with its remedies as keywords."""
    remedies = list(map(_as_keywords, refusal.remedies))
    if isinstance(refusal.cause, TooFewGrids):
        promise = gettext("It works with fewer copies")
        remedies.append(Remedy({"copies": refusal.cause.count}, promise))
    return DoesNotFit(refusal.reason, remedies)


def _as_keywords(remedy: recipe.Remedy) -> Remedy:
    changes = {"pick": remedy.pick, "size": remedy.size, "allow_filler": remedy.allow_filler}
    keywords: dict[str, Any] = {option: value for option, value in changes.items() if value}
    if remedy.rectangle:
        keywords["shape"] = None
    if remedy.diagonal_steps is not None:
        keywords["rule"] = "boggle" if remedy.diagonal_steps else "snake"
    if remedy.no_spanning:
        keywords["spanning"] = False
    return Remedy(keywords, remedy.promise)

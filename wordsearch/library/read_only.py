"""Lists and dicts that refuse to change, so that a result can hand out the same one each time."""

from typing import Any, NoReturn, TypeVar

from wordsearch.core.sentences import gettext

K = TypeVar("K")
V = TypeVar("V")


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError(gettext("This is read-only. copy.deepcopy() gives a copy that can be changed."))


class ReadOnlyList(list[V]):
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        """Copy and pickle as a plain list."""
        return list, (list(self),)


class ReadOnlyDict(dict[K, V]):
    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        """Copy and pickle as a plain dict."""
        return dict, (dict(self),)

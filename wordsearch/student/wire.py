"""Values as JSON, for the way to the sandbox and back.

What comes back may have been written by the student's code, so `read` checks every field against
its annotation. Pickle would let that code run in the page.
"""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints


def write(value: object) -> str:
    """Write dataclasses, tuples, `StrEnum`s, text, whole numbers, switches and None."""
    return json.dumps(value, default=_as_object, separators=(",", ":"))


def read(text: str, kind: Any) -> Any:
    """Read a value of the type `kind`. Anything else raises ValueError."""
    try:
        return _value(json.loads(text), kind)
    except (TypeError, LookupError, RecursionError) as error:
        raise ValueError(f"This is no {kind}.") from error


def _as_object(value: Any) -> dict[str, object]:
    parts = {name: getattr(value, name) for name in _field_types(value.__class__)}
    return {"class": type(value).__name__, **parts}


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.init}


def _value(data: Any, kind: Any) -> Any:
    if isinstance(kind, UnionType):
        return _value(data, _member_for(data, get_args(kind)))
    if type(data) is not _json_type(kind):
        raise ValueError(f"A {type(data).__name__} is no {kind}.")
    if isinstance(data, list):
        return _tuple(data, get_args(kind))
    if isinstance(data, dict):
        return kind(**{name: _value(data[name], part) for name, part in _field_types(kind).items()})
    return None if data is None else kind(data)


def _tuple(items: list[Any], kinds: tuple[Any, ...]) -> tuple[Any, ...]:
    if kinds[-1] is not ...:
        return tuple(_value(item, kind) for item, kind in zip(items, kinds, strict=True))
    if kinds[0] in (int, str) and set(map(type, items)) <= {kinds[0]}:
        return tuple(items)  # a recording's long tables need no call for each item
    return tuple(_value(item, kinds[0]) for item in items)


def _member_for(data: Any, members: tuple[Any, ...]) -> Any:
    for member in members:
        if type(data) is _json_type(member) and (
            not is_dataclass(member) or data["class"] == getattr(member, "__name__", "")
        ):
            return member
    raise ValueError(f"This is none of {members}.")


def _json_type(kind: Any) -> Any:
    if get_origin(kind) is tuple:
        return list
    if is_dataclass(kind):
        return dict
    if kind is None:
        return NoneType
    return str if issubclass(kind, Enum) else kind

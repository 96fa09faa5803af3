"""The variables that a running function can see, read without running any of the student's code."""

import dis
from functools import lru_cache
from inspect import CO_VARARGS, CO_VARKEYWORDS
from types import CodeType, FrameType, MemberDescriptorType, ModuleType
from typing import Any

from wordsearch.student.worker.running import MODULE_NAME


def variables_of(frame: FrameType) -> dict[str, Any]:
    """Give a frame's own variables, those of its closure, and the globals that it names."""
    variables = dict(frame.f_locals)
    for name in global_names(frame.f_code):
        if name in frame.f_globals:
            variables[name] = frame.f_globals[name]
    return variables


def arguments_of(frame: FrameType) -> dict[str, Any]:
    code, values = frame.f_code, frame.f_locals
    starred = bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
    return {name: values[name] for name in names if name in values}


@lru_cache(maxsize=256)
def global_names(code: CodeType) -> tuple[str, ...]:
    uses = [one for one in dis.get_instructions(code) if one.opname.endswith("_GLOBAL")]
    return tuple(dict.fromkeys(use.argval for use in uses))


def is_data(name: str, value: object) -> bool:
    """Leave out functions, classes, modules, and what Python names for itself."""
    is_pythons = name.startswith(".") or name[:2] == name[-2:] == "__"
    return not (is_pythons or callable(value) or type(value) is ModuleType)


def is_students_object(value: object) -> bool:
    return type(value).__module__ == MODULE_NAME


def attributes_of(value: object) -> dict[str, Any]:
    """Give an object's own attributes, to be read only. Properties are code, and are left alone."""
    kind: type = type(value)
    attributes: dict[str, Any] = {}
    if kind.__dictoffset__:
        attributes = object.__getattribute__(value, "__dict__")
    for slot in _slots(kind):
        try:
            attributes = attributes | {slot.__name__: slot.__get__(value)}
        except AttributeError:  # it is not yet set
            continue
    return attributes


def has_state_outside_dict(kind: type) -> bool:
    return bool(_slots(kind) or _class_data(kind))


def state_of(value: object) -> dict[str, Any]:
    """Give an object's attributes, and the data that its class holds for all its objects."""
    kind: type = type(value)
    own = attributes_of(value)
    shared: dict[str, Any] = {}
    for owner, name in _class_data(kind):
        if name in vars(owner) and name not in own:
            shared.setdefault(name, vars(owner)[name])
    return shared | own


@lru_cache(maxsize=256)
def _slots(kind: type) -> tuple[MemberDescriptorType, ...]:
    own_classes = [one for one in reversed(kind.__mro__) if one.__module__ == MODULE_NAME]
    members = [member for one in own_classes for member in vars(one).values()]
    return tuple(member for member in members if type(member) is MemberDescriptorType)


@lru_cache(maxsize=256)
def _class_data(kind: type) -> tuple[tuple[type, str], ...]:
    return tuple(
        (owner, name)
        for owner in kind.__mro__
        if owner.__module__ == MODULE_NAME
        for name, value in vars(owner).items()
        if not (name.startswith("_") or callable(value) or hasattr(type(value), "__get__"))
    )

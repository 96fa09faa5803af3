"""The names that a judge such as LeetCode gives a solution with no import."""

import bisect
import builtins
import collections
import copy
import functools
import heapq
import itertools
import json
import math
import operator
import random
import re
import string
import sys
import typing
from functools import cache
from types import ModuleType

# Where two have a name in common, the later one wins: `Counter` is that of `collections`.
_WITH_THEIR_NAMES = (
    typing,
    string,
    operator,
    math,
    heapq,
    bisect,
    itertools,
    functools,
    collections,
)
_ONLY_AS_MODULES = (copy, json, random, re, sys)


@cache
def usual_names() -> dict[str, object]:
    """Give those names and Python's own. As built-ins, they stay out of the code's variables."""
    names: dict[str, object] = {"deepcopy": copy.deepcopy, "maxsize": sys.maxsize, "xrange": range}
    for module in _WITH_THEIR_NAMES:
        names |= _public_names(module)
    names |= {module.__name__: module for module in (*_WITH_THEIR_NAMES, *_ONLY_AS_MODULES)}
    return names | vars(builtins)


def _public_names(module: ModuleType) -> dict[str, object]:
    # Not `__all__`: some of its names are made on demand, by importing further modules.
    return {
        name: value
        for name, value in vars(module).items()
        if name in getattr(module, "__all__", [name]) and not name.startswith("_")
    }

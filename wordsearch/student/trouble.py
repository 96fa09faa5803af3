"""Why a student's code gave no answer. The page puts it into words."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Cause(StrEnum):
    SYNTAX = auto()  # `detail` is Python's message
    NO_FUNCTION = auto()  # none takes a board and words
    SEVERAL_FUNCTIONS = auto()  # `detail` lists those that could be the solution
    UNKNOWN_PROBLEM = auto()  # `detail` names a function that answers neither problem
    MISSING_MODULE = auto()  # `detail` names it
    ASKS_FOR_INPUT = auto()
    EXCEPTION = auto()  # `detail` is such as "IndexError: list index out of range"
    TOO_MANY_STEPS = auto()  # `limit` says how many were allowed
    TOO_DEEP = auto()
    TOO_MUCH_MEMORY = auto()
    TOO_SLOW = auto()  # the sandbox was ended; `line` is where the code was last seen
    SANDBOX_FAILED = auto()  # Python itself stopped, or its answer could not be read


@dataclass(frozen=True)
class Trouble:
    cause: Cause
    line: int = 0  # counted from 1, or 0 if no line is to blame
    detail: str = ""
    limit: int = 0

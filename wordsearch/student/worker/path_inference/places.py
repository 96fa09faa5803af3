"""Where a witness is found in the code."""

from collections.abc import Iterator
from types import CodeType
from typing import Any, NamedTuple

from wordsearch.student.worker.variables import is_students_object, state_of


class Place(NamedTuple):
    """A variable of one function, or an attribute of that variable. Names are only labels."""

    code: CodeType
    variable: str
    attribute: str = ""

    @property
    def name(self) -> str:
        return f"{self.variable}.{self.attribute}".removesuffix(".")

    def value_in(self, variables: dict[str, Any]) -> Any:
        value = variables.get(self.variable)
        if not self.attribute:
            return value
        return state_of(value).get(self.attribute) if is_students_object(value) else None


def places_in(code: CodeType, variables: dict[str, Any]) -> Iterator[tuple[Place, Any]]:
    for name, value in variables.items():
        yield Place(code, name), value
        if is_students_object(value):
            for attribute, held in state_of(value).items():
                yield Place(code, name, attribute), held

"""What the page asks of the sandbox. Any of these may be answered with a `Trouble`."""

from dataclasses import dataclass

from wordsearch.student.case import Case


@dataclass(frozen=True)
class Watch:
    """Run the code on one board, for a `Recording`."""

    code: str
    case: Case


@dataclass(frozen=True)
class Check:
    """Compare the code with our engine, for a `Verdict`."""

    code: str


@dataclass(frozen=True)
class Measure:
    """Count the code's visits where the work explodes, for a `Work` on each board."""

    code: str


Request = Watch | Check | Measure

"""Which options go with an every-cell puzzle."""

from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext
from wordsearch.library.checked_options import Given
from wordsearch.library.naming import as_typed, named
from wordsearch.library.refusals import OptionError


def check_kind(given: Given) -> None:
    """Refuse an option that the kind of puzzle would have to pass over."""
    every_cell = as_typed(every_cell=True)
    if not given.get("every_cell"):
        if given.get("spanning"):
            sentence = gettext(
                "{option} is for an every-cell puzzle: add {every_cell}.",
                option=as_typed(spanning=True),
                every_cell=every_cell,
            )
            raise OptionError(sentence, "spanning")
        return
    if not Rule(given.get("rule", Rule.BOGGLE)).bends:
        sentence = gettext(
            "With {every_cell} the words must bend: use {boggle} or {snake}.",
            every_cell=every_cell,
            boggle=as_typed(rule=Rule.BOGGLE.value),
            snake=as_typed(rule=Rule.SNAKE.value),
        )
        raise OptionError(sentence, "rule", [rule.value for rule in Rule if rule.bends])
    for option, sentence in _why_not(every_cell).items():
        if given.get(option):
            raise OptionError(sentence, option)


def _why_not(every_cell: str) -> dict[str, str]:
    return {
        "level": gettext(
            "With {every_cell} there are no levels: leave out {option}.",
            every_cell=every_cell,
            option=named("level"),
        ),
        "directions": gettext(
            "With {every_cell} words step in every way that the rule allows: leave out {option}.",
            every_cell=every_cell,
            option=named("directions"),
        ),
        "allow_filler": gettext(
            "With {every_cell} there is no filler: leave out {option}.",
            every_cell=every_cell,
            option=named("allow_filler"),
        ),
    }

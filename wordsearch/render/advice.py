"""Advice on a missing word: in sentences, as the Solve page's list item, and on the board."""

from wordsearch.core.grid import Grid, Path
from wordsearch.core.letters import script_of
from wordsearch.core.wording import counted, listed_in_quotes, quoted, shortened
from wordsearch.engine.advice import Advice, Suspect
from wordsearch.render import phrases
from wordsearch.render.board import Mark
from wordsearch.render.html import Html, button, join, tag


def summary(grid: Grid, advice: Advice) -> str:
    """A fact if one suspect stands out; otherwise, the lead-in to a list of them."""
    if not advice.is_sure:
        places = "this place is" if len(advice.suspects) == 1 else "these places are"
        return f"no typo stands out, and the word may not be there at all, but {places} close"
    suspect = advice.suspects[0]
    if suspect.is_look_alike:
        return f"look-alike letters: {_look_alike(grid, suspect)}"
    if not suspect.may_be_grid:
        return f"probably a typo in the word: {_reading(grid, suspect)}"
    where = "the grid or the word" if suspect.respelling else "the grid"
    return f"probably a typo in {where}: {difference(grid, suspect)}"


def difference(grid: Grid, suspect: Suspect) -> str:
    """How the grid and the word differ at one place."""
    if not suspect.may_be_grid:
        return _reading(grid, suspect)
    cells, letters = suspect.miss.cells, "".join(suspect.miss.letters)
    place = phrases.place(grid, cells[0])
    text = f"{place} is" if len(cells) == 1 else f"from {place} the grid has"
    text += f" {grid.text(cells)}, and the word needs {letters}"
    if suspect.also_explains:
        return f"{text}, which would find {listed_in_quotes(suspect.also_explains)} too"
    return text


def details(grid: Grid, advice: Advice) -> Html:
    """What stands under a missing word in the list, with a button for each correction."""
    parts = [tag("span", summary(grid, advice))] if advice.suspects else []
    if advice.is_sure:
        parts.append(_corrections(advice.suspects[0], 0, may_respell=True))
    elif advice.suspects:
        is_alone = len(advice.suspects) == 1
        items = (
            tag(
                "li",
                tag("span", difference(grid, suspect)),
                _corrections(suspect, number, may_respell=is_alone or not suspect.may_be_grid),
                data_suspect=number,
            )
            for number, suspect in enumerate(advice.suspects)
        )
        parts.append(tag("ol", items, class_="suspects"))
    if rule := advice.other_rule:
        parts.append(tag("span", f"found under “{phrases.RULE_NAMES[rule]}”"))
        parts.append(button("Use that rule", "use_rule", class_="small", data_rule=rule))
    return join(parts)


def suspect_marks(advice: Advice, only: int | None = None) -> list[Mark]:
    """Each suspect's path and cells, numbered as in the list; or `only` that one's."""
    paths = []
    numbers: dict[Path, list[int]] = {}  # one cell can be suspected in several ways
    for number, suspect in enumerate(advice.suspects):
        if only in (None, number):
            miss = suspect.miss
            paths.append(Mark(miss.path, "near"))
            ringed = miss.cells[:1] if suspect.is_look_alike else miss.cells or miss.path
            numbers.setdefault(ringed, []).append(number + 1)
    return paths + [
        Mark(cells, "wrong", badges=() if advice.is_sure else tuple(digits))
        for cells, digits in numbers.items()
    ]


def _corrections(suspect: Suspect, number: int, may_respell: bool) -> Html:
    buttons = []
    if suspect.may_be_grid:
        cells = "cell" if len(suspect.miss.cells) == 1 else "cells"
        label = join(f"Change the {cells} to ", tag("bdi", suspect.miss.letters))
        buttons.append(button(label, "correct_cell", class_="small", value=number))
    if suspect.respelling and may_respell:
        label = join("Change the word to ", tag("bdi", shortened(suspect.respelling, 20)))
        buttons.append(button(label, "correct_word", class_="small", value=number))
    return tag("div", buttons, class_="corrections")


def _reading(grid: Grid, suspect: Suspect) -> str:
    path = suspect.miss.path
    return f"the grid has {quoted(suspect.respelling)} from {phrases.course(grid, path)}"


def _look_alike(grid: Grid, suspect: Suspect) -> str:
    def named(letter: str) -> str:
        return f"a {script_of(letter).title()} {letter}"

    (cell, *others), letter = suspect.miss.cells, suspect.miss.letters[0]
    place = phrases.place(grid, cell)
    text = f"{place} is {named(grid.cells[cell])}, but the word has {named(letter)}"
    return f"{text}, and likewise in {counted(len(others), 'more cell')}" if others else text

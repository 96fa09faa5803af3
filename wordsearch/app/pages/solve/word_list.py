"""The list of words on the Solve page: where each one is, or what may be wrong with it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from wordsearch.app.markup import Content, Node, el, remembered
from wordsearch.app.pages.solve import actions, intake
from wordsearch.app.pages.solve.display import Display
from wordsearch.app.pages.solve.state import Spotlight
from wordsearch.app.parts.controls import button
from wordsearch.core.grid import Grid, Path
from wordsearch.core.languages import html_lang
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.core.wildcards import with_closing_wildcards
from wordsearch.core.wording import shortened
from wordsearch.engine.advice import Advice, Suspect
from wordsearch.engine.solution import Solution, boggle_score
from wordsearch.render import wildcards
from wordsearch.render.advice import difference, summary
from wordsearch.render.points import in_points
from wordsearch.render.rule_names import rule_name
from wordsearch.render.solved import ARROWS, found_as, how_often, why_undecided

_PLACES_NAMED = 4


def word_list(
    display: Display | None, advice: Mapping[str, Advice], count: int, lit: tuple[int, ...]
) -> Node:
    items = list(_items(display, advice, count)) if display else []
    for index in lit:
        if index < len(items):
            style = items[index].attributes["class"] + " lit"
            items[index] = replace(
                items[index], attributes={**items[index].attributes, "class": style}
            )
    return el("ul", items, id="answers", class_="answers", on_leave=actions.point_away)


@remembered
def _items(display: Display, advice: Mapping[str, Advice], count: int) -> list[Node]:
    """Make each item once, so that showing more of a long list costs only the new ones."""
    made = _made_items(display, advice)
    for index in range(len(made), min(count, len(display.words))):
        made.append(_item(display, advice, index))
    return made[:count]


@remembered
def _made_items(display: Display, advice: Mapping[str, Advice]) -> list[Node]:
    return []


def _item(display: Display, advice: Mapping[str, Advice], index: int) -> Node:
    word, solution = display.words[index], display.solution
    style, details = "missing", list[Content]()
    if display.hides(word):
        style, remark = "unrevealed", gettext("reveal")
    elif word in solution.found:
        style, remark = f"found {display.style_of(index)}", _found_remark(display, word)
        details = _places(solution, word)
    elif word in solution.undecided:
        remark, details = gettext("undecided"), [el("span", why_undecided())]
    else:
        remark = gettext("not found")
        details = advice_details(solution.puzzle.grid, word, advice.get(word, Advice()), index)
    name = [
        el("bdi", word, lang=html_lang(solution.puzzle.language, word)),
        el("small", remark),
    ]
    return el(
        "li",
        button(name, partial(actions.choose, word=word), class_="name"),
        el("div", details, class_="details"),
        id=f"item-{index}",
        class_=style,
        on_point=partial(actions.point_at, spotlight=Spotlight((index,))),
    )


def _found_remark(display: Display, word: str) -> str:
    rule = display.solution.puzzle.rule
    if rule is Rule.BOGGLE:
        return in_points(boggle_score(word))
    return "" if rule.bends else how_often(len(display.solution.found[word]))


def _places(solution: Solution, word: str) -> list[Content]:
    grid, paths = solution.puzzle.grid, solution.found[word]
    details: list[Content] = [_course(solution, word, path) for path in paths[:_PLACES_NAMED]]
    if (more := len(paths) - _PLACES_NAMED) > 0:
        details.append(el("span", ngettext("and {count:,} more", "and {count:,} more", more)))
    if letters := solution.other_spelling(word):
        details.append(el("span", found_as(letters)))
    elif grid.alphabet.drops_accents(word):
        details.append(el("span", gettext("found without its accents")))
    details += [el("span", remark) for remark in wildcards.remarks(solution, word)]
    if word in solution.longer_matches:
        retype = partial(actions.correct_word, word=word, right=with_closing_wildcards(word))
        details.append(button(gettext("Take “?” as a letter"), retype, class_="small"))
    if word in solution.matches:  # Learn's algorithms have no wildcards
        return details
    show_how = partial(actions.show_how, word=word)
    return [*details, button(gettext("Show how this was found"), show_how, class_="link")]


def _course(solution: Solution, word: str, path: Path) -> Node:
    grid = solution.puzzle.grid
    place = wildcards.place_as_read(grid, solution.matches.get(word), path)
    way = grid.direction_of(path)
    arrow = ARROWS[way.as_seen(grid.right_to_left)] if way else None
    return el("span", place, arrow and el("i", arrow, aria_hidden="true"))


def advice_details(
    grid: Grid, word: str, advice: Advice, index: int | None = None
) -> list[Content]:
    """Say what may be wrong with a missing word. `index` is its place in the list on show."""

    def spotlight(number: int) -> Spotlight:
        if index is None:
            return Spotlight(path=advice.suspects[number].miss.path)
        return Spotlight((index,), number)

    details: list[Content] = [el("span", summary(grid, advice))] if advice.suspects else []
    if advice.is_sure:
        details.append(_corrections(word, advice.suspects[0], may_respell=True))
    elif advice.suspects:
        is_alone = len(advice.suspects) == 1
        suspects = [
            el(
                "li",
                el("span", difference(grid, suspect)),
                _corrections(word, suspect, may_respell=is_alone or not suspect.may_be_grid),
                on_point=partial(actions.point_at, spotlight=spotlight(number)),
            )
            for number, suspect in enumerate(advice.suspects)
        ]
        details.append(el("ol", suspects, class_="suspects"))
    if rule := advice.other_rule:
        details.append(el("span", gettext("found under “{rule}”", rule=rule_name(rule))))
        use_rule = partial(intake.choose_rule, name=rule.value)
        details.append(button(gettext("Use that rule"), use_rule, class_="small"))
    return details


def _corrections(word: str, suspect: Suspect, may_respell: bool) -> Node:
    buttons = []
    if suspect.may_be_grid:
        label = ngettext(
            "Change the cell to {letters}",
            "Change the cells to {letters}",
            len(suspect.miss.cells),
            letters="".join(suspect.miss.letters),
        )
        buttons.append(
            button(label, partial(actions.correct_cells, suspect=suspect), class_="small")
        )
    if suspect.respelling and may_respell:
        label = gettext("Change the word to {word}", word=shortened(suspect.respelling, 20))
        respell = partial(actions.correct_word, word=word, right=suspect.respelling)
        buttons.append(button(label, respell, class_="small"))
    return el("div", buttons, class_="corrections")

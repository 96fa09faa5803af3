"""The dictionary's finds as a list with tick boxes, in a box that keeps its size."""

from functools import partial
from typing import NamedTuple

from wordsearch.app.markup import Content, Node, classes, el, remembered
from wordsearch.app.pages.solve import actions
from wordsearch.app.pages.solve.finds import fold, listed_in, show_more
from wordsearch.app.pages.solve.questions import Finds
from wordsearch.app.pages.solve.state import SolveState, Spotlight
from wordsearch.app.pages.solve.ticking import tick
from wordsearch.app.parts.controls import button
from wordsearch.core import letters
from wordsearch.core.rules import Rule
from wordsearch.core.sentences import ENGLISH, gettext, ngettext
from wordsearch.engine.finds import Find, Group
from wordsearch.engine.solution import boggle_score
from wordsearch.reader.opened import WordList
from wordsearch.render.places import course_of
from wordsearch.render.points import in_points
from wordsearch.render.solved import how_often


class _Look(NamedTuple):
    """All that can change about a find in the list."""

    word: str
    is_hidden: bool
    is_ticked: bool
    is_lit: bool
    names_holder: bool


def finds_view(state: SolveState, finds: Finds) -> list[Node]:
    groups = [_group(state, finds, group) for group in Group if finds.groups[group]]
    return [
        el("div", groups, id="finds", class_="finds", on_leave=actions.point_away),
        el("p", _caption(state, finds), id="find-caption", class_="note caption"),
    ]


def _group(state: SolveState, finds: Finds, group: Group) -> Node:
    every, count = finds.groups[group], listed_in(state, group)
    draft, ticked = state.draft, _ticked(finds, state.word_list)
    lit, made = state.spotlight.find or state.chosen, _made_items(finds)
    items = []
    for find in every[:count]:
        look = _Look(
            find.word,
            is_hidden=draft.hint_mode and find.word not in draft.revealed,
            is_ticked=find.word in ticked,
            is_lit=find.word == lit,
            names_holder=not draft.hint_mode,
        )
        if look not in made:
            made[look] = _item(finds, find, look)
        items.append(made[look])
    to_go = len(every) - count
    more = ngettext("Show more ({count:,} to go)", "Show more ({count:,} to go)", to_go)
    return el(
        "details",
        el("summary", _heading(finds, group)),
        el("ul", items),
        button(more, partial(show_more, group=group), class_="small", hidden=to_go <= 0),
        id=f"finds-{group}",
        open=bool(count),
        on_toggle=partial(fold, group=group),
    )


def _heading(finds: Finds, group: Group) -> str:
    count = len(finds.groups[group])
    if group is Group.INSIDE:
        return ngettext("{count:,} inside a longer word", "{count:,} inside longer words", count)
    if group is Group.RARER:
        return ngettext("{count:,} rarer word", "{count:,} rarer words", count)
    if finds.look_up.dictionary.own:  # nothing says which of its words are common
        return ngettext("{count:,} word", "{count:,} words", count)
    return ngettext("{count:,} common word", "{count:,} common words", count)


@remembered
def _ticked(finds: Finds, word_list: WordList | None) -> frozenset[str]:
    """Give the finds that are on the list, whatever their case and spaces there."""
    if not (word_list and word_list.words):
        return frozenset()
    listed = set(letters.fold("\n".join(word_list.words)).split("\n"))
    keys = zip(finds.number_of, _keys(finds), strict=False)
    return frozenset(word for word, key in keys if key in listed)


@remembered
def _keys(finds: Finds) -> list[str]:
    return letters.fold("\n".join(finds.number_of)).split("\n")


@remembered
def _made_items(finds: Finds) -> dict[_Look, Node]:
    """Keep each item, so that a tick or the pointer redraws only those that it changes."""
    return {}


def _item(finds: Finds, find: Find, look: _Look) -> Node:
    word, box = find.word, None
    shown, remark = "•" * len(word), gettext("reveal")
    if not look.is_hidden:
        shown, remark = word, _remark(find, finds.look_up.rule, look.names_holder)
        box = el(
            "input",
            type="checkbox",
            checked=look.is_ticked,
            aria_label=gettext("{word} is on my list", word=word),
            on_input=partial(tick, word=word),
        )
    lang = None if finds.look_up.dictionary.own else ENGLISH
    name = [el("bdi", shown, lang=lang), el("small", remark)]
    return el(
        "li",
        el("label", box),
        button(name, partial(actions.choose, word=word), class_="name"),
        id=f"find-{finds.number_of[word]}",
        class_=classes(ticked=look.is_ticked and not look.is_hidden, lit=look.is_lit),
        on_point=partial(actions.point_at, spotlight=Spotlight(find=word)),
    )


def _remark(find: Find, rule: Rule, names_holder: bool) -> str:
    if not find.paths:
        return gettext("undecided")
    if find.inside and names_holder:
        return gettext("in {word}", word=find.inside)
    if rule is Rule.BOGGLE:
        return in_points(boggle_score(find.word))
    return how_often(len(find.paths)) if len(find.paths) > 1 else ""


def _caption(state: SolveState, finds: Finds) -> Content:
    """Say where the chosen find is, or else what can be done with the finds."""
    word, draft = state.chosen, state.draft
    paths = finds.paths_of(word)
    if not finds.number_of:
        return gettext("Try another rule, or a lower minimum length.")
    if not paths or (draft.hint_mode and word not in draft.revealed):
        return gettext("Point at a word or tap it to see it. Tick it to put it on your list.")
    place = gettext("{word}: {place}.", word=word, place=course_of(state.grid, paths[0]))
    show_how = partial(actions.show_how, word=word)
    return [
        el("span", place, " "),
        button(gettext("Show how this was found"), show_how, class_="link"),
    ]

"""The panels below the run: the comparison of two searches, a glossary, and the costs."""

from wordsearch.app.markup import Node, el, remembered
from wordsearch.app.pages.learn.state import Effort
from wordsearch.app.parts.controls import stack
from wordsearch.core.sentences import gettext, pgettext
from wordsearch.render.html import Html
from wordsearch.render.learn.heat_map import heat_map


@remembered
def comparison(efforts: tuple[Effort, ...], is_shown: bool) -> Node:
    plain, trie = efforts or (None, None)
    hottest = max((max(effort.areas.values()) for effort in efforts), default=0)

    def figure(name: str, effort: Effort | None, caption: str, label: str) -> Node:
        visits = el("b", _visits(effort) if effort else "", id=f"visits-{name}")
        picture = heat_map(effort.areas, hottest, label) if effort else None
        return el("figure", el("figcaption", caption, visits), el("div", picture))

    plain_label = gettext("Where the search worked, word by word")
    trie_label = gettext("Where the search worked, with a trie")
    unfinished = gettext("Still counting: the two cannot be compared until both are done.")
    note = gettext(
        "Cells visited in the whole run: each look at a cell’s letter counts once. "
        "A trie gains most when there are many words."
    )
    is_fair = all(effort.counted.is_complete for effort in efforts)
    return stack(
        el("h2", gettext("Word by word against a trie")),
        el(
            "div",
            figure("dfs", plain, gettext("Word by word"), plain_label),
            figure("trie", trie, gettext("With a trie"), trie_label),
            class_="heat",
        ),
        el("p", unfinished, id="still-counting", class_="notice", hidden=is_fair),
        el("p", note, class_="note"),
        id="compare",
        hidden=not is_shown,
    )


@remembered
def glossary() -> Node:
    meanings = {
        gettext("Depth-first search"): gettext(
            "Follow one path as far as it goes before trying another."
        ),
        gettext("Backtracking"): gettext(
            "Undo the last move, so that a different one can be tried."
        ),
        gettext("Visited set"): gettext(
            "The cells on the current path. Stepping back frees a cell again."
        ),
        gettext("Call stack"): gettext(
            "The calls that are waiting. Each remembers which neighbours it has yet to try."
        ),
        gettext("Trie"): gettext("A tree of letters in which words share their common beginning."),
        gettext("Pruning"): gettext("Cutting off a branch that has nothing left to find."),
    }
    entries = [(el("dt", term), el("dd", meaning)) for term, meaning in meanings.items()]
    return stack(el("h2", gettext("Glossary")), el("dl", entries), class_="glossary")


@remembered
def costs() -> Node:
    columns = [pgettext("cost", "Search"), pgettext("cost", "Time"), pgettext("cost", "Space")]
    searches = [
        (gettext("Word by word"), Html("O(W · N · 3<sup>L</sup>)"), "O(L)"),
        (gettext("Trie"), Html("O(W · L + N · 3<sup>L</sup>)"), "O(W · L)"),
        (pgettext("search", "Straight"), "O(W · N · L)", "O(N)"),
    ]
    rows = [el("tr", [el("th", column, scope="col") for column in columns])]
    for name, time, space in searches:
        rows.append(el("tr", el("th", name, scope="row"), el("td", time), el("td", space)))
    note = gettext(
        "For W words of L letters on N cells, at worst. A cell has four neighbours, but the path "
        "came from one of them, so 3ᴸ is a closer bound than 4ᴸ. With diagonals it is 7ᴸ."
    )
    return stack(
        el("h2", gettext("What it costs")),
        el("table", el("tbody", rows)),
        el("p", note, class_="note"),
    )


def _visits(effort: Effort) -> str:
    visits = effort.counted.last.visits
    if effort.counted.is_complete:
        return gettext("{visits:,}", visits=visits)
    return gettext("over {visits:,}", visits=visits)

"""What happens in the step on show, and what the search has in memory."""

from wordsearch.app.markup import Content, Node, el, remembered
from wordsearch.app.pages.learn.state import Effort, Playback, Run
from wordsearch.core.sentences import gettext, ngettext
from wordsearch.render.html import join, tag
from wordsearch.render.learn.scene import Scene
from wordsearch.render.learn.trie import TrieDrawing


def explanation(playback: Playback | None, *, is_predicting: bool) -> Node:
    comparison = playback.comparison if playback and not is_predicting else ()
    return el(
        "div",
        _panels(playback.run, playback.scene, comparison) if playback else None,
        class_="explanation",
        role="group",
        aria_label=gettext("What happens in this step"),
        tabindex=0,
    )


@remembered
def _panels(run: Run, scene: Scene, comparison: tuple[Effort, ...]) -> list[Node | None]:
    bends = run.exercise.algorithm.bends
    slots = el(
        "ol",
        scene.slots,
        id="slots",
        class_="slots",
        dir="rtl" if run.puzzle.grid.right_to_left else "ltr",
        aria_label=gettext("Letters matched, by cell"),
        tabindex=0,
    )
    then = ""
    if scene.tries:
        then = gettext("Next, from cell {cell}:", cell=run.story.cell(scene.path[-1]))
    telling = [
        el("p", scene.narration, id="sentence"),
        el("p", then, id="then"),
        el("ul", scene.tries, id="tries", aria_labelledby="then"),
    ]
    marked = [
        _heading(gettext("Visited set") if bends else gettext("Struck")),
        el("p", scene.visited, id="visited", dir="ltr", tabindex=0),
    ]
    memory = [
        _call_stack(scene.calls),
        el(
            "div",
            el("div", marked, class_="marked"),
            el("div", _work(scene.step.visits, comparison), class_="bending"),
            _heading(gettext("To find")),
            el("ul", scene.verdicts, id="verdicts"),
        ),
    ]
    return [
        el("p", scene.status, id="status"),
        slots,
        el("div", telling, class_="telling"),
        _trie(run.trie, scene) if run.trie else None,
        el("div", memory, class_="memory"),
    ]


def _call_stack(calls: tuple[str, ...]) -> Node:
    """List every call. A deep stack scrolls, and its heading says how deep it is."""
    heading = ngettext("Call stack: {count:,} call", "Call stack: {count:,} calls", len(calls))
    items = join(tag("li", call) for call in calls)
    stack = el("ol", items, id="stack", dir="ltr", tabindex=0, aria_label=gettext("Call stack"))
    return el("div", _heading(heading), stack)


def _heading(text: str) -> Node:
    return el("h2", text, class_="kicker")


def _work(visits: int, comparison: tuple[Effort, ...]) -> Content:
    so_far = gettext("Cells visited so far, wrong ones too: {visits:,}.", visits=visits)
    both = el("span", _whole_run(comparison), id="visits-both")
    work = el("p", el("span", so_far, id="visits"), " ", both, class_="work")
    return [_heading(gettext("Work")), work]


def _whole_run(comparison: tuple[Effort, ...]) -> str:
    if not comparison:
        return ""
    plain, trie = (effort.counted for effort in comparison)
    if not (plain.is_complete and trie.is_complete):
        return gettext("Whole run: still counting.")
    return gettext(
        "Whole run: {plain:,} word by word, {trie:,} with a trie.",
        plain=plain.last.visits,
        trie=trie.last.visits,
    )


def _trie(drawing: TrieDrawing, scene: Scene) -> Node:
    tree = el(
        "svg",
        [el("g", piece) for piece in drawing.pieces(scene)],
        viewBox=f"0 0 {drawing.width} {drawing.height}",
        style=f"--width: {drawing.width}px",
        role="img",
        aria_label=gettext("The words as a trie"),
    )
    label = gettext("Trie")
    return el("div", tree, id="trie", class_="trie", tabindex=0, role="group", aria_label=label)

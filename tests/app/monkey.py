"""Random use of an editing page through its view, to check Undo, Redo and saving."""

import json
import random

from tests.app.tab import Tab
from wordsearch.app.edits import is_typed_over
from wordsearch.app.events import Key
from wordsearch.app.keeping import my_puzzles
from wordsearch.app.markup import html_of


def use_at_random(tab, rng, texts, files=()):
    """Use one control that is on show. `texts` gives, by id, what may be pasted into each box."""
    controls = [
        (route, node, event)
        for route, node in tab.shown()
        for event in node.handlers
        if event in ("click", "input", "file")
        and "disabled" not in node.attributes
        and node.id not in ("undo", "redo")
    ]
    boxes = [control for control in controls if control[1].id in texts]
    route, node, event = rng.choice(boxes if boxes and rng.random() < 0.3 else controls)
    if event == "click":
        tab.send_along(route, "click")
    elif event == "input":
        tab.send_along(route, "input", _value_for(node, rng, texts))
    elif files and node.id == "file":
        tab.pick("#file", rng.choice(files))


def choose_at_random(tab, rng, field="choices"):
    """Open the account of a box, and tap one of its buttons."""
    if tab.shows(f"#{field}-summary") and not tab.shows(f"#{field}-details"):
        tab.click(f"#{field}-summary")
    ways = [route for route, node in tab.shown() if _is_choice(node, field)]
    if ways:
        tab.send_along(rng.choice(ways), "click")


def _is_choice(node, field):
    is_of_field = node.id.startswith(f"{field}-") and node.id != f"{field}-summary"
    return is_of_field and node.name == "button"


def check_undo_and_saving(page, seed, texts, files=(), address="", steps=25, also=()):
    """`also` holds further things to do at random, each a function of the tab and a Random."""
    rng, tab = random.Random(seed), Tab(page, address)
    # The draft that each step of the history ended with, once its tasks were done.
    drafts = {0: tab.state.draft}
    settled = set()
    for _ in range(steps):
        if also and rng.random() < 0.3:
            rng.choice(also)(tab, rng)
        else:
            use_at_random(tab, rng, texts, files)
        drafts[len(tab.state.history.past)] = tab.state.draft
        _check_saved(tab)
        _check_nothing_settled_is_lost(tab, settled)

    last = len(tab.state.history.past)
    assert last > 0
    assert sorted(drafts) == list(range(last + 1)), "one action made several steps"
    for step in reversed(range(last)):
        tab.send_along((), "key", Key("z", command=True))
        assert tab.state.draft == drafts[step]
        _check_saved(tab)
    for step in range(1, last + 1):
        tab.click("Redo")
        assert tab.state.draft == drafts[step]
    again = tab.reloaded()
    assert again.state.draft.to_stored() == tab.state.draft.to_stored()
    assert html_of(again.view)


def _check_saved(tab):
    present = tab.state.history.present
    draft, kind = present.draft, type(present.draft)
    stored = json.loads(json.dumps(draft.to_stored()))
    assert kind.from_stored(stored).to_stored() == stored
    if present.id:
        assert my_puzzles.kept_draft(tab.store, present.id, kind).to_stored() == stored


def _check_nothing_settled_is_lost(tab, settled):
    """Each list that was opened or handed on is still kept, or has only been changed a little."""
    present = tab.state.history.present
    if present.id and present.lineage.settled is present.draft and not present.draft.is_false_start:
        settled.difference_update([one for one in settled if one[0] == present.id])
        settled.add((present.id, present.draft.substance))
    for puzzle_id, substance in settled:
        kept = my_puzzles.kept_draft(tab.store, puzzle_id, type(present.draft))
        assert kept and not any(map(is_typed_over, substance, kept.substance))


def _value_for(node, rng, texts):
    if isinstance(node.value, bool):
        return node.attributes["type"] == "radio" or not node.value
    if node.name == "select":
        groups = [
            group.elements if group.name == "optgroup" else [group] for group in node.elements
        ]
        return rng.choice([option.attributes["value"] for group in groups for option in group])
    if node.attributes.get("type") in ("number", "range"):
        return rng.choice(["2", "5", "9", "12"])
    whole = rng.choice(texts.get(node.id, ["Pets", "<b>"]))
    return rng.choice([whole, whole, node.value + "s", node.value[:-1], ""])

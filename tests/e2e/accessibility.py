"""The check that a page, as it stands, can be used by everyone."""

from pathlib import Path

from tests.e2e.steps import scrolls_sideways

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Axe takes long to describe the elements that pass, and only the others are wanted.
_VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(result => result.violations)"


def check_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8"))
    page.evaluate("Promise.all(document.getAnimations().map(a => a.finished.catch(() => {})))")
    violations = page.evaluate(_VIOLATIONS)
    assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []
    assert not scrolls_sideways(page)

"""Puts a step's scene on the page."""

from wordsearch.engine.taught.board import Word
from wordsearch.engine.trace.timeline import Step, Timeline
from wordsearch.render.board import centre
from wordsearch.render.html import join, tag
from wordsearch.render.learn.charts import TrieDrawing
from wordsearch.render.learn.scene import Scene, cell_numbers, code_listing, scene_of
from wordsearch.render.learn.story import Story
from wordsearch.web.board import BoardView
from wordsearch.web.dom import Element
from wordsearch.web.page import View


class Screen(View):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self.board = BoardView(self["board"], "Board", numbered_from=0, cursor=False)
        self._story: Story | None = None
        self._trie: TrieDrawing | None = None
        self._node_states: dict[Word, str] = {}
        self._panels: dict[str, str] = {}

    def load(self, timeline: Timeline) -> None:
        story = self._story = Story(timeline)
        self.root.dataset.algorithm = timeline.algorithm.value
        self.board.draw(story.grid)
        token = tag("rect", x=-0.46, y=-0.46, width=0.92, height=0.92, rx=0.16, class_="token")
        self.board.paint("under", join(cell_numbers(story.grid), token))
        self["code"].innerHTML = code_listing(timeline.program.lines)
        self._trie, self._node_states = TrieDrawing(story) if story.is_trie else None, {}
        self["trie"].innerHTML = self._trie.svg if self._trie else ""
        self["marked-name"].textContent = "Visited set" if timeline.algorithm.bends else "Struck"

    def show(self, step: Step, upcoming: list[Step]) -> None:
        assert self._story
        grid, scene = self._story.grid, scene_of(self._story, step, upcoming)
        for name, text in scene.texts.items():
            self[name].textContent = text
        for name, html in scene.panels.items():
            if self._panels.get(name) != html:
                self[name].innerHTML = self._panels[name] = html
        self.board.draw(grid, scene.styles)
        for layer, svg in scene.layers.items():
            self.board.paint(layer, svg)
        token = self.board.host.querySelector(".token")
        token.style.visibility = "hidden" if scene.cell is None else ""
        token.style.transform = "translate({}px, {}px)".format(*centre(grid, scene.cell or 0))
        if scene.cell is not None:
            self.board.scroll_to(scene.cell)
        if lit := self["code"].querySelector("[aria-current]"):
            lit.removeAttribute("aria-current")
        line = self["code"].children.item(step.line - 1)
        line.setAttribute("aria-current", "step")
        self._show_trie(scene)
        _reveal(self["code"], line)
        if slot := self["slots"].querySelector(":nth-last-child(1 of .matched)"):
            _reveal(self["slots"], slot)

    def _show_trie(self, scene: Scene) -> None:
        if not self._trie:
            return
        drawn = self["trie"].firstElementChild.children
        states = self._trie.states(scene.prefix, scene.found)
        states.pop(scene.leaving or ("",), None)
        for node, _ in states.items() ^ self._node_states.items():
            drawn.item(self._trie.nodes.index(node)).setAttribute("class", states.get(node, ""))
        self._node_states = states
        current = drawn.item(self._trie.nodes.index(scene.prefix))
        for node in filter(None, (current.nextElementSibling, current)):
            _reveal(self["trie"], node.lastElementChild)


def _reveal(box: Element, part: Element) -> None:
    """Scroll a box, and never the page, until a part of it shows."""
    outer, inner = box.getBoundingClientRect(), part.getBoundingClientRect()
    if inner.top < outer.top or inner.bottom > outer.bottom:
        box.scrollTop += inner.top - outer.top - outer.height / 2
    if inner.width < outer.width / 2 and (inner.left < outer.left or inner.right > outer.right):
        box.scrollLeft += inner.left - outer.left - outer.width / 2

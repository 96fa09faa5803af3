"""A board on the page. It redraws only the rows that changed, and only those in view."""

from collections.abc import Callable, Iterable, Mapping

from wordsearch.core.grid import Grid
from wordsearch.core.rules import Direction
from wordsearch.render.board import DRAWN_WHOLE, Mark, capsules, row_cells, ruler
from wordsearch.render.html import Html, join, tag
from wordsearch.web.dom import Element, Event, listen, to_js, window

_OVERSCAN = 2
_ARROW_KEYS = {
    "ArrowRight": Direction.LR,
    "ArrowLeft": Direction.RL,
    "ArrowDown": Direction.TD,
    "ArrowUp": Direction.BU,
}
_LAYERS = ("under", "words", "probe", "lit")


class BoardView:
    """Fills a `.board` element. `numbered_from` adds row and column numbers."""

    def __init__(
        self, host: Element, label: str, numbered_from: int | None = None, cursor: bool = True
    ) -> None:
        self.host = host
        self.grid = Grid(0, 0, ())
        self.cursor = 0
        self.on_cursor: Callable[[int], None] = lambda cell: None
        self._numbered_from = numbered_from
        self._styles: Mapping[int, str] = {}
        self._window = (range(0), range(0))
        self._drawn: list[Html] = []
        self._layer_html: dict[str, Html] = {}
        field = join(
            tag("svg", (tag("g", class_=layer) for layer in _LAYERS), aria_hidden="true"),
            tag("div", role="grid", tabindex=0, aria_label=label),
        )
        rulers = (
            tag("div", class_=f"ruler {side}", aria_hidden="true") for side in ("top", "side")
        )
        sheet = tag("div", rulers, tag("div", field, class_="field"), class_="sheet")
        if not host.firstElementChild:  # Play's is in its template, to be used before Python is up
            host.innerHTML = tag("div", sheet, class_="scroller")
        host.classList.toggle("numbered", numbered_from is not None)
        self.scroller = host.firstElementChild
        self.field = host.querySelector(".field")
        self.cells = host.querySelector("[role=grid]")
        self._layers = {layer: host.querySelector(f"g.{layer}") for layer in _LAYERS}
        listen(self.scroller, "scroll", lambda _: self.refresh())
        listen(window, "resize", lambda _: self.refresh())
        if cursor:
            listen(self.cells, "keydown", self._key_pressed)

    def draw(self, grid: Grid, styles: Mapping[int, str] | None = None) -> None:
        """Show a grid, with a CSS class on some of its cells."""
        before, self.grid, self._styles = self.grid, grid, styles or {}
        if grid is not before:
            for layer in _LAYERS:
                self.mark(layer, ())
        self.host.hidden = not grid.cells
        self.host.dir = "rtl" if grid.right_to_left else "ltr"
        if (grid.rows, grid.cols) != (before.rows, before.cols):
            self._resize()
        self.refresh(force=True)

    def mark(self, layer: str, marks: Iterable[Mark]) -> None:
        self.paint(layer, capsules(self.grid, marks))

    def add(self, layer: str, svg: Html) -> None:
        self._layers[layer].insertAdjacentHTML("beforeend", svg)
        self._layer_html[layer] = Html(self._layer_html.get(layer, "") + svg)

    def paint(self, layer: str, svg: Html) -> None:
        if self._layer_html.get(layer, "") != svg:
            self._layers[layer].innerHTML = self._layer_html[layer] = svg

    def point_of(self, event: Event) -> tuple[float, float]:
        """A pointer's (row, column), with fractions; it may lie outside the board."""
        box = self.field.getBoundingClientRect()
        across = box.right - event.clientX if self.grid.right_to_left else event.clientX - box.left
        size = box.width / self.grid.cols
        return (event.clientY - box.top) / size, across / size

    def cell_at(self, event: Event) -> int | None:
        row, col = (int(part // 1) for part in self.point_of(event))
        return row * self.grid.cols + col if self.grid.contains(row, col) else None

    def scroll_to(self, cell: int) -> None:
        """Centre a cell that is near or past the edge of the board's own frame."""
        row, col = self.grid.position(cell)
        size, box = self.field.offsetWidth / self.grid.cols, self.scroller
        sign = -1 if self.grid.right_to_left else 1
        if not 0 <= row * size - box.scrollTop <= box.clientHeight - 2 * size:
            box.scrollTop = row * size - box.clientHeight / 2
        if not 0 <= col * size - sign * box.scrollLeft <= box.clientWidth - 2 * size:
            box.scrollLeft = sign * (col * size - box.clientWidth / 2)
        self.refresh()

    def move_cursor(self, cell: int) -> None:
        self.cursor = cell
        self._show_cursor()

    def refresh(self, force: bool = False) -> None:
        if not self.grid.cells:
            return
        rows, cols = wanted = self._in_view()
        if wanted != self._window:
            self._window = wanted
            self.host.style.setProperty("--first-row", str(rows.start))
            self.host.style.setProperty("--first-col", str(cols.start))
            self._drawn = []
            if (first := self._numbered_from) is not None:
                for side, span in ((".top", cols), (".side", rows)):
                    self.host.querySelector(side).innerHTML = ruler(len(span), first + span.start)
        elif not force:
            return
        fresh = [row_cells(self.grid, row, cols, self._styles) for row in rows]
        if self._drawn:
            for index, (old, new) in enumerate(zip(self._drawn, fresh, strict=True)):
                if old != new:
                    self.cells.children.item(index).innerHTML = new
        else:
            self.cells.innerHTML = join(
                tag("div", cells, role="row", aria_rowindex=row + 1)
                for row, cells in zip(rows, fresh, strict=True)
            )
        self._drawn = fresh
        self._show_cursor()

    def _resize(self) -> None:
        grid = self.grid
        self.cursor, self._window = 0, (range(0), range(0))
        self.host.style.setProperty("--rows", str(grid.rows))
        self.host.style.setProperty("--cols", str(grid.cols))
        self.host.classList.toggle("windowed", len(grid.cells) > DRAWN_WHOLE)
        self.host.querySelector("svg").setAttribute("viewBox", f"0 0 {grid.cols} {grid.rows}")
        self.cells.setAttribute("aria-rowcount", grid.rows)
        self.cells.setAttribute("aria-colcount", grid.cols)
        self.cells.innerHTML = ""

    def _in_view(self) -> tuple[range, range]:
        grid, box = self.grid, self.scroller
        if len(grid.cells) <= DRAWN_WHOLE:
            return range(grid.rows), range(grid.cols)
        size = self.field.offsetWidth / grid.cols or 1

        def span(scrolled: float, visible: float, count: int) -> range:
            first = int(abs(scrolled) / size) // _OVERSCAN * _OVERSCAN
            return range(
                max(0, first - _OVERSCAN), min(count, first + int(visible / size) + 2 * _OVERSCAN)
            )

        return (
            span(box.scrollTop, box.clientHeight, grid.rows),
            span(box.scrollLeft, box.clientWidth, grid.cols),
        )

    def _show_cursor(self) -> None:
        name = f"{self.host.id}-cursor-{self.cursor}"
        if old := self.cells.querySelector("[id]"):
            old.removeAttribute("id")
        (rows, cols), (row, col) = self._window, self.grid.position(self.cursor)
        if row in rows and col in cols:
            self.cells.children.item(row - rows.start).children.item(col - cols.start).id = name
            self.cells.setAttribute("aria-activedescendant", name)
        else:
            self.cells.removeAttribute("aria-activedescendant")

    def _key_pressed(self, event: Event) -> None:
        grid = self.grid
        row, col = grid.position(self.cursor)
        if event.altKey or event.metaKey:
            return
        if event.key in _ARROW_KEYS:
            direction = _ARROW_KEYS[event.key].as_seen(grid.right_to_left)
            row, col = row + direction.down, col + direction.across
        elif event.key in ("Home", "End"):
            col = 0 if event.key == "Home" else grid.cols - 1
        elif event.key in ("PageUp", "PageDown"):
            row = 0 if event.key == "PageUp" else grid.rows - 1
        else:
            return
        event.preventDefault()
        event.stopPropagation()
        if grid.contains(row, col):
            self.scroll_to(row * grid.cols + col)
            self.move_cursor(row * grid.cols + col)
            if cell := self.cells.querySelector("[id]"):
                cell.scrollIntoView(to_js({"block": "nearest", "inline": "nearest"}))
            self.on_cursor(self.cursor)

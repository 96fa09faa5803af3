"""The end of a game: the leftover letters gather into the message."""

from wordsearch.render.board import centre
from wordsearch.web.board import BoardView
from wordsearch.web.dom import Element, to_js, window

_MOST_FLYING = 80


def gather(message: Element, board: BoardView) -> None:
    if window.matchMedia("(prefers-reduced-motion: reduce)").matches:
        return
    field = board.field.getBoundingClientRect()
    size = field.width / board.grid.cols
    letters = list(message.querySelectorAll("[data-cell]"))[:_MOST_FLYING]
    for number, letter in enumerate(letters):
        (x, y), box = centre(board.grid, int(letter.dataset.cell)), letter.getBoundingClientRect()
        across = field.left + x * size - box.left - box.width / 2
        down = field.top + y * size - box.top - box.height / 2
        timing = {"duration": 900, "delay": 300 + 600 * number / len(letters), "fill": "backwards"}
        frames = {"translate": [f"{across}px {down}px", "0 0"], "easing": "ease-in-out"}
        letter.animate(to_js(frames), to_js(timing))

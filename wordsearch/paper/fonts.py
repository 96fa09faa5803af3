"""How wide text is."""

from wordsearch.paper.drawing import Typeface
from wordsearch.render.paper.fitting import ems


class Fonts:
    def width(self, text: str, typeface: Typeface) -> float:
        """Return the width of one line, in ems."""
        return ems(text)

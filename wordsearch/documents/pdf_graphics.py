"""What decides where a PDF draws its next letter. Points and steps are complex numbers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordsearch.documents.pdf_fonts import PdfFont
from wordsearch.documents.pdf_streams import PdfValue


class Matrix(NamedTuple):
    """Axes and an origin, as they lie in some outer space."""

    along: complex = 1
    up: complex = 1j
    origin: complex = 0

    @classmethod
    def of(cls, numbers: PdfValue) -> "Matrix":
        a, b, c, d, e, f = numbers
        return cls(complex(a, b), complex(c, d), complex(e, f))

    def moved(self, x: float, y: float) -> "Matrix":
        return Matrix(self.along, self.up, self.origin + x * self.along + y * self.up)

    def within(self, outer: "Matrix") -> "Matrix":
        """Return the matrix that applies this one and then `outer`."""
        along, up, origin = (v.real * outer.along + v.imag * outer.up for v in self)
        return Matrix(along, up, origin + outer.origin)


@dataclass
class GraphicsState:
    """The part of the graphics state that bears on where letters go."""

    matrix: Matrix = field(default_factory=Matrix)
    font: PdfFont | None = None
    size: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0
    stretch: float = 1
    leading: float = 0

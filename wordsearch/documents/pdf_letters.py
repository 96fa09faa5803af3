"""Where each letter of a PDF's page stands, found by following its drawing instructions.

Section 9.4 of ISO 32000 defines the operators.
"""

import cmath
import math
from collections import defaultdict, deque
from copy import copy
from dataclasses import dataclass, field

from pypdf import PageObject, PdfReader
from pypdf.generic import create_string_object

from wordsearch.core.jobs import Job
from wordsearch.core.limits import MAX_PDF_PAGE_LETTERS
from wordsearch.documents.pdf_fonts import plain_letters
from wordsearch.documents.pdf_graphics import GraphicsState, Matrix
from wordsearch.documents.pdf_refusals import DamagedPdf, PdfPageTooFull
from wordsearch.documents.pdf_spans import Span
from wordsearch.documents.pdf_streams import PdfValue, Unpacker, entry
from wordsearch.vision.lattice import cross

_QUARTER_TURNS = (1, 1j, -1, -1j)
_MOST_SLANT = 0.06  # of a quarter turn
_MOST_NESTED_FORMS = 20
_DEEPEST_STACK = 1_000  # of saved states; some programs save and never restore
_SMALLEST_TYPE, _LARGEST_PAGE = 0.1, 1e5  # points
_HIDDEN = 2  # an annotation's flag


@dataclass
class PageContent:
    """What is drawn on a page."""

    # By the quarter turns that bring them upright, and then in the order of drawing.
    letters: defaultdict[int, list[Span]] = field(default_factory=lambda: defaultdict(list))
    slanted_text: list[str] = field(default_factory=list)  # such as a watermark
    photo_share: float = 0  # how much of the page its largest image covers


def page_content(reader: PdfReader, number: int, unpacker: Unpacker) -> Job[PageContent]:
    """Follow the instructions of a page, and of the boxes that were filled in on it."""
    page = reader.pages[number - 1]
    pen = _Pen(page, unpacker)
    resources = entry(page, "/Resources")
    streams = entry(page, "/Contents")
    if isinstance(streams, dict | list):
        yield from pen.follow(unpacker.content(streams), resources, depth=0)
    for reference in entry(page, "/Annots") or ():
        yield from pen.draw_annotation(reference.get_object(), resources)
    return pen.content


class _Pen:
    """Moves over a page as its instructions say, and notes what it would draw."""

    def __init__(self, page: PageObject, unpacker: Unpacker) -> None:
        self.content = PageContent()
        self._unpacker = unpacker
        x1, y1, x2, y2 = (min(max(float(n), -_LARGEST_PAGE), _LARGEST_PAGE) for n in page.cropbox)
        self._left, self._right = sorted((x1, x2))
        self._bottom, self._top = sorted((y1, y2))
        self._settings = GraphicsState()
        self._saved: deque[GraphicsState] = deque(maxlen=_DEEPEST_STACK)
        self._line = self._cursor = Matrix()
        self._letters_left = MAX_PDF_PAGE_LETTERS
        self._count = 0  # of the letters that are kept
        self._letters: list[Span] = []  # the list that was last added to
        # For each open stretch of marked content: its stated text, and the count at its start.
        self._marks: deque[tuple[str | None, int]] = deque(maxlen=_DEEPEST_STACK)

    def follow(self, data: bytes, resources: PdfValue, depth: int) -> Job[None]:
        yield 0
        if b"BT" not in data and b"Do" not in data:
            return
        for instructions in self._unpacker.instructions(data):
            for operands, operator in instructions:
                if operator == b"Do":
                    drawn = entry(resources, "/XObject", operands[0])
                    yield from self._draw_object(drawn, resources, depth)
                elif operator == b"Tf":
                    font = entry(resources, "/Font", operands[0])
                    self._settings.font = self._unpacker.font(font) if font else None
                    self._settings.size = float(operands[1])
                else:
                    self._obey(operator, operands)
            yield 0

    def draw_annotation(self, annotation: PdfValue, resources: PdfValue) -> Job[None]:
        if entry(annotation, "/Subtype") not in ("/Widget", "/FreeText"):
            return
        form = entry(annotation, "/AP", "/N")
        if (box := entry(form, "/BBox")) and not (entry(annotation, "/F") or 0) & _HIDDEN:
            x1, y1, x2, y2 = annotation["/Rect"]
            self._settings = GraphicsState(
                Matrix().moved(min(x1, x2) - box[0], min(y1, y2) - box[1])
            )
            yield from self._draw_form(form, resources, depth=0)

    def _draw_object(self, drawn: PdfValue, resources: PdfValue, depth: int) -> Job[None]:
        if entry(drawn, "/Subtype") == "/Form":
            yield from self._draw_form(drawn, resources, depth)
        elif entry(drawn, "/Subtype") == "/Image":
            area = abs(cross(self._settings.matrix.along, self._settings.matrix.up))
            page_area = max((self._right - self._left) * (self._top - self._bottom), 1)
            self.content.photo_share = max(self.content.photo_share, area / page_area)

    def _draw_form(self, form: PdfValue, resources: PdfValue, depth: int) -> Job[None]:
        if depth > _MOST_NESTED_FORMS:
            raise DamagedPdf
        outside = self._settings, self._saved
        self._settings, self._saved = copy(self._settings), deque(maxlen=_DEEPEST_STACK)
        if numbers := entry(form, "/Matrix"):
            self._settings.matrix = Matrix.of(numbers).within(self._settings.matrix)
        data = self._unpacker.content(form)
        yield from self.follow(data, entry(form, "/Resources") or resources, depth + 1)
        self._settings, self._saved = outside

    def _obey(self, operator: bytes, operands: list[PdfValue]) -> None:
        settings = self._settings
        match operator, operands:
            case b"Tj", [string]:
                self._show([string])
            case b"TJ", [strings_and_shifts]:
                self._show(strings_and_shifts)
            case b"Td", [x, y]:
                self._line = self._cursor = self._line.moved(x, y)
            case b"Tm", [_, _, _, _, _, _]:
                self._line = self._cursor = Matrix.of(operands)
            case b"BT", _:
                self._line = self._cursor = Matrix()
            case b"TD", [x, y]:
                settings.leading = -y
                self._line = self._cursor = self._line.moved(x, y)
            case b"T*" | b"'" | b'"', _:
                if len(operands) == 3:
                    settings.word_spacing, settings.letter_spacing = operands[:2]
                self._line = self._cursor = self._line.moved(0, -settings.leading)
                self._show(operands[-1:])
            case b"Tc", [spacing]:
                settings.letter_spacing = spacing
            case b"Tw", [spacing]:
                settings.word_spacing = spacing
            case b"Tz", [percent]:
                settings.stretch = percent / 100
            case b"TL", [leading]:
                settings.leading = leading
            case b"cm", [_, _, _, _, _, _]:
                settings.matrix = Matrix.of(operands).within(settings.matrix)
            case b"q", _:
                self._saved.append(copy(settings))
            case b"Q", _ if self._saved:
                self._settings = self._saved.pop()
            case b"BMC" | b"BDC", [*_, properties]:
                self._marks.append((_stated_text(properties), self._count))
            case b"EMC", _ if self._marks:
                self._restate(*self._marks.pop())

    def _show(self, strings_and_shifts: list[PdfValue]) -> None:
        settings = self._settings
        if not settings.font:
            return
        along, up, origin = self._cursor.within(settings.matrix)
        along *= settings.stretch
        x = 0.0
        placed = []
        for item in strings_and_shifts:
            if not isinstance(item, bytes):
                x -= item * settings.size / 1000
                continue
            characters = settings.font.characters(item[: 4 * MAX_PDF_PAGE_LETTERS])
            self._spend_letters(len(characters))
            for text, ems, takes_word_spacing in characters:
                width = ems * settings.size
                placed.append((text, origin + x * along, width * along))
                x += width + settings.letter_spacing
                if takes_word_spacing:
                    x += settings.word_spacing
        self._cursor = self._cursor.moved(x * settings.stretch, 0)
        if along:
            size = abs(cross(along, up) * settings.size) / abs(along)
            if _SMALLEST_TYPE < size < _LARGEST_PAGE:
                self._note(placed, along * settings.size, size)

    def _spend_letters(self, count: int) -> None:
        self._letters_left -= count
        if self._letters_left < 0:
            raise PdfPageTooFull

    def _note(self, placed: list[tuple[str, complex, complex]], way: complex, size: float) -> None:
        """Keep the letters that are on the page. Each comes with its start and its advance."""
        angle = cmath.phase(way) / (math.pi / 2)
        if abs(angle - round(angle)) > _MOST_SLANT:
            self.content.slanted_text += [text for text, _, _ in placed]
            return
        turns = round(angle) % 4
        self._letters = self.content.letters[turns]
        for text, start, advance in placed:
            middle = start + advance / 2
            if (
                self._left <= middle.real <= self._right
                and self._bottom <= middle.imag <= self._top
            ):
                upright = start / _QUARTER_TURNS[turns]
                left, baseline = upright.real, -upright.imag
                right = left + min(abs(advance), _LARGEST_PAGE)
                self._letters.append(Span(text, left, right, baseline, size, self._count))
                self._count += 1

    def _restate(self, text: str | None, first: int) -> None:
        """Replace the letters from the `first` on by the text that the PDF says they stand for."""
        if text is None:
            return
        drawn = []
        while self._letters and self._letters[-1].order >= first:
            drawn.append(self._letters.pop())
        if drawn:
            self._spend_letters(max(len(text) - len(drawn), 0))
            widest = max(drawn, key=lambda letter: letter.width)  # and not an accent above it
            left, right = min(part.left for part in drawn), max(part.right for part in drawn)
            self._letters.append(Span(text, left, right, widest.baseline, widest.size, first))


def _stated_text(properties: PdfValue) -> str | None:
    stated = entry(properties, "/ActualText")
    if not isinstance(stated, bytes):
        return None
    text = create_string_object(bytes(stated))
    return plain_letters(text) if isinstance(text, str) else None

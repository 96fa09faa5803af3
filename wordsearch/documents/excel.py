"""An Excel workbook as text, with a leaf for each sheet that shows and holds something."""

import re
import warnings
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_ELEMENTS_AT_ONCE, check_size
from wordsearch.documents.document import Document, Leaf
from wordsearch.documents.office_zip import local_name, parse_in_steps, repack, unpack
from wordsearch.documents.refusals import DocumentTooIntricate
from wordsearch.documents.tables import TabbedTable

_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_STRINGS = "xl/sharedStrings.xml"
_READ_AT_ONCE = (
    "[Content_Types].xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "xl/styles.xml",
)
_LAST_ROW = 2**20  # of any sheet that Excel can open
_FIXED_DECIMALS = re.compile(r"(0+)(?:\.(0+))?(%?)")

# openpyxl warns of each feature that it would lose if we saved the workbook.
warnings.filterwarnings("ignore", module="openpyxl")


class _Reader(ExcelReader):  # type: ignore[misc]
    def read_strings(self) -> None:
        """Leave the texts to `_shared_strings`, which can pause."""


def read_excel(archive: ZipFile) -> Job[Document]:
    """Give the values of the cells, and not their formulas."""
    names = [
        name
        for name in archive.namelist()
        if name in (_STRINGS, *_READ_AT_ONCE) or _SHEET.fullmatch(name)
    ]
    parts = yield from stage(unpack(archive, names), 0, 0.1)
    if sum(parts.get(name, b"").count(b"<") for name in _READ_AT_ONCE) > MAX_ELEMENTS_AT_ONCE:
        raise DocumentTooIntricate
    strings = yield from stage(_shared_strings(parts.pop(_STRINGS, b"<none/>")), 0.1, 0.3)
    for name in filter(_SHEET.fullmatch, names):
        parts[name] = _without_empty_end(parts[name])

    reader = _Reader(repack(parts), read_only=True, data_only=True, keep_links=False)
    reader.shared_strings = strings
    reader.read()
    sheets = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
    leaves: list[Leaf] = []
    size = 0  # of all sheets together, with one for each cell
    for number, sheet in enumerate(sheets):
        sheet.reset_dimensions()  # the size that a sheet states is often wrong
        table = TabbedTable()
        for row in sheet.iter_rows(max_row=_LAST_ROW):
            cells = [_as_shown(cell) for cell in row]
            size += 1 + len(cells) + sum(map(len, cells))
            check_size(size)
            table.add_row(cells)
            yield 0.3 + 0.7 * number / len(sheets)
        if text := table.text():
            leaves.append(Leaf(text, name=sheet.title, page=len(leaves) + 1))
    return Document(tuple(leaves))


def _shared_strings(xml: bytes) -> Job[list[str]]:
    strings = []
    for done, elements in parse_in_steps(xml):
        yield done
        for element in elements:
            if local_name(element) == "si":
                strings.append(_text_of(element))
                element.clear()
    return strings


def _text_of(elements: Iterable[Element]) -> str:
    """Join the runs of a cell's text, without the reading aids of Japanese."""
    text = ""
    for element in elements:
        if local_name(element) == "t":
            text += element.text or ""
        elif local_name(element) == "r":
            text += _text_of(element)
    return text


def _without_empty_end(sheet: bytes) -> bytes:
    """Cut off the rows after the last value, of which formatting can leave a million."""
    last_value = max(sheet.rfind(b"</v>"), sheet.rfind(b"</is>"), 0)
    row_end = sheet.find(b"</row>", last_value)
    if row_end < 0:
        return sheet
    return sheet[:row_end] + b"</row></sheetData></worksheet>"


def _as_shown(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(truth):
            return "TRUE" if truth else "FALSE"
        case int(number) | float(number):
            return _number_as_shown(number, cell.number_format)
        case datetime() as moment:
            day = moment.date().isoformat()
            return day if moment.time() == time() else f"{day} {_clock(moment.time())}"
        case time() as moment:
            return _clock(moment)
        case timedelta() as span:
            minutes, seconds = divmod(round(span.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        case text:
            return str(unescape(str(text))).replace("\r\n", "\n").strip()


def _number_as_shown(number: float, number_format: str) -> str:
    fixed = _FIXED_DECIMALS.fullmatch(number_format)
    if not fixed:
        return f"{number:.15g}"
    digits, decimals, percent = fixed.groups("")
    width = len(number_format) - len(percent) if len(digits) > 1 else 1
    return f"{number * 100 if percent else number:0{width}.{len(decimals)}f}{percent}"


def _clock(moment: time) -> str:
    return moment.isoformat("seconds" if moment.second else "minutes")

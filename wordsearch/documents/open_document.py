"""LibreOffice's own files as text. They hold each cell as it shows, so no library is needed."""

from xml.etree.ElementTree import Element
from zipfile import ZipFile

from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_SIDE, check_size
from wordsearch.documents.document import Document, Leaf
from wordsearch.documents.flow import Flow
from wordsearch.documents.office_zip import local_name, parse_in_steps, unpack
from wordsearch.documents.refusals import LockedDocument, Slides
from wordsearch.documents.tables import TabbedTable

_MANIFEST = "META-INF/manifest.xml"
_CELLS = ("table-cell", "covered-table-cell")
_NOT_TEXT = {"annotation", "note", "tracked-changes", "title", "desc", "ruby-text", "forms"}


def read_open_document(archive: ZipFile) -> Job[Document]:
    """Give a leaf for each sheet of a spreadsheet, or each stretch between a text's page breaks."""
    manifest = yield from stage(unpack(archive, [_MANIFEST]), 0, 0)
    if b"encryption-data" in manifest[_MANIFEST]:
        raise LockedDocument
    parts = yield from stage(unpack(archive, ["content.xml"]), 0, 0.1)
    for done, elements in parse_in_steps(parts["content.xml"]):
        yield 0.1 + 0.4 * done
        if elements:
            root = elements[-1]
    [content] = root.iterfind("{*}body/*")
    if local_name(content) == "spreadsheet":
        return (yield from _read_sheets(content, _styles_with(root, "display", "false")))
    if local_name(content) != "text":
        raise Slides
    flow = Flow()
    yield from _write(content, flow, _styles_with(root, "break-before", "page"))
    return flow.document()


def _read_sheets(spreadsheet: Element, hiding_styles: set[str]) -> Job[Document]:
    leaves: list[Leaf] = []
    size = 0
    for sheet in spreadsheet.iterfind("{*}table"):
        if _attribute(sheet, "style-name") in hiding_styles:
            continue
        table = TabbedTable()
        for row in sheet.iterfind(".//{*}table-row"):
            cells = yield from _cells_of(row)
            for _ in range(_repeats(row, "number-rows-repeated", has_text=any(cells))):
                size += 1 + len(cells) + sum(map(len, cells))
                check_size(size)
                table.add_row(list(cells))
                yield 0.5
        if text := table.text():
            leaves.append(Leaf(text, name=_attribute(sheet, "name"), page=len(leaves) + 1))
    return Document(tuple(leaves))


def _cells_of(row: Element) -> Job[list[str]]:
    cells: list[str] = []
    for cell in row:
        flow = Flow()
        for paragraph in cell.iterfind("{*}p"):
            yield from _write(paragraph, flow, set())
        text = "\n".join(leaf.text for leaf in flow.document().leaves).strip()
        cells += [text] * _repeats(cell, "number-columns-repeated", has_text=bool(text))
        check_size(len(cells))
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _repeats(element: Element, name: str, has_text: bool) -> int:
    """Give how often a row or cell stands. An empty one may claim the whole rest of the sheet."""
    repeats = int(_attribute(element, name) or 1)
    check_size(repeats if has_text else 0)
    return repeats if has_text else min(repeats, MAX_SIDE)


def _write(element: Element, flow: Flow, breaking_styles: set[str]) -> Job[None]:
    """Tell the flow of an element and of all that is in it."""
    name = local_name(element)
    if name in _NOT_TEXT:
        return
    style = _attribute(element, "style-name")
    if style in breaking_styles:
        flow.end_page()
    _begin(element, flow)
    if name in ("p", "h", "span", "a", "ruby-base"):
        flow.write(element.text or "")
    for child in element:
        yield from _write(child, flow, breaking_styles)
        if name in ("p", "h", "span", "a"):
            flow.write(child.tail or "")
    if name in ("p", "h"):
        flow.end_paragraph()
        yield 0.5
    elif name == "table":
        flow.end_table()


def _begin(element: Element, flow: Flow) -> None:
    name = local_name(element)
    if name == "h" or _attribute(element, "style-name") == "Title":
        flow.begin_heading()
    elif name == "p":
        flow.begin_paragraph()
    elif name == "line-break":
        flow.end_line(keeps_blank=True)
    elif name == "list-item":
        flow.mark_line("• ")
    elif name == "tab":
        flow.write("\t")
    elif name == "s":
        flow.write(" " * min(int(_attribute(element, "c") or 1), MAX_SIDE))
    elif name == "table":
        flow.begin_table()
    elif name == "table-row":
        flow.begin_row()
    elif name in _CELLS:
        flow.begin_cell()


def _styles_with(root: Element, name: str, value: str) -> set[str]:
    """Give the names of the styles that set a property to this value."""
    return {
        _attribute(style, "name")
        for style in root.iterfind("{*}automatic-styles/*")
        if any(_attribute(properties, name) == value for properties in style)
    }


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")

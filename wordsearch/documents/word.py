"""A Word file as text. mammoth turns it into HTML, a little at a time."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, tostring
from zipfile import ZipFile

import mammoth

from wordsearch.core.jobs import Job, stage
from wordsearch.core.limits import MAX_ELEMENTS_AT_ONCE
from wordsearch.documents.document import Document
from wordsearch.documents.html_text import PAGE_CLASS, read_html
from wordsearch.documents.office_zip import local_name, parse_in_steps, repack, unpack
from wordsearch.documents.refusals import DocumentTooIntricate

_BODY = re.compile(r"word/document\d*\.xml")  # Word for the web numbers it
_STYLE_PARTS = ("word/styles.xml", "word/numbering.xml")
_STYLE_MAP = f"""
p[style-name='Title'] => h1:fresh
br[type='page'] => hr.{PAGE_CLASS}:fresh
br[type='column'] => br
"""
# mammoth's time goes by the number of elements, and most of them say only how the text looks.
_NOT_TEXT = {
    *("rPr", "tblPr", "tblPrEx", "tblGrid", "tblStylePr", "latentStyles", "docDefaults", "sectPr"),
    *("tcW", "tcBorders", "tcMar", "vAlign", "shd", "trHeight", "cnfStyle", "vMerge"),
    *("spacing", "ind", "jc", "tabs", "pBdr", "widowControl", "bidi", "proofErr", "Choice"),
    *("uiPriority", "qFormat", "rsid", "next", "link", "semiHidden", "unhideWhenUsed"),
    *("lvlText", "lvlJc", "start", "footnoteReference", "endnoteReference", "commentReference"),
}
# mammoth would drop the text in these, but it reads through a smart tag.
_WRAPPERS = {"ruby", "rubyBase", "fldSimple", "dir", "bdo"}
_ELEMENTS_A_STEP = 400
# Where a table or a list was cut. To Word too, tables with nothing between them are one.
_SEAM = re.compile(r"</(table|ol|ul)><\1>")


def read_word(archive: ZipFile) -> Job[Document]:
    """Give a leaf for each stretch between the page breaks that the writer put in."""
    names = archive.namelist()
    body_name = next(filter(_BODY.fullmatch, names))
    links_name = body_name.replace("/", "/_rels/") + ".rels"
    wanted = [name for name in (body_name, links_name, *_STYLE_PARTS) if name in names]
    parts = yield from stage(unpack(archive, wanted), 0, 0.05)
    root = yield from stage(_without_looks(parts.pop(body_name)), 0.05, 0.2)

    beside_body, overhead = {}, 0
    for name, xml in parts.items():
        part = yield from stage(_without_looks(xml), 0.2, 0.2)
        overhead += _checked_size(part)
        beside_body["word/_rels/document.xml.rels" if name == links_name else name] = tostring(part)

    [body] = (child for child in root if local_name(child) == "body")
    # Each step reads the styles again, so it must be no smaller than they are.
    steps = yield from stage(_in_steps(body, max(_ELEMENTS_A_STEP, overhead)), 0.2, 0.25)
    pieces = []
    for number, blocks in enumerate(steps):
        yield 0.25 + 0.65 * number / len(steps)
        body[:] = blocks
        pieces.append(_html_of(beside_body | {"word/document.xml": tostring(root)}))
    html = _SEAM.sub("", "".join(pieces))
    return (yield from stage(read_html(html, keeps_spaces=True), 0.9, 1))


def _without_looks(xml: bytes) -> Job[Element]:
    for done, elements in parse_in_steps(xml):
        yield done
        for element in elements:
            element[:] = [child for child in element if _is_needed(child)]
            if local_name(element) in _WRAPPERS:
                element.tag = _namespace(element) + "smartTag"
            root = element
    return root


def _is_needed(element: Element) -> bool:
    name = local_name(element)
    is_emptied = name.endswith("Pr") and len(element) == 0 and not element.attrib
    return name not in _NOT_TEXT and not is_emptied


def _in_steps(body: Element, elements_a_step: int) -> Job[list[list[Element]]]:
    steps: list[list[Element]] = []
    room = 0
    for block in _small_blocks(body):
        if room <= 0:
            yield 0
            steps.append([])
            room = elements_a_step
        steps[-1].append(block)
        room -= _checked_size(block)
    return steps


def _small_blocks(body: Element) -> Iterator[Element]:
    """Yield each paragraph, and each row as a table of its own."""
    for block in body:
        if local_name(block) != "tbl":
            _spell_out_page_break(block)
            yield block
            continue
        for row in block:
            table = Element(block.tag)
            table.append(row)
            yield table


def _spell_out_page_break(paragraph: Element) -> None:
    """Put a break into a paragraph that is set to begin a page, which mammoth does not see."""
    setting = paragraph.find("{*}pPr/{*}pageBreakBefore")
    if setting is not None and not {"0", "false", "off"} & set(setting.attrib.values()):
        namespace = _namespace(paragraph)
        run = Element(f"{namespace}r")
        SubElement(run, f"{namespace}br", {f"{namespace}type": "page"})
        paragraph.insert(1, run)


def _namespace(element: Element) -> str:
    return element.tag.removesuffix(local_name(element))


def _checked_size(element: Element) -> int:
    size = sum(1 for _ in element.iter())
    if size > MAX_ELEMENTS_AT_ONCE:
        raise DocumentTooIntricate
    return size


def _html_of(parts: dict[str, bytes]) -> str:
    result = mammoth.convert_to_html(
        repack(parts),
        style_map=_STYLE_MAP,
        include_embedded_style_map=False,
        ignore_empty_paragraphs=False,
        convert_image=lambda _: [],
    )
    return str(result.value)

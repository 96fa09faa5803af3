"""HTML as text: a saved page, a copied table, or what a Word file has been turned into."""

import re
from collections import Counter
from dataclasses import dataclass
from html.parser import HTMLParser

from wordsearch.core.jobs import Job
from wordsearch.documents.document import Document
from wordsearch.documents.drawings import DrawnText, write_drawing
from wordsearch.documents.flow import Flow
from wordsearch.documents.laid_out_pages import LAID_OUT_CLASS, DrawnGroup, write_laid_out_page
from wordsearch.documents.refusals import DamagedDocument

PAGE_CLASS = "page"  # of an element that begins a page, as those of our own worksheets do
_CHARACTERS_A_STEP = 4_000
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend"),
    *("main", "ol", "pre", "section", "summary", "textarea", "ul"),
}
_UNSEEN = {"desc", "nav", "noscript", "script", "select", "style", "template", "title", "xml"}
_WITHOUT_END = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
# Some end tags may be left out. Each of these ends those that are still open right around it.
_ENDS = {
    "p": {"p"},
    "li": {"p", "li"},
    "dd": {"p", "dd", "dt"},
    "dt": {"p", "dd", "dt"},
    "td": {"p", "td", "th"},
    "th": {"p", "td", "th"},
    "tr": {"p", "td", "th", "tr"},
}
_TABLE_PARTS = {"table", "tr", "td", "th"}
_TABLE_PART_OF_ROLE = {"grid": "table", "row": "tr", "gridcell": "td"}
_NOT_DISPLAYED = re.compile(r"display:\s*none")
_SPACES = re.compile(r"[ \t\r\n\f]+")


def read_html(html: str, keeps_spaces: bool = False) -> Job[Document]:
    """Give paragraphs as lines, headings after `# `, and tables as rows with tabs."""
    parser, done = _Parser(keeps_spaces), 0
    try:
        while done < len(html):
            yield done / len(html)
            # The parser scans all that it holds back each time, so the steps must grow with that.
            step = max(_CHARACTERS_A_STEP, len(parser.rawdata))
            parser.feed(html[done : done + step])
            done += step
        parser.feed("<wbr>")  # brings out the last text; `close` is slow on an unfinished tag
    except AssertionError as error:  # how Python refuses a stray `<![`
        raise DamagedDocument from error
    return parser.flow.document()


@dataclass(frozen=True)
class _OpenElement:
    tag: str
    acts_as: str  # its tag, or the part of a table that its role makes it
    is_unseen: bool  # it, or an element around it


class _Parser(HTMLParser):
    def __init__(self, keeps_spaces: bool) -> None:
        super().__init__()
        self.flow = Flow()
        self._keeps_spaces = keeps_spaces
        self._open: list[_OpenElement] = []
        self._open_tags: Counter[str] = Counter()
        self._next_numbers: list[int | None] = []  # of each open list; None for bullets
        self._is_after_space = True
        self._drawn: list[DrawnText] = []  # of the open SVG drawing
        self._groups: list[DrawnGroup] = []  # of that drawing, if it is one of our own pages

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        acts_as = tag
        if tag not in _TABLE_PARTS:
            acts_as = _TABLE_PART_OF_ROLE.get(attributes.get("role", ""), tag)
        while self._open and self._open[-1].tag in _ENDS.get(tag, ()):
            self.handle_endtag(self._open[-1].tag)
        is_unseen = self._is_unseen() or _hides(tag, attributes)
        if tag not in _WITHOUT_END:
            self._open.append(_OpenElement(tag, acts_as, is_unseen))
            self._open_tags[tag] += 1
        if not is_unseen:
            self._begin(acts_as, attributes)

    def handle_endtag(self, tag: str) -> None:
        while self._open_tags[tag]:
            if self._open[-1].tag == "table" and tag != "table":
                return  # a stray end tag must not close the table that it is in
            element = self._open.pop()
            self._open_tags[element.tag] -= 1
            if not element.is_unseen:
                self._end(element.acts_as)
            if element.tag == tag:
                return

    def handle_data(self, data: str) -> None:
        if self._is_unseen():
            return
        if self._open_tags["text"] and self._drawn:
            self._drawn[-1].text += data
            return
        if self._keeps_spaces or self._open_tags["pre"] or self._open_tags["textarea"]:
            *whole_lines, data = data.split("\n")
            for line in whole_lines:
                self.flow.write(line)
                self.flow.end_line(keeps_blank=True)
        else:
            data = _SPACES.sub(" ", data)
            if self._is_after_space:
                data = data.lstrip(" ")
        if data:
            self.flow.write(data.replace("\xa0", " "))
            self._is_after_space = data.endswith(" ")

    def _is_unseen(self) -> bool:
        return bool(self._open) and self._open[-1].is_unseen

    def _begin(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table":
            self.flow.begin_table()
        elif tag == "tr":
            self.flow.begin_row()
        elif tag in ("td", "th"):
            self.flow.begin_cell(_number(attributes, "colspan"), _number(attributes, "rowspan"))
        elif tag in _HEADINGS:
            self.flow.begin_heading()
        elif tag == "p":
            self.flow.begin_paragraph()
        elif tag == "li":
            self.flow.mark_line(self._item_mark())
        elif tag in ("div", "hr") and attributes.get("class") == PAGE_CLASS:
            self.flow.end_page()
        elif (tag, attributes.get("class")) == ("svg", LAID_OUT_CLASS) or (
            tag == "g" and self._groups
        ):
            self._groups.append(DrawnGroup(attributes.get("class", ""), attributes.get("lang", "")))
            self._drawn = self._groups[-1].texts
        elif tag == "text":
            self._drawn.append(DrawnText(attributes.get("x", ""), attributes.get("y", "")))
        elif tag == "br":
            self.flow.end_line(keeps_blank=True)
        elif tag in _BLOCKS:
            self.flow.end_line()
        else:
            return
        if tag in ("ol", "ul"):
            self._next_numbers.append(_number(attributes, "start") if tag == "ol" else None)
        self._is_after_space = True

    def _end(self, tag: str) -> None:
        if tag == "table":
            self.flow.end_table()
        elif tag == "svg" and self._groups:
            write_laid_out_page(self._groups, self.flow)
            self._groups, self._drawn = [], []
        elif tag == "svg":
            write_drawing(self._drawn, self.flow)
            self._drawn = []
        elif tag in _HEADINGS or tag == "li":
            self.flow.mark_line("")
        elif tag == "p":
            self.flow.end_paragraph()
        elif tag in _BLOCKS or tag in _TABLE_PARTS:
            self.flow.end_line()
        else:
            return
        if tag in ("ol", "ul"):
            self._next_numbers.pop()
        self._is_after_space = True

    def _item_mark(self) -> str:
        number = self._next_numbers[-1] if self._next_numbers else None
        if number is None:
            return "• "
        self._next_numbers[-1] = number + 1
        return f"{number}. "


def _hides(tag: str, attributes: dict[str, str]) -> bool:
    if tag in _UNSEEN or "hidden" in attributes:
        return True
    # Excel puts the end of a word that is too long for its cell into a hidden span.
    return tag != "span" and bool(_NOT_DISPLAYED.search(attributes.get("style", "")))


def _number(attributes: dict[str, str], name: str) -> int:
    value = attributes.get(name, "")
    return int(value) if value.isdecimal() and len(value) < 10 else 1

"""`python -m tests.documents.office_files` has LibreOffice write the files in office/ again.

The two that are named `locked` were saved from Writer with the password "cat".
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

FOLDER = Path(__file__).parent / "office"
PETS, FRUIT = ["CATH", "DOGI", "HENS"], ["FIGY", "PEAR", "LIME"]
_NAMESPACES = {
    "office": "office",
    "text": "text",
    "table": "table",
    "style": "style",
    "draw": "drawing",
    "number": "datastyle",
    "fo": "xsl-fo-compatible",
    "svg": "svg-compatible",
}
_STYLES = """
<office:styles>
  <style:style style:name="Title" style:family="paragraph"/>
  <style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph"
    style:default-outline-level="1"/>
</office:styles>
<office:automatic-styles>
  <style:style style:name="NewPage" style:family="paragraph">
    <style:paragraph-properties fo:break-before="page"/></style:style>
  <style:style style:name="Bold" style:family="text">
    <style:text-properties fo:font-weight="bold"/></style:style>
  <style:style style:name="Hidden" style:family="table">
    <style:table-properties table:display="false"/></style:style>
  <text:list-style style:name="Numbers">
    <text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/>
  </text:list-style>
  <text:list-style style:name="Bullets">
    <text:list-level-style-bullet text:level="1" text:bullet-char="•"/></text:list-style>
  <number:date-style style:name="D"><number:year number:style="long"/><number:text>-</number:text>
    <number:month number:style="long"/><number:text>-</number:text><number:day number:style="long"/>
  </number:date-style>
  <number:time-style style:name="T"><number:hours number:style="long"/><number:text>:</number:text>
    <number:minutes number:style="long"/></number:time-style>
  <number:percentage-style style:name="P">
    <number:number number:decimal-places="0" number:min-integer-digits="1"/>
    <number:text>%</number:text></number:percentage-style>
  <number:boolean-style style:name="B"><number:boolean/></number:boolean-style>
  <style:style style:name="date" style:family="table-cell" style:data-style-name="D"/>
  <style:style style:name="time" style:family="table-cell" style:data-style-name="T"/>
  <style:style style:name="percentage" style:family="table-cell" style:data-style-name="P"/>
  <style:style style:name="boolean" style:family="table-cell" style:data-style-name="B"/>
</office:automatic-styles>"""
COVERED = "<table:covered-table-cell/>"


def fixture(name):
    return (FOLDER / name).read_bytes()


def paragraphs(*lines):
    tab = "<text:tab/>"
    return "".join(f"<text:p>{escape(line).replace(chr(9), tab)}</text:p>" for line in lines)


def heading(text):
    return f'<text:h text:style-name="Heading_20_1" text:outline-level="1">{text}</text:h>'


def items(style, *words):
    listed = "".join(f"<text:list-item>{paragraphs(word)}</text:list-item>" for word in words)
    return f'<text:list text:style-name="{style}">{listed}</text:list>'


def cell(content, attributes=""):
    return f"<table:table-cell {attributes}>{content}</table:table-cell>"


def value(kind, written, formula=""):
    name = "value" if kind in ("float", "percentage") else f"{kind}-value"
    attributes = f'office:value-type="{kind}" office:{name}="{written}" table:style-name="{kind}"'
    return cell("", attributes + (f' table:formula="{formula}"' if formula else ""))


def table(rows, attributes=""):
    """Each cell is its text, or its XML."""
    xml = f'<table:table-column table:number-columns-repeated="{max(map(len, rows))}"/>'
    for row in rows:
        cells = [text if text[:1] == "<" else cell(paragraphs(*text.split("\n"))) for text in row]
        xml += f"<table:table-row>{''.join(cells)}</table:table-row>"
    return f"<table:table {attributes}>{xml}</table:table>"


def text_box(content):
    frame = '<draw:frame text:anchor-type="paragraph" svg:width="5cm" svg:height="3cm">'
    return f"<text:p>{frame}<draw:text-box>{content}</draw:text-box></draw:frame></text:p>"


WORKSHEETS = (
    '<text:p text:style-name="Title">Pets</text:p>'
    + table(PETS)
    + items("Numbers", "cat", "dog", "hen")
    + '<text:p text:style-name="NewPage"/>'
    + heading("Fruit")
    + table([[cell(table(FRUIT)), cell(items("Bullets", "fig", "pear", "lime"))]])
)
VOCABULARY = (
    table(
        [
            [cell(paragraphs("Week 4"), 'table:number-columns-spanned="3"'), COVERED, COVERED],
            [cell(paragraphs("nouns"), 'table:number-rows-spanned="2"'), "café", "a place\nto eat"],
            [COVERED, "R&D", 'says "why?"'],
        ]
    )
    + '<text:p>be<text:span text:style-name="Bold">cau</text:span>se<text:line-break/>why</text:p>'
    + paragraphs("", "owl\tfox")
    + text_box(paragraphs("boxed", "words"))
)
WORKBOOK = (
    table([["Class 4 puzzles, for the autumn"]], 'table:name="Notes"')
    + table([[""]], 'table:name="Empty"')
    + table([["secret"]], 'table:name="Key" table:style-name="Hidden"')
    + table(
        [[""], *(["", *row] for row in PETS), [""], ["", "cat"], ["", "dog"], ["", "hen"]],
        'table:name="Pets"',
    )
    + table(
        [
            [value("float", 1), value("float", 2.5), value("float", 3, formula="=1+2")],
            [value("date", "2026-03-01"), value("time", "PT10H30M"), value("boolean", "true")],
            [value("percentage", 0.25), "two\nlines", 'a "b"'],
        ],
        'table:name="Values"',
    )
)
LISTS = "".join(
    table([[word] for word in words.split()], f'table:name="{name}"')
    for name, words in {"Pets": "cat dog rabbit", "Fruit": "fig pear banana"}.items()
)


def convert(name, kind, body, *endings):
    namespaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{urn}:1.0"'
        for prefix, urn in _NAMESPACES.items()
    )
    xml = (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {namespaces} office:version="1.3" '
        f'office:mimetype="application/vnd.oasis.opendocument.{kind}">{_STYLES}'
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body></office:document>"
    )
    with TemporaryDirectory() as folder:
        source = Path(folder, f"{name}.fod{kind[0]}")
        source.write_text(xml, "utf-8")
        command = ["soffice", f"-env:UserInstallation={Path(folder).as_uri()}/user", "--headless"]
        for ending in endings:
            subprocess.check_call([*command, "--convert-to", ending, "--outdir", FOLDER, source])


if __name__ == "__main__":
    convert("worksheets", "text", WORKSHEETS, "docx", "odt", "html", "pdf")
    convert("vocabulary", "text", VOCABULARY, "docx", "odt")
    convert("workbook", "spreadsheet", WORKBOOK, "xlsx", "ods")
    convert("lists", "spreadsheet", LISTS, "xlsx", "xls")

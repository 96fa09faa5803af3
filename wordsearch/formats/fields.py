"""The fields of a line of CSV, written and read as a spreadsheet does."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

QUOTED = r'"(?:[^"]|"")*+"'  # the pattern of a field in quotes
_FORMULA_GUARD = re.compile(r"^'(?='*[-=+@])")


def csv_lines(rows: Iterable[Sequence[str]], quote_all: bool = False, delimiter: str = ",") -> str:
    """Write CSV in which no cell can run as a formula."""
    out = io.StringIO()
    csv.writer(
        out,
        lineterminator="\n",
        quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL,
        delimiter=delimiter,
    ).writerows(
        ["'" + cell if cell.lstrip("'").startswith(tuple("=+-@")) else cell for cell in row]
        for row in rows
    )
    return out.getvalue()


def fields_of(line: str, delimiter: str) -> list[str]:
    """Cut a line of a table into fields."""
    fields = line.split(delimiter)
    if '"' in line and len(line) < csv.field_size_limit():
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [unguarded(field.strip()) for field in fields]


def unguarded(field: str) -> str:
    """Remove the apostrophe that keeps a spreadsheet from running a field as a formula."""
    return _FORMULA_GUARD.sub("", field) if field[:1] == "'" else field


def quoted_field(text: str) -> str:
    """Quote a text as CSV does, so that `whole_field` gives it back."""
    return '"' + text.replace('"', '""') + '"'


def unquoted(text: str) -> str:
    """Undo `quoted_field`. A text that is not in quotes stays as it is."""
    is_quoted = len(text) > 1 and text[0] == text[-1] == '"'
    return text[1:-1].replace('""', '"') if is_quoted else text


def whole_field(text: str) -> str:
    """Strip a text of the quotes and the empty cells that a spreadsheet adds."""
    return unguarded(unquoted(text.rstrip(",;\t ")))

"""What spreadsheets, Windows and web pages do to a text."""

import csv
import io
import unicodedata


def sheet_lines(dice, rows):
    """Save rows of cells as a spreadsheet does, or copy them from one."""
    delimiter = dice.pick("delimiter", [",", ",", ";", "\t", "\t"])
    if dice.maybe("empty first column", 0.07):
        rows = [["", *row] for row in rows]
    if dice.maybe("padded rows", 0.6):
        width = max(map(len, rows)) + dice.choice([0, 0, 0, 2])
        rows = [*rows, *[[]] * dice.choice([0, 0, 0, 3])]
        rows = [[*row, *[""] * (width - len(row))] for row in rows]
    quotes_all = delimiter != "\t" and dice.maybe("every cell quoted", 0.12)
    saved = io.StringIO()
    quoting = csv.QUOTE_ALL if quotes_all else csv.QUOTE_MINIMAL
    csv.writer(saved, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)
    return saved.getvalue().removesuffix("\n").split("\n")


def saved_text(dice, lines):
    if dice.maybe("trailing spaces", 0.12):
        lines = [line + " " * dice.randint(0, 2) for line in lines]
    if dice.maybe("empty first line", 0.06):
        lines = ["", *lines]
    text = "\n".join(lines) + dice.choice(["", "\n", "\n", "\n\n"])
    if dice.maybe("no-break spaces", 0.05):
        text = text.replace(" ", "\xa0")
    if dice.maybe("decomposed accents", 0.03):
        text = unicodedata.normalize("NFD", text)
    if dice.maybe("CRLF", 0.25):
        text = text.replace("\n", "\r\n")
    if dice.maybe("byte order mark", 0.08):
        text = "\ufeff" + text
    return text

"""Grids as people and programs type them. Each writer returns lines."""

from string import ascii_uppercase

from tests.reader.layouts.typed_words import markdown


def plain_rows(dice, hidden, separators=("", "", "", " ", " ", " ", "  ", ", ", "|", " | ", "\t")):
    between = dice.pick("between cells", separators)
    no_cell = ""
    if hidden.is_shaped:
        has_wide_cell = any("Qu" in row for row in hidden.rows)
        if between in (" ", "  ") and not has_wide_cell:
            no_cell = dice.pick("no cell", [" ", " ", "·"])
        elif between != "\t":
            no_cell = "·"
    return [between.join(cell or no_cell for cell in row).rstrip(" ") for row in hidden.rows]


def indented_rows(dice, hidden):
    indent = dice.pick("indent", ["  ", "    ", "\t", "> "])
    return [indent + line for line in plain_rows(dice, hidden, ["", " "])]


def double_spaced_rows(dice, hidden):
    return "\n\n".join(plain_rows(dice, hidden, ["", " ", " ", "  "])).split("\n")


def rows_in_a_fence(dice, hidden):
    return ["```", *plain_rows(dice, hidden, ["", " "]), "```"]


def rows_in_a_box(dice, hidden):
    lines = plain_rows(dice, hidden, ["", " ", " ", "  "])
    width = max(map(len, lines))
    side, dash, corners = dice.pick("box", [("|", "-", "++++"), ("│", "─", "┌┐└┘"), ("", "=", "")])
    if not side:
        return [dash * width, *lines, dash * width]
    across = dash * (width + 2)
    inside = [f"{side} {line.ljust(width)} {side}" for line in lines]
    return [corners[0] + across + corners[1], *inside, corners[2] + across + corners[3]]


def ruled_cells(dice, hidden):
    rule = "+" + "---+" * len(hidden.rows[0])
    lines = [rule]
    for row in hidden.rows:
        lines += ["| " + " | ".join(cell or " " for cell in row) + " |", rule]
    return lines


def markdown_table(dice, hidden):
    rows = [list(row) for row in hidden.rows]
    if dice.maybe("bold answers", 0.25):
        for row, col in next(iter(hidden.places.values())):
            rows[row][col] = f"**{hidden.rows[row][col]}**"
    header = dice.pick("table header", ["first row", "empty", "numbers"])
    if header == "empty":
        return markdown([[""] * len(rows[0]), *rows])
    return markdown(with_numbers(dice, rows) if header == "numbers" else rows)


def with_numbers(dice, rows):
    """Number the rows, the columns or both. Letters may name the columns of numbered rows."""
    first = dice.choice([1, 1, 0])
    which = dice.pick("numbered", ["rows", "columns", "both", "both", "both, with letters"])
    names = [str(first + index) for index in range(len(rows[0]))]
    if which == "columns":
        return [names, *rows]
    numbered = [[str(number), *row] for number, row in enumerate(rows, first)]
    if which == "rows":
        return numbered
    return [["", *(names if which == "both" else ascii_uppercase[: len(names)])], *numbered]


def aligned_with_numbers(dice, hidden):
    rows = with_numbers(dice, hidden.rows)
    width = max(len(cell) for row in rows for cell in row)
    return [" ".join(cell.rjust(width) for cell in row).rstrip() for row in rows]


def labelled_rows(dice, hidden):
    label = dice.pick("row label", ["{:2}. ", "{:2}: ", "{:2} | ", "{:02} ", "Row {:2}: "])
    lines = plain_rows(dice, hidden, ["", " "])
    return [label.format(number) + line for number, line in enumerate(lines, 1)]


def rows_between_slashes(dice, hidden):
    return ["/".join(plain_rows(dice, hidden, [""]))]


def one_run_after_a_size(dice, hidden):
    size = dice.pick("size", ["{}x{}", "{} x {}", "{} {}"])
    return [
        size.format(len(hidden.rows), len(hidden.rows[0])),
        "".join(plain_rows(dice, hidden, [""])),
    ]


def one_cell_to_a_line(dice, hidden):
    """Give the size too, unless the grid is square or its words tell the width."""
    cells = [cell or "·" for row in hidden.rows for cell in row]
    downward = [place for place in hidden.places.values() if place[0][0] != place[-1][0]]
    if hidden.is_square or sum(len(place) > 3 for place in downward) > 2:
        return cells
    return [f"{len(hidden.rows)}x{len(hidden.rows[0])}", *cells]


def size_lines(dice, hidden):
    forms = ["{0}x{1}", "{0} x {1}", "{0} × {1}", "{0} {1}", "{1} {0}", "{0}\n{1}", "Size: {0}x{1}"]
    if hidden.is_square:
        forms.append("{0}")
    return dice.pick("size", forms).format(len(hidden.rows), len(hidden.rows[0])).split("\n")


IN_ROWS = [
    *[plain_rows] * 10,
    *(indented_rows, double_spaced_rows, rows_in_a_fence, rows_in_a_box, ruled_cells),
    *(markdown_table, aligned_with_numbers, aligned_with_numbers, labelled_rows),
]
ALL = [*IN_ROWS, rows_between_slashes, one_run_after_a_size, one_cell_to_a_line]

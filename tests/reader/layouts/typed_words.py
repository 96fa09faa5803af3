"""Words and clues as people type them. Each writer returns lines."""

NUMBERS = ["{n}. ", "{n}. ", "{n}) ", "{n}.", "({n}) ", "{n}.\t", "{n} "]
BULLETS = ["- ", "* ", "• ", "•\t", "o\t", "\uf0b7\t", "☐ ", "- [ ] ", "___ "]
LETTERED = "{letter}) "


def marked(items, mark):
    """Put a number or a bullet before each item."""
    lines = []
    for index, item in enumerate(items):
        lines.append(mark.format(n=index + 1, letter=chr(ord("a") + index % 26)) + item)
    return lines


def random_mark(dice, items):
    # "1.10:30" and "2 1 Kings" would puzzle anybody.
    if any(item[0].isdigit() for item in items):
        return dice.pick("mark", ["{n}. ", "{n}) ", *BULLETS])
    return dice.pick("mark", [*NUMBERS, *BULLETS, LETTERED])


def in_rows(dice, items, count):
    """Deal items into `count` columns, down or across."""
    dice.note("words in columns")
    if dice.maybe("columns run down", 0.5):
        height = -(-len(items) // count)
        return [list(items[start::height]) for start in range(height)]
    return [list(items[start : start + count]) for start in range(0, len(items), count)]


def aligned(dice, rows):
    width = max(len(cell) for row in rows for cell in row) + dice.randint(2, 6)
    return ["".join(cell.ljust(width) for cell in row).rstrip() for row in rows]


def markdown(rows):
    width = max(map(len, rows))
    lines = ["| " + " | ".join([*row, *[""] * (width - len(row))]) + " |" for row in rows]
    return [lines[0], "|" + "---|" * width, *lines[1:]]


def one_to_a_line(dice, words):
    return list(words)


def marked_lines(dice, words):
    indent = "  " if dice.maybe("indented words", 0.15) else ""
    return [indent + line for line in marked(words, random_mark(dice, words))]


def on_one_line(dice, words):
    between = [", ", ", ", ", ", ",", "; ", ";", "\t", " | ", " • "]
    if len(words) > 2:
        between += [" / ", " - "]
    if dice.maybe("quoted words", 0.1):
        return [", ".join(f'"{word}"' for word in words)]
    return [dice.pick("between words", between).join(words)]


def wrapped_commas(dice, words):
    """End each line but the last with a comma, which no table would."""
    lines, width = [words[0]], dice.randint(30, 70)
    for word in words[1:]:
        if len(lines[-1]) + len(word) > width:
            lines[-1] += ","
            lines.append(word)
        else:
            lines[-1] += ", " + word
    return lines


def numbered_columns(dice, words):
    numbered = marked(words, dice.pick("mark", ["{n}. ", "{n}) "]))
    rows = in_rows(dice, numbered, dice.randint(2, 4))
    if dice.maybe("tabs between columns", 0.4):
        return ["\t".join(row) for row in rows]
    return aligned(dice, rows)


def bulleted_columns(dice, words):
    bulleted = marked(words, dice.pick("mark", ["☐ ", "• "]))
    return aligned(dice, in_rows(dice, bulleted, dice.randint(3, 4)))


def many_columns(dice, words):
    rows = in_rows(dice, words, dice.randint(3, 5))
    return aligned(dice, rows) if len(rows[0]) > 2 else list(words)


def columns_that_the_grid_explains(dice, words):
    rows = in_rows(dice, words, dice.randint(2, 4))
    between = dice.pick("between columns", ["spaces", "spaces", "\t", ", ", "Markdown"])
    if between == "spaces":
        return aligned(dice, rows)
    if between == "Markdown":
        return markdown(rows)
    return [between.join(row) for row in rows]


def spaces_that_the_grid_explains(dice, words):
    if any(" " in word for word in words):
        return list(words)
    count = dice.randint(2, 8)
    return [" ".join(words[start : start + count]) for start in range(0, len(words), count)]


def with_letter_counts(dice, words):
    return [f"{word} ({sum(map(str.isalpha, word))})" for word in words]


WITHOUT_A_GRID = [
    *(one_to_a_line, one_to_a_line, marked_lines, marked_lines, on_one_line, wrapped_commas),
    *(numbered_columns, bulleted_columns, many_columns),
]
WITH_A_GRID = [
    *WITHOUT_A_GRID,
    *(one_to_a_line, columns_that_the_grid_explains, columns_that_the_grid_explains),
    *(spaces_that_the_grid_explains, with_letter_counts),
]


def clue_lines(dice, words, clues):
    between = dice.pick("before clues", [": ", ": ", " - ", " - ", " – ", " — ", " = ", "\t"])
    keeps_separator = dice.random() < 0.5 and between == ": "
    lines = []
    for word, clue in zip(words, clues, strict=True):
        lines.append((word + between + clue).rstrip() if clue or keeps_separator else word)
    if dice.maybe("marked clues", 0.35):
        return marked(lines, random_mark(dice, words))
    return lines


def aligned_clues(dice, words, clues):
    width = max(map(len, words)) + dice.randint(2, 5)
    return [(word.ljust(width) + clue).rstrip() for word, clue in zip(words, clues, strict=True)]


def markdown_clues(dice, words, clues):
    header = ("Word", dice.choice(["Clue", "Meaning", "Definition"]))
    rows = [header, *zip(words, clues, strict=True)]
    if dice.maybe("clues first", 0.3):
        rows = [row[::-1] for row in rows]
    return markdown(rows)


WITH_CLUES = [clue_lines, clue_lines, clue_lines, clue_lines, aligned_clues, markdown_clues]

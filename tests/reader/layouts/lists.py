"""Word lists with no grid: typed, kept in a spreadsheet, or exported from flash cards."""

import html

from tests.reader.layouts import typed_words, vocabulary
from tests.reader.layouts.cases import Listed, Meaning
from tests.reader.layouts.saving import sheet_lines

WORD_NAMES = ["word", "Word", "Word", "WORD", "Words", "Term", "Vocabulary", "Spelling word"]
CLUE_NAMES = ["clue", "Clue", "Definition", "Meaning", "Hint", "Translation"]
UNUSED_COLUMNS = {
    "Part of speech": ["noun", "noun", "verb"],
    "Level": ["1", "2", "3"],
    "CEFR": ["A1", "A2", "B1"],
    "Date added": ["2024-03-01", "2024-03-08", "2024-04-15"],
    "Learnt": ["yes", "no"],
    "Topic": ["nature", "home"],
    "Notes": ["", "", "", "ask again next week"],
}


def random_list(dice):
    """Return the lines of a list, and what they mean."""
    language = dice.pick("language", vocabulary.LANGUAGES)
    terms = vocabulary.random_terms(dice, language, dice.choice([3, 4, 5, 6, 8, 10, 12, 20]))
    words = vocabulary.words_of(terms, vocabulary.random_case(dice))
    writer = dice.pick_writer([*[typed_list, sheet_list] * 3, anki_export, quizlet_export])
    lines, listed = writer(dice, language, terms, words)
    return lines, Meaning((listed,))


def typed_list(dice, language, terms, words):
    clues = vocabulary.random_clues(dice, terms) if dice.maybe("clues", 0.4) else ()
    if clues:
        body = dice.pick_writer(typed_words.WITH_CLUES)(dice, words, clues)
    else:
        body = dice.pick_writer(typed_words.WITHOUT_A_GRID)(dice, words)
    title, head = "", []
    if dice.maybe("title", 0.45):
        # Above plain words, a single word could be one of them.
        is_plain = body[0] == words[0]
        title = dice.choice([each for each in vocabulary.TITLES if " " in each or not is_plain])
        head.append(dice.pick("title as", ["{}", "{}", "{}", "Title: {}", "# {}"]).format(title))
    if dice.maybe("name line", 0.15):
        head.insert(dice.randint(0, len(head)), dice.choice(vocabulary.NAME_LINES))
    if dice.maybe("instruction", 0.1):
        head.append(dice.choice(vocabulary.LIST_INSTRUCTIONS))
    is_numbered = body[0].startswith(("1. ", "1) "))
    if head and not (is_numbered and dice.maybe("no gap under the title", 0.3)):
        head.append("")
    if dice.maybe("heading", 0.12):
        head.append(dice.pick("heading", ["Words:", "Word list:", "Words to find:"]))
    foot = ["", dice.choice(vocabulary.FOOTERS)] if dice.maybe("footer", 0.1) else []
    return [*head, *body, *foot], Listed(words, clues, title)


def sheet_list(dice, language, terms, words):
    clues = vocabulary.random_clues(dice, terms) if dice.maybe("clues", 0.8) else ()
    has_header = dice.maybe("header", 0.65)
    columns = _columns(dice, language, words, clues, has_header)
    rows = [list(row) for row in zip(*columns, strict=True)]
    if not has_header:
        del rows[0]
    if len(rows) > 5 and dice.maybe("an empty row", 0.08):
        rows.insert(dice.randint(3, len(rows) - 2), [])
    title = ""
    if len(columns) > 1 and dice.maybe("title row", 0.25):
        title = dice.choice(vocabulary.TITLES)
        has_gap = not has_header or dice.random() < 0.5
        rows = [[title], [], *rows] if has_gap else [[title], *rows]
    return sheet_lines(dice, rows), Listed(words, clues, title)


def _columns(dice, language, words, clues, has_header):
    """Return columns with their names on top, in any order that still says which is which."""
    are_translations = "translations" in dice.layouts
    names = dice.choice(WORD_NAMES), dice.choice(CLUE_NAMES)
    if not clues and names[0] in ("Term", "Vocabulary", "Spelling word"):
        # Above a single column, these could be a title or one of the words.
        names = ("Word", "")
    is_named = has_header
    if has_header and are_translations and dice.maybe("languages as names", 0.4):
        names, is_named = (language, "German" if language == "English" else "English"), False
    elif has_header and clues and dice.maybe("sides as names", 0.12):
        names = dice.pick("names", [("Front", "Back"), ("Answer", "Question")])
        is_named = names[0] == "Answer"
    columns = [[names[0], *words]]
    if clues:
        cells = list(clues)
        if not are_translations and dice.maybe("line break in a clue", 0.12):
            index = dice.randrange(len(cells))
            cells[index] = cells[index].replace(" ", "\n", 1)
        columns.append([names[1], *cells])
        if (is_named or not are_translations) and dice.maybe("clues first", 0.3):
            columns.reverse()
    # With no names, a second column would be clues, and a short one shows no pattern.
    if (is_named or (clues and len(words) > 5)) and dice.maybe("unused columns", 0.45):
        for name in dice.sample(sorted(UNUSED_COLUMNS), dice.randint(1, 3)):
            place = dice.randint(0, len(columns)) if is_named else len(columns)
            columns.insert(place, [name, *dice.choices(UNUSED_COLUMNS[name], k=len(words))])
    if dice.maybe("column of numbers", 0.25):
        numbers = [str(number) for number in range(1, len(words) + 1)]
        columns.insert(0, [dice.choice(["No", "No.", "#", "ID", ""]), *numbers])
    return columns


def anki_export(dice, language, terms, words):
    clues = vocabulary.random_clues(dice, terms)
    name = dice.pick("separator", ["tab", "tab", "tab", "semicolon", "comma", "pipe"])
    separator = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}[name]
    has_markup = dice.maybe("markup", 0.6)
    head = [f"#separator:{name}", f"#html:{str(has_markup).lower()}"]
    rows = [list(row) for row in zip(words, clues, strict=True)]
    if has_markup:
        rows = [[_in_markup(dice, cell) for cell in row] for row in rows]
    before = [each for each in ("guid", "notetype", "deck") if dice.maybe(f"{each} column", 0.25)]
    head += [f"#{each} column:{number}" for number, each in enumerate(before, 1)]
    for row in rows:
        guid = "".join(dice.choices("abcdefXYZ0123456789#%*+/:<=>?@[]{}~", k=10))
        cells = {"guid": guid, "notetype": "Basic", "deck": "Languages::Unit 1"}
        row[:0] = [cells[each] for each in before]
    if dice.maybe("tags column", 0.4):
        head.append(f"#tags column:{len(before) + 3}")
        rows = [[*row, dice.choice(["", "noun", "unit1 hard"])] for row in rows]
    lines = [separator.join(_quoted(cell, separator) for cell in row) for row in rows]
    return head + lines, Listed(words, clues)


def _in_markup(dice, cell):
    forms = ["{}<br>", "<b>{}</b>", "<div>{}</div>", "{}&nbsp;", "{} [sound:say.mp3]"]
    forms += ['<span style="color: red;">{}</span>', '{}<img src="picture.jpg">']
    form = dice.choice(forms) if dice.random() < 0.3 else "{}"
    return form.format(html.escape(cell, quote=False))


def _quoted(cell, separator):
    if separator in cell or '"' in cell or "#" in cell:
        return '"' + cell.replace('"', '""') + '"'
    return cell


def quizlet_export(dice, language, terms, words):
    """Join the sides and the cards with what the user chose. Quizlet quotes nothing."""
    clues = vocabulary.random_clues(dice, terms)
    between = dice.pick("between sides", ["\t", "\t", ",", " - ", "|", "::", "/////", " -> ", "##"])
    cards = [word + between + clue for word, clue in zip(words, clues, strict=True)]
    is_free = between == "\t" and ";" not in "".join(clues)
    if is_free and dice.maybe("semicolons between cards", 0.25):
        return [";".join(cards)], Listed(words, clues)
    if dice.maybe("empty lines between cards", 0.15):
        return "\n\n".join(cards).split("\n"), Listed(words, clues)
    return cards, Listed(words, clues)

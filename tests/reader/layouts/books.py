"""A book's lists, in each form that docs/print.md shows."""

from itertools import zip_longest

from tests.reader.layouts import typed_words, vocabulary
from tests.reader.layouts.cases import Listed, Meaning
from tests.reader.layouts.saving import sheet_lines


def random_book(dice):
    """Return the lines of a book, and what they mean."""
    writer = dice.pick_writer([*TYPED_FORMS, *SHEET_FORMS])
    takes_clues = writer in (under_headings, in_paragraphs, a_row_for_each_word)
    lists = _random_lists(dice, has_clues=takes_clues and dice.maybe("clues", 0.4))
    if writer in (a_row_for_each_list, a_column_for_each_list) and not _shows_its_titles(lists):
        dice.note("numbered titles")
        lists = [Listed(each.words, title=f"Week {n}") for n, each in enumerate(lists, 1)]
    title = dice.choice(vocabulary.BOOK_TITLES) if dice.maybe("book title", 0.3) else ""
    body = writer(dice, lists)
    if writer in SHEET_FORMS:
        lines = sheet_lines(dice, [[title], [], *body] if title else body)
    elif title:
        forms = ["{}", "# {}"] if body[0].startswith("## ") else ["{}"]
        lines = [dice.pick("book title as", forms).format(title), "", *body]
    else:
        lines = body
    return lines, Meaning(tuple(lists), book_title=title)


def _random_lists(dice, has_clues):
    language = dice.pick("language", vocabulary.LANGUAGES)
    case = vocabulary.random_case(dice)
    usual_length = dice.randint(3, 12)
    are_even = dice.random() < 0.5
    lists = []
    for title in dice.sample(vocabulary.LIST_TITLES, dice.choice([2, 2, 3, 3, 4, 6, 20])):
        length = usual_length if are_even else dice.randint(3, 12)
        terms = vocabulary.random_terms(dice, language, length)[:length]
        clues = tuple(term.definition for term in terms) if has_clues else ()
        lists.append(Listed(vocabulary.words_of(terms, case), clues, title))
    return lists


def _shows_its_titles(lists):
    """Tell whether case or empty cells say which way the lists of a table run."""
    lengths = [len(each.words) for each in lists]
    has_hole = lengths != sorted(lengths, reverse=True)
    return has_hole or all(each.words[0].islower() for each in lists)


def _bodies(dice, lists):
    """Write every list in the same way, as one person would."""
    if lists[0].clues:
        between = dice.pick("before clues", [": ", " - ", "\t"])
        pairs = [zip(each.words, each.clues, strict=True) for each in lists]
        return [[word + between + clue for word, clue in each] for each in pairs]
    mark = dice.pick("words", ["", "", "", "- ", "• ", "{n}. ", "commas", "commas"])
    if mark == "commas":
        return [[", ".join(each.words)] for each in lists]
    return [typed_words.marked(each.words, mark) for each in lists]


def under_headings(dice, lists):
    heading = dice.pick("heading", ["# {}", "## {}", "{}:", "{}:"])
    under = [""] if dice.maybe("gap under headings", 0.3) else []
    above = [""] if under or dice.maybe("gap between lists", 0.7) else []
    lines = []
    for listed, body in zip(lists, _bodies(dice, lists), strict=True):
        lines += [*above, heading.format(listed.title), *under, *body]
    return lines[len(above) :]


def in_paragraphs(dice, lists):
    gap = [""] * dice.choice([1, 1, 2])
    is_underlined = dice.maybe("underlined titles", 0.15)
    lines = []
    for listed, body in zip(lists, _bodies(dice, lists), strict=True):
        underline = ["=" * len(listed.title)] if is_underlined else []
        lines += [*gap, listed.title, *underline, *body]
    return lines[len(gap) :]


def one_line_each(dice, lists):
    between = dice.pick("between words", [", ", ", ", ",", "; "])
    lines = [f"{each.title}: {between.join(each.words)}" for each in lists]
    return "\n\n".join(lines).split("\n") if dice.maybe("gap between lists", 0.3) else lines


def a_row_for_each_word(dice, lists):
    rows = []
    for listed in lists:
        for index, word in enumerate(listed.words):
            rows.append([listed.title, word, *listed.clues[index : index + 1]])
    if not dice.maybe("header", 0.65):
        return rows
    names = [("title", "word", "clue"), ("Title", "Word", "Clue"), ("Topic", "Word", "Definition")]
    order = list(range(len(rows[0])))
    if dice.maybe("columns in any order", 0.3):
        dice.shuffle(order)
    return [[row[index] for index in order] for row in [dice.pick("names", names), *rows]]


def a_row_for_each_list(dice, lists):
    return [[each.title, *each.words] for each in lists]


def a_column_for_each_list(dice, lists):
    return [list(row) for row in zip_longest(*a_row_for_each_list(dice, lists), fillvalue="")]


TYPED_FORMS = [under_headings, under_headings, under_headings, in_paragraphs, one_line_each]
SHEET_FORMS = [a_row_for_each_word, a_row_for_each_list, a_column_for_each_list]

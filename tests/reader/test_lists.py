"""Word lists as teachers keep them, with no grid to ask."""

import pytest

from tests.helpers import puzzle_of
from wordsearch.core.jobs import finish
from wordsearch.reader.account import NO_CHOICES, Choices, Role
from wordsearch.reader.lists import read_words
from wordsearch.reader.puzzles import read_word_source

WORD, CLUE, NOTHING = Role.WORD, Role.CLUE, Role.PASSED_OVER


def read(text, choices=NO_CHOICES, within=None):
    listed = finish(read_word_source(text, choices, within))
    lines = [line.strip(" \t,") for line in text.splitlines()]
    assert [role is not None for role in listed.account.roles] == list(map(bool, lines))
    return listed


def entries(listed):
    return dict(zip(listed.words, listed.clues or [""] * len(listed.words), strict=True))


def passed_over(listed):
    return [text for _, text, _ in listed.account.lines_with(NOTHING)]


@pytest.mark.parametrize(
    "between", ["\t", ",", ";", " | ", ": ", " - ", " = ", "/////", "    ", " ..... "]
)
@pytest.mark.parametrize("header", ["", "English{}German\n"])
def test_two_columns_are_words_and_clues(between, header):
    pairs = {"dog": "Hund", "cat": "Katze", "New York": "The Big Apple"}
    text = header.format(between) + "\n".join(map(between.join, pairs.items()))
    assert entries(read(text)) == pairs


@pytest.mark.parametrize("text", ["dog\t\ncat\tKatze\nhorse\tPferd", "dog\ncat,Katze\nhorse,Pferd"])
def test_a_clue_may_be_empty(text):
    assert entries(read(text)) == {"dog": "", "cat": "Katze", "horse": "Pferd"}


@pytest.mark.parametrize(
    "text",
    [
        "word,clue,topic\notter,Swims in rivers,animals\noak,A big tree,plants",
        "otter,Swims in rivers,animals\noak,A big tree,plants",
        "Topic;Definition;Level;Term\nanimals;Swims in rivers;1;otter\nplants;A big tree;2;oak",
        "clue,word\nSwims in rivers,otter\nA big tree,oak",
        "Swims in rivers\totter\nA big tree\toak",
        "No,Word,Clue\n1,otter,Swims in rivers\n2,oak,A big tree",
        "River life,,\nword,clue,topic\notter,Swims in rivers,animals\noak,A big tree,plants",
        "Unit 4,Year 3\nWord,Clue\notter,Swims in rivers\noak,A big tree",
        'word,clue\notter,"Swims in\nrivers"\noak,A big tree',
        "| Word | Clue |\n|---|---|\n| otter | Swims in rivers |\n| oak | A big tree |",
        "1. otter - Swims in\nrivers\n2. oak - A big tree",
        "otter (5): Swims in rivers\noak (3): A big tree",
        "#separator:tab\n#html:true\notter\tSwims&nbsp;in <b>rivers</b>\noak\tA big tree<br>",
        "#separator:Tab\n#guid column:1\nabc\totter\tSwims in rivers\nxyz\toak\tA big tree",
        "otter,Swims in rivers;oak,A big tree;",
        "otter\tSwims in rivers##oak\tA big tree",
        "otter: Swims in rivers; oak: A big tree",
    ],
)
def test_the_word_and_clue_columns_are_found(text):
    assert entries(read(text)) == {"otter": "Swims in rivers", "oak": "A big tree"}


def test_any_entity_in_an_anki_export_is_read_once():
    text = "#separator:tab\n#html:true\ncaf&eacute;\tA bar &amp;c.\nless\tWritten &amp;lt;"
    assert entries(read(text)) == {"café": "A bar &c.", "less": "Written &lt;"}


@pytest.mark.parametrize(
    "text",
    [
        "cat: purrs, and naps\nhot dog: a snack",
        'Word,Clue\ncat,"purrs, and naps"\nhot dog,a snack',
        "cat,purrs, and naps\nhot dog,a snack",
        "cat\tpurrs, and naps\nhot dog\ta snack",
        "1. cat - purrs, and naps\n2. hot dog - a snack",
    ],
)
def test_a_clue_may_hold_commas(text):
    assert entries(read(text)) == {"cat": "purrs, and naps", "hot dog": "a snack"}


def test_clues_may_stand_below_their_words():
    listed = read("cat\nIt purrs a lot\ndog\nIt barks at night\nhen\nIt lays eggs")
    assert entries(listed)["dog"] == "It barks at night"
    assert listed.account.roles == [WORD, CLUE] * 3


@pytest.mark.parametrize(
    "text",
    [
        "pencil\nruler\nanswer key\neraser\nglue",
        "Pencil\nWords\nSolution\nAnswers\nTitle",
        "Board\nChalk\nDesk",
        "1 Kings\n2 Kings",
        "5 senses\n7 seas\n12 months",
        "o clock",
        "E. coli\nyeast\nmould",
        "10:30\n11:45",
        "run (verb)\nbig/large\nsalt & pepper\nset (verb, noun)",
        "break the ice\na piece of cake\nonce in a blue moon",
        "ice cream\nhot air balloon\nGreat Barrier Reef Park\nsun",
        "team\nmeat\nmate\ntame\nbear\nlion\nfrog\ntoad\nwolf",
        "Masse\nMaße\nkır\nkir\nwords",
    ],
)
def test_words_stay_as_typed(text):
    listed = read(text)
    assert (listed.words, listed.clues, listed.title) == (tuple(text.split("\n")), (), "")


@pytest.mark.parametrize("turn", range(5))
def test_a_word_among_clues_is_no_label(turn):
    lines = ["title: the name of a book", "find: to come across", "circle - a round shape."]
    lines += ["solution:", "cat: it purrs"]
    assert entries(read("\n".join(lines[turn:] + lines[:turn]))) == {
        "title": "the name of a book",
        "find": "to come across",
        "circle": "a round shape.",
        "solution": "",
        "cat": "it purrs",
    }


@pytest.mark.parametrize(
    "text",
    [
        "1. horse  3. hen\n2. dog    4. owl",
        "1\thorse\t3\then\n2\tdog\t4\towl",
        "o\thorse\no\then\no\tdog\no\towl",
        "☑ horse\n◆ hen\n▫ dog\n☒ owl",
        "No,Word\n1,horse\n2,hen\n3,dog\n4,owl",
        "horse, hen, dog\nowl",
        "horse hen dog owl",
        '"Words"\n"horse"\n"hen"\n"dog"\n"owl"',
        "horse, hen, dog and owl.",
        "🐴 horse\n🐔 hen\n🐶 dog\n🦉 owl\n\nPage 17",
        "horse\t1/9/2025\nhen\t2/9/2025\ndog\t3/9/2025\nowl\t4/9/2025",
        "Farm: horse, hen, dog, owl",
        "Word\nhorse\nhen\ndog\nowl",
        "horse\n\n   \nhen\ndog\nowl",
        '["horse", "hen", "dog", "owl"]',
        "H O R S E\nH E N X Q\nD O G Z K\nO W L J V\n\nhorse, hen, dog, owl",
    ],
)
def test_plain_words_in_any_dress(text):
    listed = read(text)
    assert (listed.words, listed.clues, listed.title) == (("horse", "hen", "dog", "owl"), (), "")


@pytest.mark.parametrize(
    ("head", "title", "passed"),
    [
        ("Spelling List Week 4\nName: ____\n", "Spelling List Week 4", ["Name: ____"]),
        ("Week 3", "Week 3", []),
        ("# Pets\nFind all the words.", "Pets", ["Find all the words."]),
        ("Title: Pets\nWords:", "Pets", []),
    ],
)
def test_a_title_is_no_word(head, title, passed):
    listed = read(f"{head}\n1. because\n2. friend")
    assert (listed.title, listed.words, passed_over(listed)) == (
        title,
        ("because", "friend"),
        passed,
    )


def test_repeats_are_named():
    listed = read("My pets\n\ncat\ndog\nCat")
    assert (listed.title, listed.words, listed.repeats) == ("My pets", ("cat", "dog"), ("Cat",))


def test_columns_are_described():
    columns = read(
        "word,clue,topic\notter,Swims in rivers,animals\noak,A tree,plants"
    ).account.columns
    assert [(column.role, column.name) for column in columns] == [
        (WORD, "word"),
        (CLUE, "clue"),
        (NOTHING, "topic"),
    ]
    assert columns[2].examples == ("animals", "plants")


def test_the_user_has_the_last_word():
    text = "Pets\ndog\tHund\ncat\tKatze"
    account = read(text).account
    assert entries(read(text, account.choose_column(0, CLUE)))["Hund"] == "dog"
    assert read(text, account.choose_column(1, WORD)).words[-2:] == ("cat", "Katze")
    assert read(text, Choices(lines=(("Pets", Role.TITLE),))).title == "Pets"
    assert read(text, Choices(lines=(("Pets", WORD),))).words == ("Pets", "dog", "cat")
    assert passed_over(read(text, Choices(lines=(("cat\tKatze", NOTHING),)))) == ["cat\tKatze"]
    assert read("ice cream\nsun", Choices(splits_phrases=True)).words == ("ice", "cream", "sun")


@pytest.mark.parametrize(
    ("text", "other_words"),
    [
        ("perro,dog\ngato,cat", ("perro", "dog", "gato", "cat")),
        ("hot air balloon", ("hot air balloon",)),
        ("Pets: cat, dog, emu", ("Pets",)),
        ("Animals\n\nCat\nDog", ("Animals", "Cat", "Dog")),
    ],
)
def test_a_doubt_is_the_choice_that_gives_the_other_reading(text, other_words):
    (doubt,) = read(text).account.doubts
    other = read(text, doubt)
    assert (other.words, other.account.doubts) == (other_words, ())


def test_the_grid_says_what_a_second_column_is():
    text, within = "cat\tdog\nhen\towl", puzzle_of("CATX/DOGY/HENZ/OWLQ", "")
    assert finish(read_words(text, within=within)).words == ("cat", "dog", "hen", "owl")
    assert finish(read_words(text)).clues == ("dog", "owl")


def test_a_long_list_is_read_to_its_end():
    words = [f"{a}{b}{c}" for a in "abcdefghij" for b in "klmnopqrst" for c in "uvwxyz"]
    listed = read("\n".join([*words, "", "Page 1 of 1", "", "last one, other"]))
    assert (listed.words, passed_over(listed)) == ((*words, "last one", "other"), ["Page 1 of 1"])


def test_a_header_above_rows_that_end_in_sentences():
    text = "Unit 3\n\nWord\tType\tDefinition\tExample\napple\tnoun\ta round fruit\tI eat one a day."
    listed = read(text + "\nrun\tverb\tto move fast\tWe all run to school.")
    assert entries(listed) == {"apple": "a round fruit", "run": "to move fast"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("perro\tdog\ngato\tcat\nvaca: cow", {"perro": "dog", "gato": "cat", "vaca": "cow"}),
        ("perro\tdog\ngato\tcat\nvaca - cow", {"perro": "dog", "gato": "cat", "vaca": "cow"}),
        ("big\tlarge, huge\nfast\tquick, rapid", {"big": "large, huge", "fast": "quick, rapid"}),
        ("Hund, Hunde\tdog\nKuh, Kühe\tcow", {"Hund, Hunde": "dog", "Kuh, Kühe": "cow"}),
        ("State\tCapital\nTexas\tAustin\nUtah\tProvo", {"Texas": "Austin", "Utah": "Provo"}),
        (
            "cell\ta unit\nbone\tit is hard\nTest on Friday!",
            {"cell": "a unit", "bone": "it is hard"},
        ),
        (
            "shy (adj.) not bold\nglow (verb) to shine",
            {"shy (adj.)": "not bold", "glow (verb)": "to shine"},
        ),
        (
            "We {{c1::swim}} in it\nIt is {{c1::wet}}",
            {"swim": "We _____ in it", "wet": "It is _____"},
        ),
    ],
)
def test_tables_as_teachers_extend_them(text, expected):
    assert entries(read(text)) == expected


def test_years_are_no_numbering():
    listed = read("1066: Battle of Hastings\n1492: Columbus sails\n1776: Independence")
    assert {"1066", "1492", "1776"} <= {*listed.words, *listed.clues}


@pytest.mark.parametrize("title", ["", "Rivers\n\n"])
def test_sentences_below_their_words(title):
    listed = read(
        f"{title}bank\nThe side of a river.\ndelta\nLand at its mouth.\nford\nA place to cross it."
    )
    assert (listed.title, listed.words) == (title.strip(), ("bank", "delta", "ford"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Nouns: cat, table, house\nVerbs: run, jump, swim, fly",
            "cat table house run jump swim fly",
        ),
        ("1. cat\n2. dog\nChallenge words: quake, mistake", "cat dog quake mistake"),
        ("Fruit\napple\npear\nplum\n\nTrees\noak\nelm\nash", "apple pear plum oak elm ash"),
        ("the of and to in is you", "the of and to in is you"),
        ("a) apple b) pear c) plum", "apple pear plum"),
        ("1,000\n10,000\n3.14", "1,000 10,000 3.14"),
        ("Unit 5: Weather\nrain\nsnow\nwind\n* = tricky word", "rain snow wind"),
    ],
)
def test_labels_and_subheadings_are_no_words(text, words):
    listed = read(text)
    assert (listed.words, listed.clues) == (tuple(words.split()), ())


def test_a_column_with_a_few_notes_does_not_make_the_clues_words():
    rows = [f"word{a}\tWort{a}\t{'rare' if a == 'c' else ''}" for a in "abcdefgh"]
    assert read("\n".join(rows)).clues[:2] == ("Worta", "Wortb")


def test_a_line_of_words_above_a_signature_is_no_header():
    assert read("cow, pig, horse\n\nThanks,\nJulie").words[:3] == ("cow", "pig", "horse")


def test_phrases_with_and_stay_whole_among_their_like():
    assert read("salt and pepper, tea, milk, fish and chips").words[-1] == "fish and chips"


def test_a_line_that_is_only_a_tick_box_is_passed_over():
    listed = read("cat    dog    emu\n☐\nhen    owl    pig")
    assert (len(listed.words), passed_over(listed)) == (6, ["☐"])


def test_long_lines_of_words_that_a_spreadsheet_has_quoted():
    listed = read('// saved today\n"ant, bee, cat, dog, elk, fox"\n"gnu, hen, owl, pig, ram, yak"')
    assert (len(listed.words), passed_over(listed)) == (12, ["// saved today"])


@pytest.mark.parametrize(
    "listed",
    [
        "die Straße, der Fuß, der Bär, die Tür, der Käse",
        "the cat, the bird, the dog",
        "a casa, o mar, o gato, o sol",
        "o pato, o gato, o pão",
    ],
)
def test_nouns_keep_their_articles_and_are_no_grid(listed):
    words = tuple(listed.split(", "))
    assert finish(read_word_source("\n".join(words))).words == words

"""The words by which a heading, a column's name or an instruction gives itself away."""

import re

from wordsearch.reader.account import Role

_WORDS = (
    r"(?:(?:hidden|find the|find these|the|spelling|list of) )?"
    r"(?:words|word ?(?:list|bank|box))(?: to find)?|palabras|palavras|wörter|mots|woorden|"
    r"parole|slova|kelimeler|слова|λέξεις|מילים|الكلمات|كلمات|शब्द|คำศัพท์|단어|ことば|言葉"
)
LABEL = re.compile(rf"(?i)(?:{_WORDS}|grid|board|letters|clues)(?: \(\d+\))?")
LEAD = re.compile(
    rf"(?i)[#* ]{{0,9}}(?:{_WORDS}|\w{{1,20}} words|find)(?: \(\d+\))?[* ]{{0,3}}[:：][* ]*"
)
ANSWERS = re.compile(r"(?i)(?:answer key|answers|solutions?)(?: \([^()]*\))?")
MARKED_TITLE = re.compile(r"""(?i)#+ +(?P<hashed>.*)|"?title:"?[,;\s]*(?P<labelled>.*)""")
EXPORT_SETTING = re.compile(
    r"(?i)sep=.|#(?:separator|html|columns|tags|deck|notetype|if matches|\w+ column):.*"
)
# An instruction, a line to fill in, or a page's footer.
PROSE = re.compile(
    r"""(?ix)
    (?:(?:directions|instructions):\ |(?:can\ you\ )?(?:find|circle|look\ for|search\ for)\ )
        (?:.*\b(?:words?|hidden|grid|puzzle|them\ all)\b.*|(?:the|all|each|every)\ .*[.!?])
    | (?:the\ )?words\ (?:can|may|go|run|are|bend,)\ .*
    | (?:the\ (?:first\ )?)?(?:remaining|left\ ?over|unused)\ letters\ .*
    | (?:name|date|class|score|nombre|nom|naam)\ ?:?\s*(?:___|\.\.\.\.).*
    | name:?\s*(?:date|class)(?::.*|\s*(?:date|class))? | play\ (?:it|this\ puzzle)\ online.*
    | (?:=|//)\ .* | solutions?\ (?:tomorrow|next\ \w+|on\ page\ \d+)\.?
    | page\ \d+(?:\ ?(?:of|/)\ ?\d+)? | -\ \d+\ -
    | (?:©|\(c\)\ ?\d{4}|copyright\ [©(\d]).* | .*all\ rights\ reserved.*
    | (?:(?:made|created|generated|printed)\ (?:with|by|at|from|on|using)\ |source:\ )?
        (?:https?://|www\.)\S+(?:\s+\d+/\d+)?
    """
)
FORM_FIELD = re.compile(r"(?i)name|date|class")  # printed before a line to write on
NUMBERED_TITLE = re.compile(
    r"(?i)(?:week|unit|lesson|chapter|list|puzzle|group|set|day) (?:\d+|[a-z])\b"
)
TITLE_WORD = re.compile(
    r"(?i)word ?(?:search|find|list)|\b(?:week|unit|lesson|chapter|grade|year|list|term|puzzle) \d"
    r"|\w (?:list|words|vocabulary|puzzles?)\b|\b(?:spelling|vocab\w*) \w|sopa de letras"
)
LONE_HEADER = re.compile(r"(?i)(?:(?:vocab|vocabulary|spelling) )?words?|term|vocab(?:ulary)?")
# These stand inside phrases, and are seldom hidden alone.
SMALL_WORD = re.compile(r"(?i)\w{1,2}|the|and|for|you|der|die|das|les|los|las|une|una")
ARTICLE = re.compile(r"(?i)(?:to|se|sich|der|die|das|el|la|le|les|los|las|il|un|une|una) ")

_COLUMN_NAMES = {
    Role.WORD: "word|term|vocab|vocabulary|(?:vocab|vocabulary|spelling|hidden|key) ?word|answer|"
    "front|expression|phrase|wort|mot|palabra|palavra|woord|parola|слово",
    Role.CLUE: "clue|hint|definition|meaning|translation|description|question|back|explanation|"
    "hinweis|übersetzung|bedeutung|indice|définition|traduction|pista|definición|traducción|"
    "significado|перевод|значение|подсказка",
    Role.TITLE: "title|list|theme|topic|puzzle|name|categor(?:y|ie)|unit|week|lesson|group|set",
    Role.PASSED_OVER: "#|no|nr|num|number|id|guid|tag|deck|notetype|level|difficulty|note|comment|"
    "example(?: sentence)?|sentence|part of speech|pos|type|class|gender|page|chapter|"
    "date(?: [a-z]+)?|length|letter|point|"
    "score|image|picture|audio|pronunciation|source|done|synonym",
}
_NAMED = {
    role: re.compile(rf"(?i)(?:{names})s?\.?(?: ?\d\d?| \(.*\))?:?")
    for role, names in _COLUMN_NAMES.items()
}
LANGUAGE = re.compile(
    "(?i)english|german|french|spanish|italian|portuguese|dutch|russian|polish|latin|greek|arabic|"
    "chinese|japanese|korean|turkish|swedish|welsh|irish|hindi|hebrew|czech|vietnamese|englisch|"
    "deutsch|französisch|spanisch|anglais|français|allemand|espagnol|inglés|español|italiano|"
    "inglese|português|inglês|engels|nederlands|русский|английский"
)


# These name columns whose role depends on the teacher. They are common words too.
_OTHER_NAME = re.compile(
    "(?i)state|country|capital|city|infinitive|present|past(?: simple| participle| tense)?|"
    "singular|plural|opposite|antonym|(?:first|last) name|surname|look|say|cover|write|check|"
    "event|focus|pinyin|kanji"
)


def role_named(name: str) -> Role | None:
    """Return the role that a column's name stands for, if it is a usual name."""
    return next((role for role, names in _NAMED.items() if names.fullmatch(name[:99])), None)


def is_column_name(name: str) -> bool:
    is_other = name[:1].isupper() and _OTHER_NAME.fullmatch(name)
    return bool(role_named(name) or LANGUAGE.fullmatch(name) or is_other)

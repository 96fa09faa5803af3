"""The words by which a heading, a column's name or an instruction gives itself away."""

import re

from wordsearch.reader.account import Role

# Beside English, these know the usual wording of the languages into which the site is translated.
_LIST_HEADINGS = (
    r"(?:(?:lista|banco) de |(?:busca|encuentra) (?:las|estas) "
    r"|(?:encontre|procure) (?:as|estas) )?"
    r"pala[bv]ras(?: (?:a|para|por) (?:buscar|encontrar|procurar)| ocultas| escondidas)?|"
    r"(?:(?:gesuchte|versteckte|(?:finde|suche) (?:die|diese|folgende)) |such|lern)?wörter|"
    r"w(?:ort|örter)liste|suchbegriffe|"
    r"(?:(?:liste|banque) des? |(?:re)?trouvez? (?:les|ces) )?mots"
    r"(?: à (?:(?:re)?trouver|chercher))?|"
    r"(?:найди(?:те)? (?:эти )?)?слова(?: для поиска)?|список слов|"
    r"(?:قائمة |بنك )?الكلمات(?: المطلوبة| المخفية)?"
)
_ANSWER_HEADINGS = (
    "soluci(?:ón|ones)|respuestas|lösung(?:en|sblatt)?|corrigé|réponses|soluç(?:ão|ões)|respostas|"
    "gabarito|ответы|الحلول|الإجابات"
)
_FIELDS = (
    "name|date|class|nombre|apellidos?|fecha|curso|vorname|datum|klasse|nom|prénom|classe|nome|"
    "turma|имя|фамилия(?:,? имя)?|дата|класс|الاسم|التاريخ|الصف"
)
_FIND = (
    "busca|encuentra|rodea|finde|suche|kreise|(?:re)?trouvez?|cherchez?|entourez?|encontre|procure|"
    "ache|circule|найди(?:те)?|обведи(?:те)?|ابحثي?|جد"
)
_PARTS_OF_A_COURSE = (
    "semana|unidade?|lección|lição|capítulo|lista|woche|lektion|kapitel|liste|semaine|unité|leçon|"
    "chapitre|неделя|урок|глава|список|الأسبوع|الوحدة|الدرس"
)
_WORDS = (
    r"(?:(?:hidden|find the|find these|the|spelling|list of) )?"
    rf"(?:words|word ?(?:list|bank|box))(?: to find)?|{_LIST_HEADINGS}|woorden|"
    r"parole|slova|kelimeler|λέξεις|מילים|كلمات|शब्द|คำศัพท์|단어|ことば|言葉"
)
LABEL = re.compile(rf"(?i)(?:{_WORDS}|grid|board|letters|clues)(?: \(\d+\))?")
LEAD = re.compile(
    rf"(?i)[#* ]{{0,9}}(?:{_WORDS}|\w{{1,20}} words|find)(?: \(\d+\))?[* ]{{0,3}}[:：][* ]*"
)
ANSWERS = re.compile(rf"(?i)(?:answer key|answers|solutions?|{_ANSWER_HEADINGS})(?: \([^()]*\))?")
MARKED_TITLE = re.compile(r"""(?i)#+ +(?P<hashed>.*)|"?title:"?[,;\s]*(?P<labelled>.*)""")
EXPORT_SETTING = re.compile(
    r"(?i)sep=.|#(?:separator|html|columns|tags|deck|notetype|if matches|\w+ column):.*"
)
# An instruction, a line to fill in, or a page's footer.
_OTHER_PROSE = (
    rf"¡?(?:{_FIND})(?: [^:]*)? (?:pala[bv]ras|wörter|mots|слова?|الكلمات)\b.*|"
    rf"(?:{_FIELDS}|data) ?:?\s*(?:___|\.\.\.\.).*|(?:(?:{_FIELDS}|data) ?:\s*){{2,4}}|"
    r"(?:página|seite|page|страница|صفحة) \d+(?: ?(?:de|von|sur|из|من|/) ?\d+)?|"
    r".*(?:(?:derechos|direitos) reservados|rechte vorbehalten|tous droits réservés|"
    r"все права защищены|الحقوق محفوظة).*"
)
PROSE = re.compile(
    r"""(?ix)
    (?:(?:directions|instructions):\ |(?:can\ you\ )?(?:find|circle|look\ for|search\ for)\ )
        (?:.*\b(?:words?|hidden|grid|puzzle|them\ all)\b.*|(?:the|all|each|every)\ .*[.!?])
    | (?:the\ )?words\ (?:can|may|go|run|are|bend,)\ .*
    | (?:the\ (?:first\ )?)?(?:remaining|left\ ?over|unused)\ letters\ .*
    | (?:score|naam)\ ?:?\s*(?:___|\.\.\.\.).*
    | name:?\s*(?:date|class)(?::.*|\s*(?:date|class))? | play\ (?:it|this\ puzzle)\ online.*
    | (?:=|//)\ .* | solutions?\ (?:tomorrow|next\ \w+|on\ page\ \d+)\.?
    | page\ \d+(?:\ ?(?:of|/)\ ?\d+)? | -\ \d+\ -
    | (?:©|\(c\)\ ?\d{4}|copyright\ [©(\d]).* | .*all\ rights\ reserved.*
    | (?:(?:made|created|generated|printed)\ (?:with|by|at|from|on|using)\ |source:\ )?
        (?:https?://|www\.)\S+(?:\s+\d+/\d+)?
    """
    f"| (?-x:{_OTHER_PROSE})"
)
FORM_FIELD = re.compile(f"(?i){_FIELDS}")  # printed before a line to write on
NUMBERED_TITLE = re.compile(
    r"(?i)(?:(?:week|unit|lesson|chapter|list|puzzle|group|set|day) (?:\d+|[a-z])"
    rf"|(?:{_PARTS_OF_A_COURSE}) \d+)\b"
)
TITLE_WORD = re.compile(
    r"(?i)word ?(?:search|find|list)|\b(?:week|unit|lesson|chapter|grade|year|list|term|puzzle) \d"
    r"|\w (?:list|words|vocabulary|puzzles?)\b|\b(?:spelling|vocab\w*) \w|sopa de letras"
    rf"|\b(?:{_PARTS_OF_A_COURSE}) \d|suchsel|buchstabensalat|mots (?:mêlés|cachés)|caça-palavras"
    "|филворд|поиск слов|البحث عن الكلمات"
)
LONE_HEADER = re.compile(r"(?i)(?:(?:vocab|vocabulary|spelling) )?words?|term|vocab(?:ulary)?")
# These stand inside phrases, and are seldom hidden alone.
SMALL_WORD = re.compile(r"(?i)\w{1,2}|the|and|for|you|der|die|das|les|los|las|une|una")
ARTICLE = re.compile(r"(?i)(?:to|se|sich|der|die|das|el|la|le|les|los|las|il|un|une|una) ")

_COLUMN_NAMES = {
    Role.WORD: "word|term|vocab|vocabulary|(?:vocab|vocabulary|spelling|hidden|key) ?word|answer|"
    "front|expression|phrase|wort|mot|palabra|palavra|woord|parola|слово|begriff|(?:ال)?كلمة",
    Role.CLUE: "clue|hint|definition|meaning|translation|description|question|back|explanation|"
    "hinweis|übersetzung|bedeutung|indice|définition|traduction|pista|definición|traducción|"
    "significado|перевод|значение|подсказка|erklärung|dica|definição|tradução|определение|"
    "(?:ال)?(?:معنى|تعريف|ترجمة|تلميح)",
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

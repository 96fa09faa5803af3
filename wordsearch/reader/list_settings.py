"""What a book can say about one list: its level, its shape and its message."""

import re
from typing import NamedTuple

from wordsearch.core.recipe import BOOK_LEVELS
from wordsearch.core.shapes import SHAPES
from wordsearch.formats.fields import unquoted

NO_SHAPE = "rectangle"
BOOK_SHAPES = (*SHAPES, NO_SHAPE)
CHOICES = {"level": BOOK_LEVELS, "shape": BOOK_SHAPES}  # a message may be any text

Settings = dict[str, str]  # by the name of a field of `WordList`

_NAMES = {
    "level": "level",
    "difficulty": "level",
    "shape": "shape",
    "message": "message",
    "hidden message": "message",
    "secret message": "message",
}
# The same in the site's other languages. A vocabulary list may hold these words with their clues.
_TRANSLATED_NAMES = {
    "level": "stufe, niveau, nivel, nível, уровень, المستوى",
    "shape": "form, forme, forma, фигура, форма, الشكل",
    "message": "botschaft, geheime botschaft, message secret, mensaje, mensaje oculto, mensagem, "
    "mensagem secreta, послание, тайное послание, сообщение, الرسالة, الرسالة الخفية",
}
_TRANSLATED_CHOICES = {
    "easy": "leicht, facile, fácil, лёгкий, легкий, سهل",
    "medium": "mittel, moyen, medio, médio, средний, متوسط",
    "hard": "schwer, difficile, difícil, трудный, сложный, صعب",
    NO_SHAPE: "rechteck, rectángulo, retângulo, прямоугольник, مستطيل",
    "circle": "kreis, cercle, círculo, круг, دائرة",
    "heart": "herz, cœur, coeur, corazón, coração, сердце, قلب",
    "star": "stern, étoile, estrella, estrela, звезда, نجمة",
    "diamond": "raute, losange, rombo, losango, ромб, معيّن, معين",
    "triangle": "dreieck, triángulo, triângulo, треугольник, مثلث",
    "cross": "kreuz, croix, cruz, крест, علامة زائد",
    "hexagon": "sechseck, hexagone, hexágono, шестиугольник, سداسي",
    "ring": "anneau, anillo, anel, кольцо, حلقة",
    "house": "haus, maison, casa, домик, дом, بيت",
    "tree": "baum, arbre, árbol, árvore, дерево, شجرة",
}


def _in_english(translations: dict[str, str]) -> dict[str, str]:
    return {word: english for english, words in translations.items() for word in words.split(", ")}


_OTHER_NAMES = _in_english(_TRANSLATED_NAMES)
_OTHER_SPELLINGS = {"square": NO_SHAPE, "none": NO_SHAPE} | _in_english(_TRANSLATED_CHOICES)
_LABEL = rf"({'|'.join(_NAMES | _OTHER_NAMES)})\**\s?:"
_LABELLED = re.compile(rf"(?i){_LABEL}[*\s,;]*+([^\t]+)")  # a spreadsheet has two cells for it
_SECOND_LABEL = re.compile(rf'(?i)[,;|][ "]*{_LABEL}')
_LONGEST_LINE = 1_000


class Setting(NamedTuple):
    name: str
    value: str  # it may be none of the choices

    @property
    def is_a_choice(self) -> bool:
        return self.value in CHOICES.get(self.name, ())


def setting_named(label: str) -> str:
    """Give the name of the setting that a label or a column's name stands for, or ""."""
    return _NAMES.get(label.strip(" :").lower(), "")


def setting_of(name: str, typed: str) -> Setting:
    """Take a value as it was typed. A choice is known in any case, and with a full stop."""
    typed = " ".join(typed.split())
    plain = typed.lower().strip(" .*")
    known = Setting(name, _OTHER_SPELLINGS.get(plain, plain))
    return known if known.is_a_choice else Setting(name, typed)


def setting_in(text: str) -> Setting | None:
    """Give what a line or a cell such as "Level: hard" says, if it is taken for a setting."""
    if ":" not in text or len(text) > _LONGEST_LINE:
        return None
    labelled = _LABELLED.fullmatch(unquoted(text.strip(" \t,;|")).strip("* "))
    if not labelled or _SECOND_LABEL.search(labelled[2]):
        return None
    label, typed = labelled[1].lower(), unquoted(labelled[2])
    if label not in _OTHER_NAMES:
        return setting_of(setting_named(label), typed)
    # "Nivel: level" and "Mensaje: message" are words with their translations.
    setting = setting_of(_OTHER_NAMES[label], typed)
    is_a_message = setting.name == "message" and not setting_named(typed)
    return setting if setting.is_a_choice or is_a_message else None

"""What is missing or malformed in a language's translations."""

from collections.abc import Iterator
from functools import cache
from gettext import c2py
from string import Formatter

from babel.messages.catalog import Catalog, Message

from wordsearch.core.wording import quoted

MISSING = "it is not translated"
# The contexts of the sentences that are split at their commas.
_LISTS = ("weekdays", "initials of weekdays", "months", "months after a day")
_COUNTS = range(1_000)  # enough to reach every form of every language's plural


def faults_of(translations: Catalog, template: Catalog) -> Iterator[str]:
    """Name each sentence that is missing, malformed or no longer in the source."""
    for english in filter(_is_sentence, template):
        message = translations.get(english.id, english.context)
        fault = fault_of(message, translations) if message and message.id == english.id else MISSING
        if fault:
            yield f"{quoted(_forms(english.id)[0])}: {fault}"
    for message in filter(_is_sentence, translations):
        if not template.get(message.id, message.context):
            yield f"{quoted(_forms(message.id)[0])}: it is no longer in the source"


def fault_of(message: Message, translations: Catalog) -> str:
    """Say what is wrong with one translation, or return "" if nothing is."""
    forms = _forms(message.string)
    if message.fuzzy or not all(forms):
        return MISSING
    if message.pluralizable and len(forms) != translations.num_plurals:
        return f"it needs {translations.num_plurals} plural forms"
    english = _forms(message.id)
    if message.context in _LISTS and forms[0].count(",") != english[0].count(","):
        return "it needs as many items as the English, with plain commas between them"
    if any(file.endswith(".json") for file, _ in message.locations):
        return ""  # the texts of data files have no fields, so they may show braces
    return _fault_of_fields(message, translations)


def _fault_of_fields(message: Message, translations: Catalog) -> str:
    wanted = set().union(*map(_fields, _forms(message.id)))
    counts = {"{count}", "{count:,}"} if message.pluralizable else set()
    for number, form in enumerate(_forms(message.string)):
        try:
            used = _fields(form)
        except ValueError:
            return "a brace is not closed"
        if unknown := used - wanted - counts:
            return f"the English has no field {min(unknown)}"
        lost = wanted - used
        if counts and (used & counts or _is_for_one_count(number, translations.plural_expr)):
            lost -= counts
        if lost:
            return f"it lacks the field {min(lost)}"
    return ""


@cache
def _is_for_one_count(form: int, plural_rule: str) -> bool:
    """Tell whether a plural form serves one count alone, and so may say "a word".

    Russian's first form does not, since it serves 21 too.
    """
    form_of = c2py(plural_rule)
    return sum(form_of(count) == form for count in _COUNTS if count) <= 1


def _fields(sentence: str) -> set[str]:
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{form}" if form else "") + "}"
        for _, name, form, conversion in Formatter().parse(sentence)
        if name is not None
    }


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def _is_sentence(message: Message) -> bool:
    return bool(message.id)  # the header has none

"""Names and compounds, which a guess may use though the dictionary lacks them."""

import re
from collections.abc import Mapping

from sitebuild.dictionary import offensive_among, scowl_bands
from sitebuild.node import MODULES
from sitebuild.offensive_lists import OffensiveLists
from sitebuild.wordnet import Sense, WordNet
from wordsearch.core.dictionary import LAST_COMMON_BAND, Dictionary
from wordsearch.engine.cover.glossary import parts_of

_WORD = re.compile("[a-z]{4,}")
_NAME = re.compile("[A-Z][a-z]{3,}")
_COMPOUND = re.compile("[A-Za-z][a-z]*([ -][A-Za-z][a-z]*){1,3}")
_LONGEST = 15  # letters
_FAMILIAR = 5  # the least frequency of each part of a compound
_PEOPLE = 18  # WordNet's category; its compounds are mostly full names, or labels that may hurt
# Signs that a word is unfit for a classroom. Losing a harmless one only makes a guess poorer.
_UNFIT = re.compile(
    r"offensive|obscen|vulgar|derogat|disparag|pejorat|slur|insult|contempt|slang|\bhell\b"
    r"|racis|racial|\braces\b|\b(black|white|yellow|master|\w+oid|\w+ian) race|supremac|nazi"
    r"|negro|black (person|people|man|woman)|dark-skinned|gypsy|\borient(al)?\b|yellow peril"
    r"|\bsex|sexual|erotic|porn|prostitut|brothel|intercourse|copulat|masturbat|orgasm|fuck"
    r"|genital|penis|vagin|condom\b|contracep|pregnant|nude|naked|breasts|stripper|cooter"
    r"|feces|defecat|urinat|balls-up|toss off|drug|narcotic|marijuana|cocaine|heroin\b"
    r"|killing|kill oneself|murder|suicid|terroris|lynching|tortur|slave|abuse",
)


def more_words(
    dictionary: Dictionary, english: OffensiveLists, wordnet: WordNet, spoken: Mapping[str, int]
) -> set[str]:
    """Choose them. `spoken` has frequencies, and a capital on a word that mostly has one."""
    known = set(dictionary.words)
    written = {word for sense in wordnet.senses.values() for word in sense.words}
    said = {word.lower() for word in spoken}
    familiar = {word.lower() for word, frequency in spoken.items() if frequency >= _FAMILIAR}
    familiar -= _barred(familiar, known, english)
    compounds = {
        word
        for word in filter(_COMPOUND.fullmatch, written)
        if familiar.issuperset(parts_of(word))
        and len(_letters(word)) <= _LONGEST
        and all(sense.category != _PEOPLE for sense in wordnet.senses_of[word.lower()])
    }
    loanwords = {  # "sashimi", "jalapeno" and the like
        word
        for word in filter(_WORD.fullmatch, written & said)
        if word in familiar or wordnet.senses_of[word][0].is_a_thing
    }
    words = {word for word in compounds | loanwords if _letters(word) not in known}
    plurals = {word + "s" for word in words if word.islower() and _has_plural(word, wordnet, said)}
    words |= {plural for plural in plurals if _letters(plural) not in known}
    words |= _names(dictionary, written, spoken)
    unfit = {_letters(word) for word in words if not _is_fit(word, wordnet)}
    # Of two spellings, the one that people say wins, and then the one in fewer parts.
    ranked = sorted(words, key=lambda word: (word in spoken, word.isalpha(), word))
    by_letters = {_letters(word): word for word in ranked}
    barred = unfit | _barred(set(by_letters), known, english)
    return {word for letters, word in by_letters.items() if letters not in barred}


def _has_plural(word: str, wordnet: WordNet, said: set[str]) -> bool:
    is_a_thing = wordnet.senses_of[word][0].is_a_thing
    return _letters(word) + "s" in said or (is_a_thing and parts_of(word)[-1] + "s" in said)


def _barred(words: set[str], known: set[str], english: OffensiveLists) -> set[str]:
    """Pick what the dictionary's filter would drop or has dropped, and words of double meaning."""
    dropped = set(scowl_bands()) - known
    return offensive_among(words, english) | (words & (dropped | english.double_meaning))


def _names(dictionary: Dictionary, written: set[str], spoken: Mapping[str, int]) -> set[str]:
    """Pick SCOWL's names, and those of WordNet's that people say."""
    listed = (MODULES / "dictionary-en" / "index.dic").read_text("utf-8").splitlines()
    scowl = {line.partition("/")[0] for line in listed}
    names = set(filter(_NAME.fullmatch, scowl | (written & set(spoken))))
    names |= {name + "s" for name in names if name + "s" in spoken}
    known = set(dictionary.words)
    return {
        name
        for name in names
        if name.lower() not in known
        or (name in spoken and dictionary.band_of(name.lower()) > LAST_COMMON_BAND)
    }


def _is_fit(word: str, wordnet: WordNet) -> bool:
    """Tell whether every sense of a word, or of its singular, would do in a classroom."""
    forms = word.lower(), word.lower().removesuffix("s")
    senses = [sense for form in forms for sense in wordnet.senses_of.get(form, ())]
    return not any(_UNFIT.search(_description(sense, wordnet).lower()) for sense in senses)


def _description(sense: Sense, wordnet: WordNet) -> str:
    """Join a sense's definition, its synonyms, its classes and its notes on usage."""
    others = [wordnet.senses[id_].words[0] for id_ in sense.linked("@", "@i", ";u")]
    return " ".join([sense.definition, *sense.words, *others])


def _letters(word: str) -> str:
    return "".join(parts_of(word))

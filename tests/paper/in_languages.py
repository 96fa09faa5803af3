"""Puzzles in each language that has translations, with words of its own alphabet."""

import random
from dataclasses import replace

from sitebuild.translations import translated_languages
from tests.paper.laid_out import made
from wordsearch.core.built_site import load_translations
from wordsearch.core.languages import languages
from wordsearch.core.rules import Rule
from wordsearch.paper.page_setup import PageSetup

TRANSLATED = translated_languages()


def labels_in(language):
    load_translations(language)
    return PageSetup().for_language(language).usual_labels


def words_in(language, count=8, length=5):
    """Make words up, so that a new language needs no list here."""
    chance, letters = random.Random(1), languages()[language].letters[:20]
    return ["".join(chance.sample(letters, length)) for _ in range(count)]


def puzzle_in(language, kind="plain", **recipe):
    load_translations(language)
    *words, title, first, second = words_in(language, 11)
    recipe = {"language": language, "title": title, "size": (10, 10), **recipe}
    message = {"message": f"{first} {second}"}
    match kind:
        case "clues":
            return made(dict.fromkeys(words, f"{first} {second} {title}"), **recipe)
        case "message":  # a word inside another earns a caution
            return made([*words, words[0][:4]], filler_after_message=True, **message, **recipe)
        case "bending":
            return made(words, rule=Rule.BOGGLE, **recipe)
        case "every cell":
            recipe |= {"size": (10, 5), "every_cell": True, "spanning": True, **message}
            return made(words, rule=Rule.BOGGLE, **recipe)
        case "hidden list":
            return replace(made(words, **recipe), show_list=False)
    return made(words, **recipe)


KINDS = ["plain", "clues", "message", "bending", "every cell", "hidden list"]

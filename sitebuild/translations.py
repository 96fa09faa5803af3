"""The files in `translations/`: brought up to date with the source, and compiled for the site.

`python -m sitebuild.translations` updates them all. Given a new code, it starts that file.
"""

import io
import sys
import zlib
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from sitebuild.node import ROOT
from sitebuild.sentences import english_sentences
from sitebuild.translation_faults import fault_of, faults_of
from wordsearch.core.languages import languages
from wordsearch.core.sentences import ENGLISH
from wordsearch.core.translations import TRANSLATED_LANGUAGES, translations_path

FOLDER = ROOT / "translations"


def translated_languages() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.po"))


def read_translations(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file, locale=language, abort_invalid=True)


def save_translations(language: str, translations: Catalog) -> None:
    with (FOLDER / f"{language}.po").open("wb") as file:
        write_po(file, translations, width=100, ignore_obsolete=True, include_lineno=False)


def compiled(translations: Catalog) -> bytes:
    """Return the file that the site reads. A faulty sentence is left out, and stays English."""
    sound = Catalog(locale=translations.locale, fuzzy=False)
    sound.mime_headers = translations.mime_headers
    for message in translations:
        if message.id and not fault_of(message, translations):
            sound[message.id] = message
    file = io.BytesIO()
    write_mo(file, sound)
    return zlib.compress(file.getvalue(), level=9)


@cache
def compiled_file(language: str) -> bytes:
    return compiled(read_translations(language))


def write_translations(site: Path) -> None:
    (site / TRANSLATED_LANGUAGES).parent.mkdir()
    (site / TRANSLATED_LANGUAGES).write_bytes(" ".join(translated_languages()).encode())
    for language in translated_languages():
        target = site / translations_path(language)
        target.parent.mkdir()
        target.write_bytes(compiled_file(language))


def updated(language: str, template: Catalog) -> Catalog:
    """Return a language's translations, or new ones, with just the template's sentences."""
    if language in translated_languages():
        translations = read_translations(language)
    else:
        translations = Catalog(language, header_comment="#", project="wordsearch", fuzzy=False)
    translations.update(template, update_creation_date=False)
    return translations


def main(codes: list[str]) -> None:
    if unknown := [code for code in codes if code == ENGLISH or code not in languages()]:
        sys.exit(
            f"There can be no translations/{unknown[0]}.po. Give a code of "
            f"wordsearch/data/languages.json other than {ENGLISH}, or first add yours there."
        )
    template = english_sentences()
    for language in codes or translated_languages():
        translations = updated(language, template)
        save_translations(language, translations)
        faults = list(faults_of(translations, template))
        print(f"translations/{language}.po: {len(faults)} to translate or mend")
        for fault in faults[:10]:
            print(f"  {fault}")


if __name__ == "__main__":
    main(sys.argv[1:])

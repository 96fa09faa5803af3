"""Every language's file is whole and sound, and its sentences come out right."""

import io
import re
from datetime import date
from functools import cache

import pytest
from babel.dates import format_date
from babel.messages.pofile import read_po

from sitebuild.sentences import english_sentences
from sitebuild.translation_faults import faults_of
from sitebuild.translations import compiled, main, read_translations, translated_languages
from wordsearch.core.built_site import load_translations
from wordsearch.core.languages import languages
from wordsearch.core.sentences import current_language, gettext, ngettext, speaking, written_number
from wordsearch.core.translations import add_compiled
from wordsearch.reader.list_settings import setting_in
from wordsearch.render.dates import day_and_month, month_and_year, weekday_name
from wordsearch.render.learn.code import with_translated_comments

template = cache(english_sentences)
RUSSIAN_PLURALS = (
    "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;"
)


def po(entries, plurals=RUSSIAN_PLURALS):
    head = f"Content-Type: text/plain; charset=utf-8\\nPlural-Forms: {plurals}\\n"
    return read_po(io.StringIO(f'msgid ""\nmsgstr "{head}"\n\n{entries}'), locale="ru")


def sentence(english, translation):
    return f'msgid "{english}"\nmsgstr "{translation}"\n\n'


def counted(*forms):
    lines = [f'msgstr[{number}] "{form}"\n' for number, form in enumerate(forms)]
    return 'msgid "{count:,} word"\nmsgid_plural "{count:,} words"\n' + "".join(lines) + "\n"


def test_the_site_speaks_six_languages_besides_english():
    assert {"ar", "de", "es", "fr", "pt", "ru"} <= set(translated_languages()) <= set(languages())


@pytest.mark.parametrize("language", translated_languages())
def test_no_translation_is_missing_or_malformed(language):
    faults = list(faults_of(read_translations(language), template()))
    assert not faults, "\n".join(["Run `make translations`, and mend these:", *faults])


@pytest.mark.parametrize("code", ["pt_BR", "eo", "en"])
def test_no_file_is_started_that_would_break_the_build(code, tmp_path, monkeypatch):
    monkeypatch.setattr("sitebuild.translations.FOLDER", tmp_path)
    with pytest.raises(SystemExit, match=f"no translations/{code}.po"):
        main([code])
    assert list(tmp_path.iterdir()) == []


def test_sentences_are_collected_from_code_the_build_and_data_but_not_from_the_command():
    files = {file for message in template() for file, _ in message.locations}
    assert {"wordsearch/app/shell.py", "sitebuild/early_constants.py"} < files
    assert "wordsearch/data/lessons.json" in files
    assert not any(file.startswith("wordsearch/cli/") for file in files)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (sentence("No {word}.", ""), "not translated"),
        ("#, fuzzy\n" + sentence("No {word}.", "Нет {word}."), "not translated"),
        (sentence("No {word}.", "Нет."), "lacks the field {word}"),
        (sentence("No {word}.", "Нет {слово}."), "no field {слово}"),
        (sentence("No {word}.", "Нет {word.title}."), "no field {word.title}"),
        (sentence("No {word}.", "Нет {word:d}."), "no field {word:d}"),
        (sentence("No {word}.", "Нет {word."), "brace"),
        ('msgctxt "weekdays"\n' + sentence("Monday,Tuesday", "пн، вт"), "as many items"),
        (counted("{count:,} слово", "{count:,} слова", ""), "not translated"),
        (counted("одно слово", "{count:,} слова", "{count:,} слов"), "lacks the field {count:,}"),
    ],
)
def test_each_kind_of_fault_is_noticed(entry, fault):
    [found] = faults_of(po(entry), po(entry))
    assert fault in found


def test_a_sentence_that_has_changed_is_missing_and_its_old_translation_is_stale():
    missing, stale = faults_of(po(sentence("Old", "Старое")), po(sentence("New", "")))
    assert "not translated" in missing
    assert "no longer" in stale


def test_a_plural_form_for_one_number_alone_may_spell_it_out():
    translations = po(counted("ein Wort", "{count:,} Wörter"), "nplurals=2; plural=(n != 1);")
    assert list(faults_of(translations, translations)) == []


def test_a_malformed_sentence_stays_english():
    entries = sentence("No {word}.", "Нет {слово}.") + sentence("Yes", "Да")
    add_compiled("malformed", compiled(po(entries)))
    with speaking("malformed"):
        assert [gettext("No {word}.", word="cat"), gettext("Yes")] == ["No cat.", "Да"]


def test_counts_take_their_plural_forms_and_the_language_s_marks():
    marks = 'msgctxt "between thousands"\n' + sentence(",", " ")
    forms = counted("{count:,} слово", "{count:,} слова", "{count:,} слов")
    add_compiled("plurals", compiled(po(marks + forms)))
    with speaking("plurals"):
        said = [ngettext("{count:,} word", "{count:,} words", n) for n in (1, 3, 11, 1021)]
    assert said == ["1 слово", "3 слова", "11 слов", "1 021 слово"]


def test_a_latin_field_is_isolated_only_in_a_right_to_left_sentence():
    add_compiled("mirrored", compiled(po(sentence("No {word}.", "لا {word}."))))
    with speaking("mirrored"):
        assert gettext("No {word}.", word="C++") == "لا \u2068C++\u2069."
        assert gettext("No {word}.", word="(0,\xa02)") == "لا \u2068(0,\xa02)\u2069."
        assert gettext("No {word}.", word="قط") == "لا قط."
        assert gettext("Only {word}.", word="C++") == "Only C++."


def test_a_language_is_spoken_only_for_a_while_and_only_if_it_has_sentences():
    load_translations("de")
    load_translations("sw")
    with speaking("de"), speaking("sw"):
        assert written_number(1234.5, ",.1f") == "1.234,5"
    assert current_language() == "en"


@pytest.mark.parametrize("language", translated_languages())
def test_dates_have_the_names_that_unicode_gives(language):
    load_translations(language)
    with speaking(language):
        for day in (date(2027, month, month) for month in range(1, 13)):
            assert weekday_name(day).lower() == format_date(day, "EEEE", language).lower()
            assert format_date(day, "MMMM", language).lower() in day_and_month(day).lower()
            assert format_date(day, "LLLL", language).lower() in month_and_year(day).lower()


def test_the_comments_of_the_taught_code_are_translated_and_the_code_is_not():
    entries = 'msgctxt "comment in code"\n' + sentence("done", "готово")
    add_compiled("commented", compiled(po(entries)))
    with speaking("commented"):
        lines = with_translated_comments(("done = 1", "return done  # done"))
    assert lines == ("done = 1", "return done  # готово")


@pytest.mark.parametrize("language", translated_languages())
def test_the_lines_that_a_book_s_hint_suggests_are_understood(language):
    [hint] = [each.string for each in read_translations(language) if "“Level: hard”" in each.id]
    level, shape, message = map(setting_in, re.findall(r"[„“«]\s?([^„“«]+?)\s?[“”»]", hint))
    assert (level, shape, message.name) == (("level", "hard"), ("shape", "heart"), "message")

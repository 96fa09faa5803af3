"""The English dictionary, and the user's own, which is remembered."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app.events import File
from wordsearch.app.keeping.store import DICTIONARY, Store
from wordsearch.app.page import Action, Host, Task
from wordsearch.app.pages.solve.draft import Source
from wordsearch.app.pages.solve.state import OwnDictionary, Question, SolveState
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.documents.excerpt import Wanted, excerpt_of
from wordsearch.reader.lists import read_words

_read: dict[Source, tuple[OwnDictionary | None, tuple[str, ...]]] = {}


def remembered_dictionary(store: Store) -> OwnDictionary | None:
    return store.load(DICTIONARY, lambda value: OwnDictionary(str(value["name"]), value["chosen"]))


def choose_dictionary(state: SolveState, file: File) -> SolveState:
    return replace(state, dictionary_file=file, notice="")


def dictionary_tasks(state: SolveState) -> Iterator[Task]:
    if state.dictionary_file:
        yield Task(_keep, (state.dictionary_file,), bar="busy", refused=_refused)


async def words_of(host: Host, question: Question) -> tuple[str, ...]:
    source = question.source
    if source not in _read or _read[source][0] != question.dictionary:
        if source is Source.ENGLISH:
            text: str | None = await host.fetch_text("data/english.txt")
        else:
            text = await host.large_text(DICTIONARY) if question.dictionary else None
        if text is None:
            raise InputError(gettext("Choose a dictionary file: plain text, one word to a line."))
        await host.pause()
        _read[source] = question.dictionary, (await host.run(read_words(text), 0.05, 0.2)).words
    return _read[source][1]


async def _keep(host: Host, file: File) -> Action[SolveState]:
    document = await host.read_document(file)
    text = (await host.run(excerpt_of(document, Wanted.ALL_WORDS))).text
    words = (await host.run(read_words(text))).words
    dictionary, notice = OwnDictionary(file.name, host.now()), ""
    if document.guessed_encoding:
        notice = gettext(
            "This dictionary is not Unicode, and was read as {encoding}. "
            "If its letters look wrong, save it as UTF-8.",
            encoding=document.guessed_encoding,
        )
    _read[Source.OWN] = dictionary, words
    if await host.keep_large_text(DICTIONARY, text):
        host.store.save(DICTIONARY, vars(dictionary))
    else:
        notice = gettext("The browser would not keep this dictionary. It lasts as long as the tab.")
    return lambda state: replace(state, dictionary=dictionary, dictionary_file=None, notice=notice)


def _refused(state: SolveState, reason: str) -> SolveState:
    return replace(state, dictionary_file=None, notice=reason)

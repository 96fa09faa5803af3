"""The English dictionary, and the user's own, which is remembered."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app.events import File
from wordsearch.app.fetching import load_english
from wordsearch.app.keeping.store import DICTIONARY, Store
from wordsearch.app.page import Action, Host, Task
from wordsearch.app.pages.solve.draft import WhichDictionary
from wordsearch.app.pages.solve.questions import DictionaryInUse, OwnDictionary
from wordsearch.app.pages.solve.state import SolveState
from wordsearch.core.dictionary import Dictionary, own_dictionary
from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext
from wordsearch.documents.excerpt import Wanted, excerpt_of
from wordsearch.reader.lists import read_words

_read: dict[WhichDictionary, tuple[OwnDictionary | None, Dictionary]] = {}


class NoDictionary(InputError):
    def __str__(self) -> str:
        return gettext("Choose a dictionary file: plain text, one word to a line.")


def remembered_dictionary(store: Store) -> OwnDictionary | None:
    return store.load(DICTIONARY, lambda value: OwnDictionary(str(value["name"]), value["chosen"]))


def choose_dictionary(state: SolveState, file: File) -> SolveState:
    return replace(state, dictionary_file=file, notice="")


def dictionary_tasks(state: SolveState) -> Iterator[Task]:
    if state.dictionary_file:
        yield Task(_keep, (state.dictionary_file,), bar="busy", refused=_refused)


async def load_dictionary(host: Host, wanted: DictionaryInUse) -> Dictionary:
    if wanted.which not in _read or _read[wanted.which][0] != wanted.own:
        if wanted.which is WhichDictionary.ENGLISH:
            dictionary = await load_english(host)
        elif wanted.own and (text := await host.large_text(DICTIONARY)) is not None:
            dictionary = own_dictionary((await host.run(read_words(text), 0.05, 0.2)).words)
        else:
            raise NoDictionary
        _read[wanted.which] = wanted.own, dictionary
        await host.pause()
    return _read[wanted.which][1]


async def _keep(host: Host, file: File) -> Action[SolveState]:
    document = await host.read_document(file)
    text = (await host.run(excerpt_of(document, Wanted.ALL_WORDS))).text
    if not (words := (await host.run(read_words(text))).words):
        raise NoDictionary
    dictionary, notice = OwnDictionary(file.name, host.now()), ""
    if document.guessed_encoding:
        notice = gettext(
            "This dictionary is not Unicode, and was read as {encoding}. "
            "If its letters look wrong, save it as UTF-8.",
            encoding=document.guessed_encoding,
        )
    _read[WhichDictionary.OWN] = dictionary, own_dictionary(words)
    if await host.keep_large_text(DICTIONARY, text):
        host.store.save(DICTIONARY, vars(dictionary))
    else:
        notice = gettext("The browser would not keep this dictionary. It lasts as long as the tab.")
    return lambda state: replace(state, dictionary=dictionary, dictionary_file=None, notice=notice)


def _refused(state: SolveState, reason: str) -> SolveState:
    return replace(state, dictionary_file=None, notice=reason)

"""The sentences of a puzzle's language, fetched when it is to be put on paper."""

from wordsearch.app.page import Host, Task
from wordsearch.core.errors import InputError
from wordsearch.core.languages import languages
from wordsearch.core.puzzle import Puzzle
from wordsearch.core.sentences import gettext, has_translations


async def load_wording(host: Host, language: str) -> bool:
    """Fetch a language's sentences. Return False if pages must make do with the interface's."""
    from wordsearch.app.fetching import load_translations  # which not every page needs

    try:
        await load_translations(host, language)
    except InputError:
        return False
    return True


def wording_tasks(printable: Puzzle | None) -> list[Task]:
    """Fetch a puzzle's sentences ahead of the browser's Print command, which waits for nothing."""
    language = printable.language if printable else ""
    return [Task(_load_ahead, (language,))] if language and not has_translations(language) else []


async def _load_ahead(host: Host, language: str) -> None:
    await load_wording(host, language)


def lacking_wording_note(language: str) -> str:
    return gettext(
        "The labels for the puzzle’s language ({language}) could not be loaded, so these pages "
        "are worded in the site’s. Check your connection, and press Download PDF or Print.",
        language=languages()[language].name,
    )

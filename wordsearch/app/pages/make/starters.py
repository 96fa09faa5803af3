"""A theme's words as a list to start from, for each kind of puzzle."""

from wordsearch.app.pages.make.draft import MakeDraft, MakeForm, Sizing
from wordsearch.catalogue import Theme, list_for_sheet
from wordsearch.content import Starter, starters

_USUAL_CELLS = 8 * 6


def starter_of(theme: Theme) -> Starter:
    usual = theme.sheet_words
    return Starter(theme.name, theme.spanning, usual, theme.words[len(usual) :], theme.messages)


def starter_text(starter: Starter, form: MakeForm) -> str:
    """Write the list that suits the settings. An every-cell one of automatic size just fits."""
    words = list_for_sheet(
        starter.all_words,
        headed_by=starter.spanning if form.every_cell else "",
        is_chosen_from=bool(form.pick) or (form.every_cell and form.size is Sizing.FIXED),
    )
    if form.every_cell and form.size is Sizing.AUTO and not (form.shape or form.pick):
        from wordsearch.engine.make.every_cell_lists import cut_to_fill  # slow to import

        words = cut_to_fill(words, form.message, _USUAL_CELLS)
    return "\n".join(words)


def untouched_starter(draft: MakeDraft) -> Starter | None:
    """Find the starter whose list is in the box, whatever has been set since it was put there."""
    starter, text = _last_starter(draft), draft.words.strip()
    lines = tuple(text.split("\n"))
    is_of_it = set(lines) <= {starter.spanning, *starter.all_words}
    return starter if lines == starter.words or (text == draft.starter_words and is_of_it) else None


def titling_starter(draft: MakeDraft) -> Starter | None:
    """Find the starter that gave the draft its title, while some of its words are in the box."""
    starter = _last_starter(draft)
    return starter if starter.name == draft.title and _is_in_use(starter, draft) else None


def words_to_offer(draft: MakeDraft) -> tuple[str, ...]:
    """Give the rest of the theme, while a classic puzzle has just its usual words."""
    starter = _last_starter(draft)
    is_usual = draft.words == "\n".join(starter.words)
    return starter.spare_words if is_usual and not draft.every_cell else ()


def messages_to_offer(draft: MakeDraft) -> tuple[str, ...]:
    """Give the theme's messages while its words are in use, unless the user has typed another."""
    starter = _last_starter(draft)
    has_own_message = draft.message.strip() not in ("", *starter.messages)
    return starter.messages if _is_in_use(starter, draft) and not has_own_message else ()


def message_with(starter: Starter, draft: MakeDraft) -> str:
    """Give the message that goes with a new theme. The last theme's gives way to one as long."""
    last_messages = _last_starter(draft).messages
    if draft.message not in last_messages or not starter.messages:
        return draft.message
    return min(starter.messages, key=lambda message: abs(len(message) - len(draft.message)))


def message_without_theme(draft: MakeDraft) -> str:
    """Give the message that is left once the last theme has gone: only one of the user's own."""
    return "" if draft.message in _last_starter(draft).messages else draft.message


def _last_starter(draft: MakeDraft) -> Starter:
    return draft.starter or starters(draft.language)[0]


def _is_in_use(starter: Starter, draft: MakeDraft) -> bool:
    return any(word in draft.words for word in starter.all_words)

"""The tasks that write a backup and restore one, and what they tell the user."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app.days import local_day
from wordsearch.app.effects import Announce, Download
from wordsearch.app.events import File
from wordsearch.app.keeping.backup import MOST_MEGABYTES, Backup, read_backup, write_backup
from wordsearch.app.keeping.refusals import BackupTooLarge
from wordsearch.app.keeping.restoring import Merger, plan_merger
from wordsearch.app.keeping.rewrites import Rewrite
from wordsearch.app.keeping.store import DICTIONARY
from wordsearch.app.page import Action, Host, Step
from wordsearch.app.pages.puzzles import actions
from wordsearch.app.pages.puzzles.state import Deed, PuzzlesState
from wordsearch.core.sentences import gettext, ngettext


async def back_up(host: Host) -> Action[PuzzlesState]:
    text = await host.run(write_backup(host.store, await _own_dictionary(host)))
    name = f"wordsearch-backup-{local_day(host)}.json"
    report = gettext("The backup is in your downloads, as {file}.", file=name)
    return lambda state: Step(
        replace(state, is_backing_up=False, report=report),
        Download(name, text, "application/json"),
        Announce(report),
    )


async def restore(host: Host, file: File) -> Action[PuzzlesState]:
    data = await host.read_bytes(file, MOST_MEGABYTES * 2**20)
    if data is None:
        raise BackupTooLarge(MOST_MEGABYTES)
    backup = read_backup(data)
    merger = await host.run(plan_merger(backup, host.store))
    sentences = [*_additions(merger), await _restore_dictionary(host, backup, merger)]
    if not merger.texts:
        sentences.insert(0, gettext("This backup holds nothing new."))
    report = " ".join(filter(None, sentences))

    def restored(state: PuzzlesState) -> PuzzlesState | Step[PuzzlesState]:
        state = replace(state, backup_file=None, query="", first=0)
        if not merger.texts:
            return actions.reported(state, report)
        return actions.do(state, Deed(Rewrite(merger.texts), report))

    return restored


async def _restore_dictionary(host: Host, backup: Backup, merger: Merger) -> str:
    """Keep the backup's dictionary if the user has none here, and say what became of it."""
    own = await _own_dictionary(host)
    if backup.dictionary in (None, own) or DICTIONARY not in backup.values:
        return ""
    if own is not None:
        return gettext("You have another dictionary here, and it stays.")
    if not await host.keep_large_text(DICTIONARY, backup.dictionary or ""):
        return gettext("The browser would not keep the dictionary.")
    merger.texts[DICTIONARY] = host.store.text(DICTIONARY), backup.values[DICTIONARY]
    return gettext("Added your dictionary.")


async def _own_dictionary(host: Host) -> str | None:
    return await host.large_text(DICTIONARY) if host.store.text(DICTIONARY) else None


def _additions(merger: Merger) -> Iterator[str]:
    if count := len(merger.puzzles):
        yield ngettext("Added {count:,} puzzle.", "Added {count:,} puzzles.", count)
    if count := merger.new_games:
        yield ngettext("Added {count:,} game to Play.", "Added {count:,} games to Play.", count)
    if count := merger.advanced_games:
        yield ngettext(
            "Brought {count:,} game up to date.", "Brought {count:,} games up to date.", count
        )
    if count := merger.results:
        yield ngettext("Added {count:,} result.", "Added {count:,} results.", count)
    if merger.settings:
        yield gettext("Added your settings.")
    if count := merger.set_aside:
        yield ngettext(
            "Set aside {count:,} item that cannot be read.",
            "Set aside {count:,} items that cannot be read.",
            count,
        )

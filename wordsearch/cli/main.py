"""The command's entry point. It imports nothing slow before it can catch Ctrl+C."""

import atexit
import gc
import sys

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    gc.set_threshold(50_000)  # a book is many small objects, and hardly any are garbage
    atexit.register(gc.freeze)  # and the system takes them back sooner than Python would
    try:
        from wordsearch.cli.commands import run_command

        return run_command(argv)
    except KeyboardInterrupt:
        from wordsearch.core.sentences import gettext

        if sys.stderr:
            print("wordsearch:", gettext("Stopped."), file=sys.stderr)
        return INTERRUPTED

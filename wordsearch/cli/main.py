"""The command's entry point and exit codes."""

import io
import os
import sys
from collections.abc import Sequence

from wordsearch.cli import make, site, solve
from wordsearch.cli.arguments import parser
from wordsearch.cli.sources import notice
from wordsearch.core.errors import DoesNotFit, InputError

DOES_NOT_FIT = 1
BAD_INPUT = 2
INTERRUPTED = 130
_COMMANDS = {"serve": site.serve, "build": site.build, "solve": solve.run, "make": make.run}


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A redirected Windows stream lacks most letters.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        arguments = parser().parse_args(argv)
        _COMMANDS[arguments.command](arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except InputError as error:
        notice(str(error))
        return DOES_NOT_FIT if isinstance(error, DoesNotFit) else BAD_INPUT
    except OSError as error:
        notice(f"{error.filename or 'error'}: {error.strerror or error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0

"""What the browser could not do."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext


class SiteFileNotLoaded(InputError):
    def __init__(self, path: str) -> None:
        self.path = path

    def __str__(self) -> str:
        return gettext(
            "A part of this site could not be loaded. Check the connection and try again."
        )


class FileNotReadable(InputError):
    """The browser gave no bytes, as for a folder or a file that has changed since it was picked."""

    def __str__(self) -> str:
        return gettext("The browser could not read this file. Open it again.")


class SandboxNotStarted(InputError):
    def __str__(self) -> str:
        return gettext(
            "This browser would not start the sandbox in which your code runs. Close some tabs "
            "and try again, or use another browser."
        )

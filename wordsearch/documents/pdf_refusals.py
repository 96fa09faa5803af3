"""Why a PDF cannot be read."""

from wordsearch.core.errors import InputError
from wordsearch.core.sentences import gettext


class DamagedPdf(InputError):
    def __str__(self) -> str:
        return gettext("This PDF is damaged and cannot be read. Download or save it again.")

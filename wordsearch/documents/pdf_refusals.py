"""Why a PDF cannot be read."""

from wordsearch.core.errors import InputError
from wordsearch.core.limits import MAX_PDF_PAGE_LETTERS, MAX_PDF_PAGES, MAX_UNPACKED_BYTES
from wordsearch.core.sentences import gettext


class DamagedPdf(InputError):
    def __str__(self) -> str:
        return gettext("This PDF is damaged and cannot be read. Download or save it again.")


class LockedPdf(InputError):
    def __str__(self) -> str:
        return gettext(
            "This PDF is protected by a password. Open it in a PDF viewer and print it to a new "
            "PDF, or take a screenshot and open that on the Solve page."
        )


class ScannedPdf(InputError):
    """The pages are photos, or their letters are drawings that name no letter."""

    def __str__(self) -> str:
        return gettext(
            "This PDF seems to hold a picture of the puzzle, not its letters. Take a screenshot or "
            "a photo of the page, and open that on the Solve page, which reads pictures."
        )


class NoTextOnPage(InputError):
    def __init__(self, page: int) -> None:
        self.page = page

    def __str__(self) -> str:
        return gettext(
            "Page {page} has no text. If it shows a puzzle, take a screenshot or a photo of it, "
            "and open that on the Solve page, which reads pictures.",
            page=self.page,
        )


class TooManyPdfPages(InputError):
    def __str__(self) -> str:
        return gettext(
            "This PDF is over the limit of {limit:,} pages. Print the pages that you need to a "
            "new PDF.",
            limit=MAX_PDF_PAGES,
        )


class PdfTooLarge(InputError):
    def __str__(self) -> str:
        return gettext(
            "This PDF is over the limit of {megabytes} MB once unpacked. Print the pages that you "
            "need to a new PDF.",
            megabytes=MAX_UNPACKED_BYTES >> 20,
        )


class PdfPageTooFull(InputError):
    def __str__(self) -> str:
        return gettext(
            "A page of this PDF is over the limit of {limit:,} letters.", limit=MAX_PDF_PAGE_LETTERS
        )

"""A PDF as text for the reader, with a leaf for each page that holds some."""

from io import BytesIO

from pypdf import PdfReader
from pypdf.errors import PyPdfError

from wordsearch.core.jobs import Job
from wordsearch.documents.document import Document, Leaf
from wordsearch.documents.pdf_refusals import DamagedPdf


def read_pdf(data: bytes) -> Job[Document]:
    """Read the text of each page."""
    leaves = []
    try:
        pages = PdfReader(BytesIO(data)).pages
        for number, page in enumerate(pages):
            yield number / len(pages)
            if text := page.extract_text().strip():
                leaves.append(Leaf(text, name=text.splitlines()[0]))
    except PyPdfError as error:
        raise DamagedPdf from error
    return Document(tuple(leaves))

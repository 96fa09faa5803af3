"""Steps that the tests of documents share."""

import io
import zipfile

from wordsearch.core.jobs import finish
from wordsearch.documents.opening import read_document


def document_of(data, **options):
    return finish(read_document(data.encode() if isinstance(data, str) else data, **options))


def text_of(data, **options):
    [leaf] = document_of(data, **options).leaves
    return leaf.text


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zip_of(parts, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return packed.getvalue()


def edited(data, name, old, new):
    """Give an office file with a change to one of its parts."""
    parts = parts_of(data)
    assert old.encode() in parts[name]
    return zip_of(parts | {name: parts[name].replace(old.encode(), new.encode(), 1)})

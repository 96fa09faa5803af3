"""chardet's statistics, cut down to the encodings that we let it guess."""

from pathlib import Path
from tempfile import TemporaryDirectory

import chardet
from chardet.models._format import read_models, write_model_artifacts
from chardet.registry import lookup_encoding

from wordsearch.documents.code_pages import CODE_PAGES
from wordsearch.documents.decoding import UNICODE_ENCODINGS

# These hold a table or a figure for each model. The weights in idf.bin stay as they are, since
# they were worked out from all the models, and every score depends on them.
_REPLACED = ("models.bin", "rowmax.bin", "langnorm.bin")


def trimmed_models() -> dict[str, bytes]:
    """Return the files that take the place of chardet's own, by their paths in a zip."""
    guessed = {lookup_encoding(encoding) for encoding in (*UNICODE_ENCODINGS, *CODE_PAGES)}
    kept = {}
    for name, model in read_models(Path(chardet.__file__).parent / "models/models.bin").items():
        _language, encoding = name.split("/")
        if lookup_encoding(encoding) in guessed:
            kept[name] = model
    with TemporaryDirectory() as folder:
        write_model_artifacts(kept, Path(folder, "models.bin"))
        return {f"chardet/models/{name}": Path(folder, name).read_bytes() for name in _REPLACED}

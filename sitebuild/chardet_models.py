"""chardet without its statistics, which are most of its size.

They tell one code page from another, and we offer it only one. It knows Unicode by its structure.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import chardet
from chardet.models._format import read_models, write_model_artifacts

# These hold a table or a figure for each model.
_REPLACED = ("models.bin", "rowmax.bin", "langnorm.bin")
_KEPT = "en/cp1252"  # chardet warns if it has none at all


def trimmed_models() -> dict[str, bytes]:
    """Return the files that take the place of chardet's own, by their paths in a zip."""
    models = read_models(Path(chardet.__file__).parent / "models/models.bin")
    with TemporaryDirectory() as folder:
        write_model_artifacts({_KEPT: models[_KEPT]}, Path(folder, "models.bin"))
        return {f"chardet/models/{name}": Path(folder, name).read_bytes() for name in _REPLACED}

"""The files of the recogniser that reads photos: one program, and a model for each language."""

import gzip
import shutil
import struct
from pathlib import Path

from sitebuild.node import MODULES
from wordsearch.vision.alphabets import MODELS

# Every browser that runs Pyodide has SIMD, so one build of the recogniser is enough.
_PROGRAM = (
    "tesseract.js/dist/tesseract.esm.min.js",
    "tesseract.js/dist/worker.min.js",
    "tesseract.js-core/tesseract-core-simd-lstm.js",
    "tesseract.js-core/tesseract-core-simd-lstm.wasm",
)
# The places of two parts that are cut from each model. The settings name files that are not there.
# The word list is half of the size, and the reader turns it off.
_SETTINGS, _WORD_LIST = 0, 19
_ABSENT = -1


def write_recogniser(site: Path) -> None:
    program, models = site / "runtime" / "tesseract", site / "runtime" / "on-demand" / "models"
    program.mkdir(parents=True)
    for name in _PROGRAM:
        shutil.copyfile(MODULES / name, program / Path(name).name)
    models.mkdir(parents=True)
    for name in set(MODELS.values()):
        source = MODULES / f"@tesseract.js-data/{name}/4.0.0_best_int/{name}.traineddata.gz"
        model = without_parts(gzip.decompress(source.read_bytes()), {_SETTINGS, _WORD_LIST})
        # Some hosts have the browser unpack any .gz, and it would then no longer match its hash.
        (models / f"{name}.traineddata").write_bytes(gzip.compress(model, 6, mtime=0))


def without_parts(model: bytes, unwanted: set[int]) -> bytes:
    """Rewrite a model, which is the count of its parts, where each starts, and then the parts."""
    [count] = struct.unpack_from("<i", model)
    head = struct.Struct(f"<i{count}q")
    starts, new_starts, parts = head.unpack_from(model)[1:], [], b""
    for place, start in enumerate(starts):
        if start == _ABSENT or place in unwanted:
            new_starts.append(_ABSENT)
        else:
            new_starts.append(head.size + len(parts))
            parts += model[start : min((s for s in starts if s > start), default=len(model))]
    return head.pack(count, *new_starts) + parts

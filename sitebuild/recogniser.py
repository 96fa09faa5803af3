"""The files of the recogniser that reads photos."""

import shutil
from pathlib import Path

from sitebuild.node import MODULES

# Every browser that runs Pyodide has SIMD, so one build of the recogniser is enough.
_PROGRAM = (
    "tesseract.js/dist/tesseract.esm.min.js",
    "tesseract.js/dist/worker.min.js",
    "tesseract.js-core/tesseract-core-simd-lstm.js",
    "tesseract.js-core/tesseract-core-simd-lstm.wasm",
)
_ENGLISH_MODEL = "@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz"


def write_recogniser(site: Path) -> None:
    folder = site / "runtime" / "tesseract"
    folder.mkdir(parents=True)
    for name in _PROGRAM:
        shutil.copyfile(MODULES / name, folder / Path(name).name)
    # Some hosts have the browser unpack any .gz, and it would then no longer match its hash.
    shutil.copyfile(MODULES / _ENGLISH_MODEL, folder / "eng.traineddata")

"""tesseract.js in its own worker, fetched from this site on first use."""

import json
from typing import Any

from pyodide.ffi import JsException
from pyscript import js_import

from wordsearch.core.jobs import Runner
from wordsearch.vision.adapters import Symbol
from wordsearch.vision.ink import Bitmap
from wordsearch.vision.refusals import RecogniserFailed
from wordsearch.web.dom import document, to_js, window
from wordsearch.web.site_files import fetch

_FOLDER = "runtime/tesseract/"
_MODELS = "runtime/on-demand/models/"  # gzipped, which tesseract.js tells from their first bytes
_FILES = (
    "tesseract.esm.min.js",
    "worker.min.js",
    "tesseract-core-simd-lstm.js",
    "tesseract-core-simd-lstm.wasm",
)
_LSTM_ONLY, _ONE_LINE = 1, "7"
_LOADING_SHARE = 0.1  # of the progress bar


class Tesseract:
    """The site's `Recogniser`. Keep one: it holds the worker."""

    def __init__(self) -> None:
        self._model = ""
        self._starting: Any = None
        self._worker: Any = None

    async def load(self, model: str, runner: Runner) -> None:
        """Fetch a model and start a worker with it, unless that one is running."""
        if model == self._model and self._worker:
            return
        # Fetched here first: the worker has no way to report a file that does not come.
        files = [*(_FOLDER + name for name in _FILES), f"{_MODELS}{model}.traineddata"]
        for number, path in enumerate(files):
            runner.show_progress(_LOADING_SHARE * number / len(files))
            await fetch(path)
        if model != self._model:
            if self._starting:
                self._starting.then(lambda worker: worker.terminate())
            self._model, self._starting, self._worker = model, None, None
        folder = window.URL.new(_FOLDER, document.baseURI).href
        paths = {
            "workerPath": folder + _FILES[1],
            "corePath": folder + _FILES[2],
            "langPath": window.URL.new(_MODELS, document.baseURI).href[:-1],
        }
        options = to_js(paths | {"workerBlobURL": False, "cacheMethod": "none", "gzip": False})
        no_word_lists = to_js({"load_system_dawg": "0", "load_freq_dawg": "0"})
        try:
            [module] = await js_import(folder + _FILES[0])
            self._starting = self._starting or module.default.createWorker(
                model, _LSTM_ONLY, options, no_word_lists
            )
            worker = await self._starting.then(window.Object)
            await worker.setParameters(
                to_js(
                    {
                        "tessedit_pageseg_mode": _ONE_LINE,
                        "user_defined_dpi": "300",
                        "tessedit_do_invert": "0",
                        "debug_file": "/dev/null",
                    }
                )
            )
        except JsException as error:
            self._starting = None
            raise RecogniserFailed from error
        self._worker = worker

    async def read(self, line: Bitmap, allowed: str = "") -> list[Symbol]:
        """Return the characters of one line of print, with a space after each word."""
        greymap = b"P5 %d %d 255\n" % (line.width, line.height) + line.pixels
        options = to_js({"tessedit_char_whitelist": allowed})
        result = await self._worker.recognize(
            to_js(greymap), options, to_js({"text": False, "blocks": True})
        )
        blocks = json.loads(window.JSON.stringify(result.data.blocks)) or []
        words = (
            w for b in blocks for p in b["paragraphs"] for row in p["lines"] for w in row["words"]
        )
        symbols = []
        for word in words:
            for symbol in word["symbols"]:
                middle = (symbol["bbox"]["x0"] + symbol["bbox"]["x1"]) / 2
                symbols.append(Symbol(symbol["text"], symbol["confidence"] / 100, middle))
            symbols.append(Symbol(" ", word["confidence"] / 100, 0))
        return symbols

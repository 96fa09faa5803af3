import sys
from pathlib import Path
from zipfile import ZipFile

ZipFile("grapheme.zip").extractall("unpacked")  # it opens a file of its own
sys.path[:0] = [str(Path(name).absolute()) for name in ("app.zip", "unpacked")]

from wordsearch.documents.archives import add_archive

add_archive(Path("sandbox.zip").absolute())

from wordsearch.student.worker.serving import answer

answer  # noqa: B018 (worker.js is given the last value)

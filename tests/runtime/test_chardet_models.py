import json
import os
import random
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import chardet

from sitebuild.chardet_models import trimmed_models
from wordsearch.documents.code_pages import CODE_PAGES
from wordsearch.documents.decoding import decode
from wordsearch.documents.refusals import BinaryFile

TEXTS = (
    "café élève forêt garçon Größe Bär Tür niño año coração smørrebrød cat dog “quoted”",
    "кошка собака ёж дом школа яблоко їжак ґанок",
    "žába kůň źrebię łoś öğrenci",
    "γάτα σκύλος σπίτι",
    "ねこ 学校 日本語",
)
ENCODINGS = (
    "utf-8",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1252",
    "cp1251",
    "cp1250",
    "cp1253",
    "cp932",
)
DECODE = """
import json, sys, chardet
from wordsearch.documents.decoding import decode
files = json.load(sys.stdin)
read = [vars(decode(bytes.fromhex(file), None, code_page)) for file, code_page in files]
print(json.dumps([chardet.__file__, read]))
"""


def test_the_site_s_smaller_chardet_reads_files_as_the_whole_one_does(tmp_path):
    rng = random.Random(1)
    files, whole = [], []
    for _ in range(1_000):
        words = rng.choices(rng.choice(TEXTS).split(), k=rng.choice([1, 3, 40]))
        data = "\n".join(words).encode(rng.choice(ENCODINGS), "ignore")
        code_page = rng.choice(CODE_PAGES)
        with suppress(BinaryFile):
            whole.append(vars(decode(data, None, code_page)))
            files.append((data.hex(), code_page))
    shutil.copytree(Path(chardet.__file__).parent, tmp_path / "chardet")
    for name, data in trimmed_models().items():
        (tmp_path / name).write_bytes(data)

    output = subprocess.check_output(
        [sys.executable, "-W", "error", "-c", DECODE],
        input=json.dumps(files).encode(),
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
    )
    origin, read = json.loads(output)
    assert Path(origin).samefile(tmp_path / "chardet/__init__.py")
    assert read == whole

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import chardet

from sitebuild.chardet_models import trimmed_models
from wordsearch.documents.code_pages import CODE_PAGES
from wordsearch.documents.decoding import UNICODE_ENCODINGS

TEXTS = (
    "café élève forêt garçon Größe Bär Tür niño año coração smørrebrød cat dog “quoted”",
    "кошка собака ёж дом школа яблоко їжак ґанок",
    "žába kůň źrebię łoś öğrenci",
    "γάτα σκύλος σπίτι",
    "ねこ 学校 日本語",
)
ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "cp1252", "cp1251", "cp1250", "cp1253", "cp932")
DETECT = """
import json, sys, chardet
files = json.load(sys.stdin)
guesses = [chardet.detect(bytes.fromhex(file), include_encodings=them) for file, them in files]
print(json.dumps([chardet.__file__, [(one["encoding"], one["confidence"]) for one in guesses]]))
"""


def test_the_site_s_smaller_chardet_guesses_as_the_whole_one_does(tmp_path):
    rng = random.Random(1)
    files = []
    for _ in range(300):
        words = rng.choices(rng.choice(TEXTS).split(), k=rng.choice([1, 3, 40]))
        data = "\n".join(words).encode(rng.choice(ENCODINGS), "ignore")
        files.append((data, [*UNICODE_ENCODINGS, rng.choice(CODE_PAGES)]))
    shutil.copytree(Path(chardet.__file__).parent, tmp_path / "chardet")
    for name, data in trimmed_models().items():
        (tmp_path / name).write_bytes(data)

    output = subprocess.check_output(
        [sys.executable, "-W", "error", "-c", DETECT],
        input=json.dumps([(file.hex(), encodings) for file, encodings in files]).encode(),
        cwd=tmp_path,
    )
    origin, guesses = json.loads(output)
    assert Path(origin).samefile(tmp_path / "chardet/__init__.py")
    whole = [chardet.detect(file, include_encodings=encodings) for file, encodings in files]
    assert guesses == [[one["encoding"], one["confidence"]] for one in whole]

"""Files that are slow to make are kept in `build/` until what they are made from changes."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from sitebuild.node import ROOT


def made_once(name: str, inputs: Iterable[bytes], write: Callable[[Path], None]) -> Path:
    """Give a folder that `write` has filled. `inputs` must be all that its contents depend on."""
    cache = ROOT / "build" / name
    folder = cache / hashlib.sha256(b"\0".join(inputs)).hexdigest()[:16]
    if not folder.exists():
        shutil.rmtree(cache, ignore_errors=True)
        unfinished = cache / "unfinished"
        unfinished.mkdir(parents=True)
        write(unfinished)
        unfinished.rename(folder)
    return folder

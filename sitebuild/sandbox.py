"""The files of the sandbox in which a student's code runs, but for its archive of modules."""

import base64
import hashlib
import shutil
from pathlib import Path

from sitebuild.node import ROOT

_SOURCES = ROOT / "static" / "sandbox"
# The frame and its worker may run the frame's script, blobs and WebAssembly, and load nothing.
_POLICY = "default-src 'none'; script-src '{hash}' blob: 'wasm-unsafe-eval'; worker-src blob:"
_FRAME = """<!doctype html>
<meta http-equiv="Content-Security-Policy" content="{policy}">
<script>{script}</script>
"""


def write_sandbox(folder: Path) -> None:
    folder.mkdir()
    frame = _FRAME.format(policy=_POLICY.format(hash=frame_script_hash()), script=_frame_script())
    (folder / "frame.html").write_text(frame, "utf-8")
    for name in ("worker.js", "main.py"):
        shutil.copyfile(_SOURCES / name, folder / name)


def frame_script_hash() -> str:
    """Name the frame's script for the page's policy, which binds the frame too."""
    return script_hash(_frame_script())


def script_hash(script: str) -> str:
    """Name a script as a security policy does."""
    digest = hashlib.sha256(script.encode()).digest()
    return f"sha256-{base64.b64encode(digest).decode()}"


def _frame_script() -> str:
    return (_SOURCES / "frame.js").read_text("utf-8")

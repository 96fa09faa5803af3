"""The code editor as one script, with only the parts of CodeMirror that it uses."""

from pathlib import Path

from sitebuild.browsers import OLDEST_BROWSERS
from sitebuild.node import MODULES, ROOT, run_script


def write_editor(target: Path) -> None:
    browsers = ",".join(name.lower() + version for name, version in OLDEST_BROWSERS.items())
    run_script(
        MODULES / "esbuild" / "bin" / "esbuild",
        ROOT / "static" / "editor" / "editor.js",
        f"--outfile={target}",
        f"--target=es2022,{browsers}",
        "--bundle",
        "--format=esm",
        "--minify",
        "--loader:.css=text",
        "--log-level=warning",
    )

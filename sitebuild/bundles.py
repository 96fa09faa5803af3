"""Scripts and style sheets, each joined with all that it imports into one small file."""

from pathlib import Path

from sitebuild.browsers import OLDEST_BROWSERS
from sitebuild.node import MODULES, ROOT, run_script


def write_editor(target: Path) -> None:
    """Write the code editor, with only the parts of CodeMirror that it uses."""
    _bundle("editor/editor.js", target, "--format=esm", "--loader:.css=text")


def write_style_sheets(folder: Path) -> None:
    for name in ("site.css", "title_page.css"):
        _bundle(f"css/{name}", folder / name)


def _bundle(source: str, target: Path, *options: str) -> None:
    browsers = ",".join(name.lower() + version for name, version in OLDEST_BROWSERS.items())
    run_script(
        MODULES / "esbuild" / "bin" / "esbuild",
        ROOT / "static" / source,
        f"--outfile={target}",
        f"--target=es2022,{browsers}",
        "--bundle",
        "--minify",
        "--log-level=warning",
        *options,
    )

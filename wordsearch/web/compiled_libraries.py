"""An archive with compiled code in it, which cannot be imported from a zip."""

from pathlib import Path
from zipfile import ZipFile

import pyodide_js


async def unpack(archive: str) -> str:
    """Make its libraries ready to be imported, and give the folder that they are in."""
    folder = Path(f"{archive}-unpacked").absolute()
    with ZipFile(archive) as opened:
        opened.extractall(folder)
    for library in folder.rglob("*.so"):
        # An import would compile it on the spot, which Chrome before 115 refuses to do.
        await pyodide_js._api.loadDynlib(str(library))
    return str(folder)

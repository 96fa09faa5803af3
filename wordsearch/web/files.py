"""Files from the user's device, and from the site itself."""

from typing import Any

from pyscript import fetch

from wordsearch.core.errors import InputError
from wordsearch.core.limits import check_size


async def read_file(file: Any) -> str:
    from wordsearch.formats.decoding import decode  # large, and most visits open no file

    check_size(file.size)
    return decode((await file.arrayBuffer()).to_bytes())


async def fetch_text(path: str, what: str) -> str:
    try:
        response = await fetch(path)
        if response.ok:
            return str(await response.text())
    except Exception:  # the browser's network errors have no Python class of their own
        pass
    raise InputError(f"The {what} could not be loaded. Check the connection and try again.")

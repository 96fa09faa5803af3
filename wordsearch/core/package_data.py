"""The files in `data/`, wherever the package lies."""

import json
import os
from functools import cache
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from importlib.machinery import SourceFileLoader


@cache
def data_values(name: str) -> Any:
    """Return what a JSON file holds."""
    return json.loads(data_text(f"{name}.json"))


@cache
def data_text(*names: str) -> str:
    return package_text("data", *names)


def package_text(*names: str) -> str:
    # The module's own loader reads from a folder or, in the browser, from inside a zip.
    # importlib.resources would too, but importing it slows the start of every page.
    loader = cast("SourceFileLoader", __spec__.loader)
    path = os.path.join(os.path.dirname(os.path.dirname(__file__)), *names)
    return loader.get_data(path).decode().replace("\r\n", "\n")  # as Git may write it on Windows

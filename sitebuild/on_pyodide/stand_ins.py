"""Standard modules that Pyodide imports as it starts, but of which it uses next to nothing.

A stand-in has only the names that a start needs. Asked for any other, it imports the whole module,
which any archive that uses it brings under another name.
"""

import html
import inspect

_ALL_THAT_A_START_NEEDS = {
    "html": inspect.getsource(html.escape),  # `unescape` needs a table of 2,231 entities
    "_colorize": "",  # only a traceback uses it, and its dataclasses are slow to make
    # The site installs no packages.
    "pyodide._package_loader": """
from pathlib import Path
from site import getsitepackages
SITE_PACKAGES, DSO_DIR = Path(getsitepackages()[0]), Path("/usr/lib")
def init_loaded_packages(): pass
""",
    # A browser has no sockets and no processes, and Pyodide has an event loop of its own.
    "socket": "from _socket import AF_UNSPEC, AI_PASSIVE",
    "subprocess": "PIPE = -1",
    "asyncio.unix_events": """
from asyncio.events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy
""",
    "asyncio.base_events": "",
    "asyncio.graph": "",
    "asyncio.streams": "",
    "asyncio.subprocess": "",
}
_ASK_THE_WHOLE = """
__all__ = ()

def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import {whole} as whole
    return getattr(whole, name)
"""

STOOD_IN_FOR = frozenset(_ALL_THAT_A_START_NEEDS)
# A start imports these packages and modules only for the sake of the whole ones above.
SPARED = (
    *("asyncio.base_subprocess", "asyncio.selector_events", "asyncio.sslproto"),
    *("asyncio.staggered", "asyncio.trsock", "_ssl", "ssl", "selectors", "locale"),
    *("pyodide.common", "shutil", "tempfile", "zipfile", "bz2", "lzma", "compression"),
)


def whole_name(module: str) -> str:
    return f"{module}_whole"


def stand_in(module: str) -> bytes:
    asking = _ASK_THE_WHOLE.format(whole=whole_name(module))
    return (_ALL_THAT_A_START_NEEDS[module] + asking).encode()

"""`dataclass_methods.py SOURCE.zip TARGET.zip`: the methods of SOURCE's dataclasses, compiled.

`dataclasses` writes each class's methods as text and gives that to `exec`, and compiling it is over
half of the time that our imports take. TARGET gets one module, whose import makes that `exec` look
the text up first. Any text that it does not know is compiled as ever.
"""

import dataclasses
import marshal
import sys
import zipfile
from importlib import import_module
from types import CodeType
from typing import Any

from sitebuild.import_graph import module_name
from sitebuild.on_pyodide.precompile import precompile

_MODULE = """
import dataclasses, marshal

code_by_text = marshal.loads({table!r})
dataclasses.exec = lambda text, *scopes: exec(code_by_text.get(text, text), *scopes)
"""

code_by_text: dict[str, CodeType] = {}


def _exec_and_note(text: str, *scopes: dict[str, Any]) -> None:
    code_by_text[text] = compile(text, "<string>", "exec")
    exec(code_by_text[text], *scopes)


vars(dataclasses)["exec"] = _exec_and_note
sys.path.insert(0, sys.argv[1])
with zipfile.ZipFile(sys.argv[1]) as given:
    for path in given.namelist():
        module = module_name(path)
        if path.endswith(".pyc") and module not in sys.modules and ".web." not in module:
            import_module(module)
source = _MODULE.format(table=marshal.dumps(code_by_text))
precompile({"dataclass_methods.py": source.encode()}, sys.argv[2])

"""`pack_on_demand.py SOURCE.zip TARGET.zip`: modules, with the standard ones that only they need.

Beside the modules, SOURCE holds `imports`, the standard modules that they name, and `shipped`, the
files that the browser has by the time it fetches this archive.
"""

import sys
import zipfile

from sitebuild.on_pyodide.precompile import precompile
from sitebuild.on_pyodide.stdlib import needed_files

# What a standard module imports only inside functions that these libraries reach.
_LATE = {"xml.dom.minidom": ["xml.dom.expatbuilder"]}

with zipfile.ZipFile(sys.argv[1]) as given:
    files = {name: given.read(name) for name in given.namelist()}
imports = files.pop("imports").decode().split()
shipped = set(files.pop("shipped").decode().split())
standard = needed_files([*imports, *(late for name in imports for late in _LATE.get(name, []))])
if "html/entities.py" in standard:
    standard["html/_whole.py"] = standard["html/__init__.py"]  # see trim_stdlib.py
files |= {name: source for name, source in standard.items() if not {name, name + "c"} & shipped}
precompile(files, sys.argv[2])

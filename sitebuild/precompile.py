"""Run on Pyodide, whose bytecode it writes: `precompile.py SOURCE.zip TARGET.zip OPTIMIZE ...`."""

import importlib.util
import marshal
import sys
import zipfile

for source, target, optimize in zip(sys.argv[1::3], sys.argv[2::3], sys.argv[3::3], strict=True):
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            # The Learn page shows the source of what it runs.
            if name.endswith(".py") and not name.startswith("wordsearch/engine/taught/"):
                code = compile(data, name, "exec", optimize=int(optimize))
                name, data = (
                    name + "c",
                    importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code),
                )
            # A ZipInfo has a fixed date, so the same sources give the same bytes.
            compiled.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)

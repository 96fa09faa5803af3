// node run_in_pyodide.mjs SCRIPT [ARGUMENT…]: run a Python script on Pyodide, with the standard
// library in the zip STDLIB if that is set. The script starts in the current folder.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...rest] = process.argv.slice(2);
const pyodide = await loadPyodide({
  env: { PYTHONNODEBUGRANGES: "1" }, // column numbers are a sixth of the bytecode
  ...(process.env.STDLIB && { stdLibURL: process.env.STDLIB }),
});
pyodide.mountNodeFS("/host", process.cwd());
pyodide.runPython(`
import os, sys
os.chdir("/host")
sys.argv, sys.dont_write_bytecode = ${JSON.stringify([script, ...rest])}, True
`);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

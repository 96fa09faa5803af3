// node run_in_pyodide.mjs RUNTIME SCRIPT [ARGUMENT…]: run a Python script on the Pyodide in the
// folder RUNTIME. The current folder is mounted at /host, and is where the script starts.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, script, ...rest] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(resolve(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/host", process.cwd());
pyodide.runPython(`import os, sys; os.chdir("/host"); sys.argv = ${JSON.stringify([script, ...rest])}`);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

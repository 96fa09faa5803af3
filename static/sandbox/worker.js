// Runs a student's code on a Pyodide of its own. wordsearch/web/sandbox.py is the other end.
// The browser already denies this worker all storage and network, because of the frame that made it.
"use strict";
const PAGE_BYTES = 65536; // WebAssembly's unit of memory
const PY_TP_ITERNEXT = 63; // the number of a type's __next__ in Python's stable C interface
// All that Pyodide needs once it is up, beside the language's own names.
const KEPT = `globalThis Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Error
  FinalizationRegistry Float32Array Float64Array Function Int8Array Int16Array Int32Array JSON Map Math Number
  Object Promise Proxy RangeError Reflect RegExp Set String Symbol TypeError Uint8Array Uint8ClampedArray
  Uint16Array Uint32Array WeakMap WeakRef WeakSet WebAssembly isFinite isNaN parseFloat parseInt
  TextDecoder TextEncoder clearTimeout console crypto performance setTimeout`.split(/\s+/);

// Python grows its memory through this method, and takes a refusal as a MemoryError.
function limitMemory(mostBytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > mostBytes) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

// WebKit ends a worker only while it runs JavaScript, so whatever can go on for ever must run some.
function keepEndable(pyodide) {
  // Loops, regular expressions and long arithmetic look for a signal, which JavaScript now supplies.
  pyodide.setInterruptBuffer(new Int32Array(1));
  // A call such as sum(range(10**12)) never looks, so these iterators step through JavaScript.
  const types = pyodide.runPython(`
import itertools as i
others = [type(iter(range(1))), type(iter(range(2**64))), type(iter(int, 1))]
map(id, [i.count, i.cycle, i.repeat, i.product, i.permutations, i.combinations, i.combinations_with_replacement, *others])`);
  const { _PyType_GetSlot, addFunction, wasmTable } = pyodide._module;
  for (const type of types) {
    const place = _PyType_GetSlot(type, PY_TP_ITERNEXT);
    const next = wasmTable.get(place);
    wasmTable.set(place, wasmTable.get(addFunction((iterator) => next(iterator), "ii")));
  }
}

// A second wall: nothing is left to ask the browser with.
function stripGlobalScope() {
  for (let holder = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (!KEPT.includes(name)) Reflect.deleteProperty(holder, name);
    }
  }
}

async function startPython(files) {
  const inflated = (name) => new Response(new Response(files[`${name}.z`]).body.pipeThrough(new DecompressionStream("deflate")));
  const moduleOf = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  // Pyodide asks for two files by address, and is given the page's copies.
  globalThis.fetch = async ({ pathname }) => pathname.endsWith(".wasm")
    ? new Response(files["pyodide.asm.wasm"], { headers: { "Content-Type": "application/wasm" } })
    : inflated("python_stdlib.zip");
  // Pyodide would try this to learn what kind of worker it is in, and the browser would log a refusal.
  globalThis.importScripts = undefined;
  const [loader, runtime] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map(moduleOf));
  const pyodide = await loader.loadPyodide({
    createPyodideModule: runtime.default,
    indexURL: "sandbox:/",
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    jsglobals: Object.create(null),
    stdout() {},
    stderr() {},
  });
  keepEndable(pyodide);
  for (const name of ["app.zip", "shared.zip", "sandbox.zip"]) {
    pyodide.FS.writeFile(name, new Uint8Array(await inflated(name).arrayBuffer()));
  }
  return pyodide.runPython(new TextDecoder().decode(files["main.py"]));
}

onmessage = async ({ data: { files, mostBytes }, ports: [port] }) => {
  const send = (kind, text = "") => port.postMessage({ kind, text });
  const note = (text) => send("note", text);
  try {
    limitMemory(mostBytes);
    const answer = await startPython(files);
    stripGlobalScope();
    port.onmessage = ({ data: request }) => {
      try {
        send("answer", answer(request, note));
      } catch (error) {
        send("failed", String(error));
      }
    };
    send("ready");
  } catch (error) {
    send("failed", String(error));
  }
};
postMessage("loaded");

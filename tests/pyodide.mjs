// Runs the script on standard input as the search worker would. The `pyodide` fixture puts
// bundle.js in front of this, and the worker's files beside it.
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const LIBRARY = "/library/";
const here = fileURLToPath(new URL(".", import.meta.url));

const python = await loadPyodide({
  indexURL: here,
  createPyodideModule,
  env: { PYTHONPATH: LIBRARY },
  async fsInit(FS) {
    for (const name of ["stdlib.bin", "numpy.bin", "search.bin"]) {
      unpackBundle(await readBundle(new Response(readFileSync(here + name))), FS, LIBRARY);
    }
  },
});

try {
  await python.runPythonAsync(await text(process.stdin));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

// Usage: node pyodide.mjs PYODIDE FOLDER SCRIPT
// Runs Python on Pyodide as it comes, with the folder as /work and importable.
import { pathToFileURL } from "node:url";

const [runtime, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
// Bytecode is a good deal smaller without the columns that tracebacks would underline.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/work" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython("import importlib; importlib.invalidate_caches()");
pyodide.runPython(script);

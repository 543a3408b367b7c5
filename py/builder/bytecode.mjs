// Usage: node bytecode.mjs PYODIDE FOLDER
// Writes a .pyc, without docstrings, beside each .py in the folder.
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in sorted(Path("/work").rglob("*.py")):
    compile(
        source,
        cfile=f"{source}c",
        dfile=str(source.relative_to("/work")),
        doraise=True,
        optimize=2,
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
`);

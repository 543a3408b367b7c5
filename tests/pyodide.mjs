// Usage: node pyodide.mjs LOADER < script.py
// Runs a script on the search worker's own Pyodide, started by the site's loader.js.
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

globalThis.fetch = async (url) => new Response(readFileSync(new URL(url))); // Node's lacks file:
const { loadPyodide } = await import(pathToFileURL(process.argv[2]));
const python = await loadPyodide({});

try {
  await python.runPythonAsync(await text(process.stdin));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

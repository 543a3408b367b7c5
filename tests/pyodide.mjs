// Usage: node pyodide.mjs LOADER
// Runs scripts on the search worker's own Pyodide, started by the site's loader.js.
// Each line of input is a script, and each line of output says how one went. Both are JSON.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

globalThis.fetch = async (url) => new Response(readFileSync(new URL(url))); // Node's lacks file:
const { loadPyodide } = await import(pathToFileURL(process.argv[2]));
const python = await loadPyodide({});

for await (const line of createInterface({ input: process.stdin })) {
  const outcome = { printed: "", error: "" };
  python.setStdout({ batched: (text) => (outcome.printed += text + "\n") });
  try {
    await python.runPythonAsync(JSON.parse(line), { globals: python.toPy({}) });
  } catch (error) {
    outcome.error = error.message;
  }
  console.log(JSON.stringify(outcome));
}

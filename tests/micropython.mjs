// Usage: node micropython.mjs RUNTIME FOLDER < script.py
// Runs a script on the page's own MicroPython, with a folder's files as its file system.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(join(runtime, "micropython.mjs")));
const python = await loadMicroPython();

for (const name of readdirSync(folder, { recursive: true }).sort()) {
  const source = join(folder, name);
  const target = name.replaceAll("\\", "/");
  if (statSync(source).isDirectory()) python.FS.mkdir(target);
  else python.FS.writeFile(target, readFileSync(source));
}

try {
  python.runPython(await text(process.stdin));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

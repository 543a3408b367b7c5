// Loads the search worker's interpreter: Pyodide, with our bundles of Python as its library.
// PyScript imports this file in place of Pyodide's own. The build puts FILES, the address of each
// file, above this.

const LIBRARY = "/library/";
const address = (name) => new URL(`../${FILES[name]}`, import.meta.url).href;

// Start every download now, while PyScript is still setting up.
const modules = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(address(name))));
const bundles = Promise.all(
  ["stdlib.bin", "search.bin"].map((name) => readBundle(fetch(address(name)))),
);
const numpy = fetch(address("numpy.bin")).then((response) => response.arrayBuffer());
// The page names its catalogue in this file's address, unless it is in English.
const catalogueUrl = new URL(import.meta.url).searchParams.get("catalogue");
const catalogue =
  catalogueUrl &&
  fetch(new URL(`../${catalogueUrl}`, import.meta.url)).then((response) => response.json());

export async function loadPyodide(options) {
  const [pyodide, interpreter] = await modules;
  const python = await pyodide.loadPyodide({
    ...options,
    indexURL: undefined, // makes Pyodide look for its files beside pyodide.js, not beside this one
    createPyodideModule: interpreter.default, // otherwise Pyodide imports it by a name in .mjs
    env: { PYTHONPATH: LIBRARY },
    async fsInit(FS) {
      for (const bundle of await bundles) unpackBundle(bundle, FS, LIBRARY);
    },
  });
  const install = (packed) => {
    unpackBundle(decompressZstandard(python, packed), python.FS, LIBRARY);
    python.pyimport("importlib").invalidate_caches();
  };
  const packedNumpy = python.toPy(new Uint8Array(await numpy));
  install(packedNumpy);
  packedNumpy.destroy();
  // `install` is for chardet and segno, which come only if they are needed.
  python.registerJsModule("library", { install, catalogue: (await catalogue) || undefined });
  return python;
}

function decompressZstandard(python, packed) {
  const unpacked = python.pyimport("compression.zstd").decompress(packed);
  const bytes = unpacked.toJs();
  unpacked.destroy();
  return bytes;
}

// The search worker's interpreter, as PyScript is told of it: Pyodide, with our bundles of Python
// as its library. The build puts FILES, their addresses, above this.

const LIBRARY = "/library/";
const address = (name) => new URL(`../${FILES[name]}`, import.meta.url).href;

// All of it starts now, while PyScript is still setting up.
const modules = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(address(name))));
const bundles = Promise.all(
  ["stdlib.bin", "search.bin"].map((name) => readBundle(fetch(address(name)))),
);
const numpy = fetch(address("numpy.bin")).then((response) => response.arrayBuffer());

export async function loadPyodide(options) {
  const [pyodide, interpreter] = await modules;
  const python = await pyodide.loadPyodide({
    ...options,
    indexURL: undefined, // beside pyodide.js, where PyScript would say beside this file
    createPyodideModule: interpreter.default, // or Pyodide would look for it under .mjs
    env: { PYTHONPATH: LIBRARY },
    async fsInit(FS) {
      for (const bundle of await bundles) unpackBundle(bundle, FS, LIBRARY);
    },
  });
  unpackBundle(decompressZstandard(python, await numpy), python.FS, LIBRARY);
  python.pyimport("importlib").invalidate_caches();
  return python;
}

function decompressZstandard(python, buffer) {
  const packed = python.toPy(new Uint8Array(buffer));
  const unpacked = python.pyimport("compression.zstd").decompress(packed);
  const bytes = unpacked.toJs();
  for (const proxy of [packed, unpacked]) proxy.destroy();
  return bytes;
}

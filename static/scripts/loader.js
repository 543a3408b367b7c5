// The search worker's interpreter, as PyScript is told of it: Pyodide, with our bundles of Python
// as its library. The build puts FILES, their addresses, above this.

const LIBRARY = "/library/";
const address = (name) => new URL(`../${name}`, import.meta.url).href;

// All of it starts now, while PyScript is still setting up. The browser inflates the bundles far
// faster than Python would unzip them.
const modules = Promise.all(FILES.modules.map((name) => import(address(name))));
const bundles = Promise.all(FILES.bundles.map((name) => readBundle(fetch(address(name)))));

export async function loadPyodide(options) {
  const [pyodide, interpreter] = await modules;
  return pyodide.loadPyodide({
    ...options,
    indexURL: new URL(".", address(FILES.modules[0])).href,
    createPyodideModule: interpreter.default, // or Pyodide would look for it under .mjs
    env: { PYTHONPATH: LIBRARY },
    async fsInit(FS) {
      for (const bundle of await bundles) unpackBundle(bundle, FS, LIBRARY);
    },
  });
}

// PyScript loads this in the search worker, in place of pyodide.mjs. The build puts FILES above
// it: Pyodide's modules, and the bundles of Python that it is to find.

const LIBRARY = "/library/";
const address = (name) => new URL(`../${name}`, import.meta.url).href;

// On a first visit there may be no service worker yet to serve the runtime that the page has
// put in Cache Storage. Where there is one, go through it: only then is compiled code reused.
if (import.meta.url.endsWith("#uncontrolled")) {
  const fromNetwork = globalThis.fetch;
  globalThis.fetch = async (url, options) => {
    const stored = await globalThis.caches?.match(url, { ignoreVary: true }).catch(() => null);
    return stored ?? fromNetwork(url, options);
  };
}

// All of it starts now, while PyScript is still setting up. The browser inflates the bundles far
// faster than Python would unzip them.
const modules = Promise.all(FILES.modules.map((name) => import(address(name))));
const bundles = Promise.all(FILES.bundles.map((name) => readBundle(fetch(address(name)))));

export async function loadPyodide(options) {
  const [pyodide] = await modules;
  const python = await pyodide.loadPyodide({
    ...options,
    indexURL: new URL(".", address(FILES.modules[0])).href,
    env: { PYTHONPATH: LIBRARY },
    async fsInit(FS) {
      for (const bundle of await bundles) unpackBundle(bundle, FS, LIBRARY);
    },
  });
  // PyScript would now compile its Python package, a tenth of our start, for the sake of DOM
  // helpers that worker.py has no use for. It skips that if the module is already imported.
  python.registerJsModule("pyscript", {});
  python.pyimport("pyscript");
  return python;
}

// PyScript loads this in the search worker, in place of pyodide.mjs. The build puts FILES above
// it: where Pyodide is, and the bundles of Python that it is to find.

const LIBRARY = "/library/";
const address = (name) => new URL(`../${name}`, import.meta.url).href;
const fromNetwork = globalThis.fetch;

// The page has put the runtime in Cache Storage, but on a first visit there may be no service
// worker yet to serve it from there.
globalThis.fetch = async (url, options) => {
  const stored = await globalThis.caches?.match(url, { ignoreVary: true }).catch(() => undefined);
  return stored ?? fromNetwork(url, options);
};

export async function loadPyodide(options) {
  // The browser inflates these while it compiles Python, far faster than Python would unzip them.
  const bundles = Promise.all(FILES.bundles.map((name) => readBundle(fetch(address(name)))));
  const pyodide = await import(address(FILES.pyodide));
  return pyodide.loadPyodide({
    ...options,
    indexURL: new URL(".", address(FILES.pyodide)).href,
    env: { PYTHONPATH: LIBRARY },
    async fsInit(FS) {
      for (const bundle of await bundles) unpackBundle(bundle, FS, LIBRARY);
    },
  });
}

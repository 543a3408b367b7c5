// PyScript loads this in the search worker, in place of pyodide.mjs. The page has already put
// the runtime in Cache Storage, but on a first visit no service worker is there to serve it.
export * from "./pyodide.mjs";

const fromNetwork = globalThis.fetch;

globalThis.fetch = async (url, options) => {
  const stored = await globalThis.caches?.match(url, { ignoreVary: true }).catch(() => undefined);
  return stored ?? fromNetwork(url, options);
};

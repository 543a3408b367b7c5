// The service worker: serves one release from the cache. The build puts RELEASE above this,
// with the size of each file. polydle/browser/offline.py is the page's side of it.

// The name includes our path, because all the sites on one host share their caches.
const CACHE = `polydle:${registration.scope}`;
// The files with no hash in their names ("" is the page). Their cache keys get the release's id.
const FIXED_NAMES = ["", "manifest.json", "licences.txt"];
// What every visitor stores: all but the worker's runtime, and the optional files such as languages.
const SMALL_PART = ["", ...Object.keys(RELEASE.small)];
const SIZES = { ...RELEASE.small, ...RELEASE.runtime, ...RELEASE.optional };
const ON_THIS_MACHINE = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);
const PROBE_MS = 1000;

const address = (name) => new URL(name, registration.scope).href;
const key = (name) => address(FIXED_NAMES.includes(name) ? `${name}?${RELEASE.id}` : name);

// Whether a response is the file of this release. Its status is not enough, because a captive
// portal or a half-finished deployment answers with the wrong file and status 200.
async function isGenuine(name, response) {
  if (!response.ok) return false;
  const body = await response.clone().blob();
  if (name === "") return (await body.text()).includes(RELEASE.id);
  return body.size === SIZES[name];
}

// Copies a redirected response, such as one from "/" to "/index.html". A browser refuses to show a
// cached page that is marked as redirected, and the copy has no such mark.
const withoutRedirect = (response) =>
  response.redirected ? new Response(response.body, response) : response;

async function store(cache, name) {
  if (await cache.match(key(name), { ignoreVary: true })) return;
  // Try the HTTP cache first, which holds what the page has just loaded, and then the network.
  for (const mode of [FIXED_NAMES.includes(name) ? "no-cache" : "force-cache", "reload"]) {
    const response = await fetch(address(name), { cache: mode });
    if (await isGenuine(name, response)) return cache.put(key(name), withoutRedirect(response));
  }
  throw new Error(`${address(name)} is not part of release ${RELEASE.id}`);
}

async function storeAll(names) {
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name) => store(cache, name)));
}

async function install() {
  await storeAll(SMALL_PART);
  // If the last release's runtime was stored, store the new one, so the solver still works offline.
  const stored = await (await caches.open(CACHE)).keys();
  if (registration.active && stored.some(({ url }) => url.endsWith("/pyodide.asm.wasm"))) {
    await storeAll(Object.keys(RELEASE.runtime));
  }
  // Do the same for each optional file. Only the hash in a name differs by release.
  const wasStored = (name) =>
    stored.some(({ url }) => url.startsWith(address(`${name.split(".")[0]}.`)));
  await storeAll(Object.keys(RELEASE.optional).filter(wasStored));
}

// Deletes the files of other releases, unless another tab or a waiting update may need them.
async function tidy() {
  const cache = await caches.open(CACHE);
  const stored = await cache.keys();
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter(({ url }) => url.startsWith(registration.scope));
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const wanted = new Set(["", ...Object.keys(SIZES)].map(key));
  await Promise.all(stored.filter(({ url }) => !wanted.has(url)).map((old) => cache.delete(old)));
}

// Answers a page that has reported its release. First it stores any missing files again, because
// the browser or the player may have emptied the cache. `used` names the optional files that the
// page started with, such as its language's.
async function greet(page, { release, used = "" }) {
  const optional = used.split(" ").filter((name) => name in RELEASE.optional);
  const stored = await storeAll([...SMALL_PART, ...optional]).then(
    () => true,
    () => false,
  );
  if (stored && release === RELEASE.id) await tidy();
  page.postMessage({ release: RELEASE.id, stored });
}

// Whether another project is now served on this local port: that is, a server answers there with
// something other than Polydle's manifest. No answer, or a server error, counts as no.
async function portHasChangedHands() {
  try {
    const options = { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) };
    const response = await fetch(address("manifest.json"), { ...options, redirect: "manual" });
    return response.status < 500 && !/"name":\s*"Polydle"/.test(await response.text());
  } catch {
    return false;
  }
}

// Removes this service worker and its cache, so that the other project shows. The player's saves
// stay in localStorage, for when Polydle is served on the port again.
async function stepAside(request) {
  // Replace our files in the HTTP cache too, since the other project may use the same names.
  const displaced = [...FIXED_NAMES, "index.html", "sw.js"].map(async (name) => {
    await (await fetch(address(name), { cache: "reload", redirect: "manual" })).blob();
  });
  await Promise.allSettled([registration.unregister(), caches.delete(CACHE), ...displaced]);
  return fetch(request, { cache: "reload" });
}

async function respond(request) {
  if (ON_THIS_MACHINE && request.mode === "navigate" && (await portHasChangedHands())) {
    return stepAside(request);
  }
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  const name = path === "index.html" ? "" : path;
  const options = { cacheName: CACHE, ignoreVary: true };
  const stored = await caches.match(key(name), options).catch(() => undefined);
  // A script takes its own address from its response, and loader.js needs the query in it. A copy
  // has no address, so the request's is used.
  if (stored && request.url.includes("?catalogue=")) return new Response(stored.body, stored);
  return stored ?? fetch(request);
}

// Takes what another app has shared with the installed app, and opens the solver. It is kept in a
// cache until polydle/browser/pictures.py reads it, and never reaches the network.
async function receiveShared(request) {
  const form = await request.formData().catch(() => new FormData());
  const text = ["title", "text", "url"]
    .map((name) => form.get(name))
    .filter(Boolean)
    .join("\n");
  const file = form.get("file");
  const cache = await caches.open(`polydle-shared:${registration.scope}`);
  const shared = file?.size ? file : text.trim();
  // With no entry, the solver says that nothing arrived.
  if (shared) await cache.put(address("shared"), new Response(shared));
  else await cache.delete(address("shared"));
  return Response.redirect(address("./#/solve?shared=1"), 303);
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  event.waitUntil(event.data.activate ? skipWaiting() : greet(event.source, event.data));
});

addEventListener("fetch", (event) => {
  const { method, url, cache } = event.request;
  // The page downloads the runtime itself, to show progress. Leave those requests to the network.
  const download = cache === "no-cache" && url.includes("/vendor/pyodide.");
  if (method === "GET" && url.startsWith(registration.scope) && !download) {
    event.respondWith(respond(event.request));
  } else if (method === "POST" && url === address("share")) {
    event.respondWith(receiveShared(event.request));
  }
});

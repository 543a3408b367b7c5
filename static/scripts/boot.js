// Runs before any Python: sets the theme and the language, starts PyScript, and tells the player
// if that fails. The build writes this script into the page.
(() => {
  const root = document.documentElement;
  const release = JSON.parse(document.getElementById("release").textContent);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", () => resolve()));
  const THEMES = ["auto", "light", "dark", "contrast", "contrast-dark"];
  const PATIENCE_MS = 20000;

  // Wraps a function so that it returns [true, value] or [false, the error's name], because
  // MicroPython cannot catch a JavaScript exception. See polydle/browser/guard.py.
  const guarded =
    (action) =>
    (...args) => {
      try {
        const value = action(...args);
        return value === null || value === undefined ? [true] : [true, value];
      } catch (error) {
        return [false, String(error?.name ?? "Error")];
      }
    };
  window.polydleGuard = {
    invoke: guarded((target, method, ...args) => target[method](...args)),
    read: guarded((target, name) => target[name]),
  };

  const record = (name) =>
    guarded(() => JSON.parse(localStorage.getItem(`polydle:${name}`)))()[1] ?? {};
  const [, keys = ""] = guarded(() => Object.keys(localStorage).join())();
  const [settings, device] = ["settings", "device"].map(record);
  root.dataset.theme = THEMES.includes(settings.theme) ? settings.theme : "auto";

  const language = chooseLanguage(release, { settings, device, anything: /polydle:/.test(keys) });
  const [catalogueUrl] = release.languages[language.id] ?? [];
  const translated = catalogueUrl ? translatePage(catalogueUrl, parsed, PATIENCE_MS) : parsed;
  addEventListener("hashchange", () => {
    const linked = offeredLanguage(release, linkedLanguage());
    if (linked && linked !== language.id) location.reload();
  });

  // In another language, Home's dictionary comes along with the page, to save a wait after it.
  const isHome = /^(#\/?)?(\?lang=[\w-]*)?$/.test(location.hash);
  const dictionary = settings.dictionary ?? `${device.language ?? language.first}5`;
  const [dictionaryUrl] = (catalogueUrl && isHome && release.dictionaries[dictionary]) || [];

  // The HTML holds Home as a new player sees it, with English words. `data-deep` hides that from
  // anyone who is to see something else, until Python has drawn it.
  const isDeep = keys.includes("polydle:results:") || !isHome || Boolean(dictionaryUrl);
  root.toggleAttribute("data-deep", isDeep);

  // Gives the browser's own bars the page's colour: on loading, and whenever the theme changes.
  function matchThemeColour() {
    const colour = getComputedStyle(root).getPropertyValue("--paper").trim();
    if (colour) document.querySelector("meta[name=theme-color]").content = colour;
  }
  addEventListener("load", matchThemeColour);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", matchThemeColour);
  new MutationObserver(matchThemeColour).observe(root, { attributeFilter: ["data-theme"] });

  // One of the notes in index.html, in the player's language if the page has it.
  function noteText(name) {
    const notes = document.getElementById("boot-notes").content;
    const find = (more) => notes.querySelector(`[data-note=${name}]${more}`);
    return (find(`[lang=${language.id}]`) ?? find("")).textContent.trim();
  }

  // Replaces "Loading…" with a note, unless the page has started or already shows a failure.
  async function explain(name, failed = true) {
    await translated;
    const note = document.getElementById("boot");
    if (root.hasAttribute("data-ready") || note.hasAttribute("data-failed")) return;
    note.textContent = noteText(name);
    note.toggleAttribute("data-failed", failed);
  }

  function fail() {
    if (root.hasAttribute("data-ready")) return;
    explain("failed");
    window.ononline = () => location.reload();
    // Take any waiting update now. It may mend the fault, and a page that failed cannot offer it.
    navigator.serviceWorker?.getRegistration().then((found) => {
      found?.waiting?.postMessage({ activate: true });
    });
  }

  // Records whether the search worker's runtime is in the cache. Checking while the page loads
  // saves a wait when the worker is needed.
  async function noteStoredRuntime() {
    const urls = Object.keys(release.runtime);
    const found = urls.map((url) => caches.match(url, { ignoreVary: true }));
    root.toggleAttribute("data-runtime-stored", (await Promise.all(found)).every(Boolean));
  }

  // MicroPython's file system makes an Error for every path that it tries and does not find, about
  // a thousand as the page starts. Recording their stacks would be a tenth of the start.
  function skipStackTracesUntilReady() {
    const usual = Error.stackTraceLimit;
    Error.stackTraceLimit = 0;
    const restore = () => (Error.stackTraceLimit = usual);
    new MutationObserver(restore).observe(root, { attributeFilter: ["data-ready"] });
  }

  async function start() {
    noteStoredRuntime().catch(() => {}); // no Cache Storage, so nothing is stored
    const bundle = readBundle(fetch(release.bundle));
    const words = dictionaryUrl && readBundle(fetch(dictionaryUrl)).catch(() => {});
    const catalogue = await translated;
    const { hooks } = await import(`./${release.pyscript}`);
    hooks.main.onReady.add(async ({ interpreter, io }) => {
      const report = io.stderr;
      io.stderr = (error) => {
        report(error);
        fail();
      };
      skipStackTracesUntilReady();
      unpackBundle(await bundle, interpreter.FS, "/");
      const hasWords = Boolean(await words);
      if (hasWords) unpackBundle(await words, interpreter.FS, "/");
      const trouble =
        catalogueUrl && !catalogue ? "no-catalogue" : language.isUnknown && "unknown-language";
      // py/main.py starts from this.
      window.polydleStart = {
        catalogue: catalogue || null,
        catalogueUrl: catalogue ? catalogueUrl : "",
        firstLanguage: language.first,
        dictionary: hasWords ? dictionary : "",
        dictionaryUrl: hasWords ? dictionaryUrl : "",
        warning: trouble ? noteText(trouble) : "",
      };
      // polydle/browser/bundles.py calls this to load the later bundles.
      window.polydleUnpack = async (url) =>
        unpackBundle(await readBundle(fetch(url)), interpreter.FS, "/");
    });
  }

  if (location.protocol === "file:") {
    explain("file");
  } else if (typeof WebAssembly !== "object") {
    explain("no-wasm");
  } else if (typeof DecompressionStream !== "function") {
    explain("too-old");
  } else {
    addEventListener("unhandledrejection", fail);
    setTimeout(explain, PATIENCE_MS, "slow", false);
    start();
  }
})();

// Runs before any Python: sets the theme, starts PyScript, and tells the player if that fails.
// The build writes this script into the page.
(() => {
  const root = document.documentElement;
  const release = JSON.parse(document.getElementById("release").textContent);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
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

  const [, theme] = guarded(() => JSON.parse(localStorage.getItem("polydle:settings")).theme)();
  root.dataset.theme = THEMES.includes(theme) ? theme : "auto";
  // The HTML holds Home as a new player sees it. `data-deep` hides that from a returning player,
  // and from anyone whose link opens another screen, until Python has drawn the right one.
  const [, keys] = guarded(() => Object.keys(localStorage).join())();
  const returning = keys?.includes("polydle:results:") ?? false;
  root.toggleAttribute("data-deep", returning || location.hash.length > "#/".length);

  // Gives the browser's own bars the page's colour: on loading, and whenever the theme changes.
  function matchThemeColour() {
    const colour = getComputedStyle(root).getPropertyValue("--paper").trim();
    if (colour) document.querySelector("meta[name=theme-color]").content = colour;
  }
  addEventListener("load", matchThemeColour);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", matchThemeColour);
  new MutationObserver(matchThemeColour).observe(root, { attributeFilter: ["data-theme"] });

  // Replaces "Loading…" with the text, unless the page has started or already shows a failure.
  async function explain(text, failed = true) {
    await parsed;
    const note = document.getElementById("boot");
    if (root.hasAttribute("data-ready") || note.hasAttribute("data-failed")) return;
    note.textContent = text;
    note.toggleAttribute("data-failed", failed);
  }

  function fail() {
    if (root.hasAttribute("data-ready")) return;
    explain(
      "Polydle could not start. Check your connection and reload the page. " +
        "Your saved games are safe.",
    );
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
    await parsed;
    const { hooks } = await import(`./${release.pyscript}`);
    hooks.main.onReady.add(async ({ interpreter, io }) => {
      const report = io.stderr;
      io.stderr = (error) => {
        report(error);
        fail();
      };
      skipStackTracesUntilReady();
      unpackBundle(await bundle, interpreter.FS, "/");
      // polydle/browser/bundles.py calls this to load the later bundles.
      window.polydleUnpack = async (url) =>
        unpackBundle(await readBundle(fetch(url)), interpreter.FS, "/");
    });
  }

  if (location.protocol === "file:") {
    explain(
      "Polydle cannot run from a file, because browsers load its parts only from a web server. " +
        "Run “python3 build.py serve” and open the address that it prints.",
    );
  } else if (typeof WebAssembly !== "object") {
    explain(
      "Polydle needs WebAssembly, which this browser lacks or has switched off. " +
        "Allow it for this site, or try another browser.",
    );
  } else if (typeof DecompressionStream !== "function") {
    explain(
      "This browser is too old for Polydle, which needs Chrome 117, Firefox 121 or Safari 16.4. " +
        "Update it, or try another browser.",
    );
  } else {
    addEventListener("unhandledrejection", fail);
    setTimeout(explain, PATIENCE_MS, "Still loading. If nothing happens, reload the page.", false);
    start();
  }
})();

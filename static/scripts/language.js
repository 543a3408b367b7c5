// Chooses the interface's language, and puts the page's markup into it. The build puts this in
// front of boot.js. docs/translating.md has the order in which the choice is made.

// The id of ours that suits a language tag such as "pt-BR", if there is one.
function offeredLanguage(release, tag) {
  const wanted = String(tag).toLowerCase();
  const ids = ["en", ...Object.keys(release.languages)];
  const find = (name) => ids.find((id) => id.toLowerCase() === name);
  return find(wanted) ?? find(wanted.split("-")[0]);
}

// The address's `lang` option, even if a chat app has percent-encoded it.
function linkedLanguage() {
  const option = /(?:[?&;]|%(?:25)*(?:3f|26))lang(?:=|%(?:25)*3d)([\w-]*)/i;
  return (option.exec(location.hash) ?? option.exec(location.search))?.[1];
}

// `saved` has the player's `settings` and `device` records, and whether anything is stored at all.
function chooseLanguage(release, saved) {
  const offered = (tag) => offeredLanguage(release, tag);
  const browsers = saved.anything ? "en" : (navigator.languages.map(offered).find(Boolean) ?? "en");
  const linked = linkedLanguage();
  let tabs = offered(linked);
  try {
    // Screens rewrite the address, so the tab keeps a link's language for a reload.
    if (tabs) sessionStorage.setItem("polydle:language", tabs);
    tabs = offered(sessionStorage.getItem("polydle:language"));
  } catch {} // Storage is blocked.
  return {
    id: tabs ?? offered(saved.settings.language) ?? offered(saved.device.language) ?? browsers,
    first: browsers === "en" ? "" : browsers,
    isUnknown: linked !== undefined && !offered(linked),
  };
}

// Fetches a catalogue, and shows its markup in place of the English, which is hidden until then.
// It gives no catalogue if that fails, and the English is shown after all.
async function translatePage(url, parsed, patience) {
  const root = document.documentElement;
  root.toggleAttribute("data-translating", true);
  const catalogue = await fetch(url, { signal: AbortSignal.timeout?.(patience) })
    .then((response) => response.json())
    .catch(() => {});
  await parsed;
  if (catalogue?.page) {
    const python = document.querySelectorAll("py-config, script[type=mpy]");
    document.body.innerHTML = catalogue.page;
    document.body.append(...python);
    document.querySelector("link[rel=manifest]").href = catalogue.manifest;
    root.lang = catalogue.id;
  }
  root.toggleAttribute("data-translating", false);
  return catalogue?.page && catalogue;
}

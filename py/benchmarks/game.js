// Timers that run inside the page. Each includes Python, style and layout.
(() => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  function timed(action) {
    const start = performance.now();
    action();
    document.body.offsetHeight;
    return performance.now() - start;
  }

  const press = (key) =>
    timed(() => document.dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true })));

  // For each word, the mean time of its keystrokes and the time of its Enter.
  window.timeGuesses = async (words) => {
    const times = [];
    const game = document.querySelector("[data-testid=game]").dataset;
    const expected = Number(game.guesses) + words.length;
    for (const word of words) {
      const typing = [...word].reduce((sum, letter) => sum + press(letter), 0);
      times.push([typing / word.length, press("Enter")]);
      await frame();
    }
    if (Number(game.guesses) !== expected) throw new Error("A guess was not taken");
    return times;
  };

  // From following a link until its screen is laid out.
  window.timeLink = async (link, screen) => {
    const start = performance.now();
    const shown = new Promise((done) => {
      new MutationObserver(() => {
        if (document.documentElement.dataset.showing === screen) done();
      }).observe(document.documentElement, { attributes: true });
    });
    location.hash = link;
    await shown;
    return performance.now() - start + timed(() => {});
  };

  // From the start of navigation until the page takes input.
  window.timeToReady = new Promise((done) => {
    new MutationObserver(() => {
      if (document.documentElement?.hasAttribute("data-ready"))
        done(performance.now() + timed(() => {}));
    }).observe(document, { attributeFilter: ["data-ready"], subtree: true });
  });
})();

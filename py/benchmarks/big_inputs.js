// Watches a page from the player's next input until it has answered, frame by frame.
// `window.watched` resolves to what was seen. A stall is the time between two frames.
() => {
  const WORKING = /\b\w+ing\b[^.]*…/; // As in "Reading…" or "Importing (40%)…".
  const QUIET_MS = 300; // Drawing that follows the answer counts too.
  const message = () => document.querySelector("[data-testid=message]").textContent;
  const showsProgress = () =>
    WORKING.test(message()) ||
    [...document.querySelectorAll("progress")].some((bar) => bar.checkVisibility());
  const before = message(); // An input that ends in no message sets `window.answered`.

  window.watched = new Promise((resolve) => {
    const seen = { total: 0, stall: 0, bare_stall: 0, progress: false, message: "" };
    let start, lastFrame, wasShowing;

    function frame() {
      const now = performance.now();
      const stall = now - lastFrame;
      seen.stall = Math.max(seen.stall, stall);
      if (!wasShowing) seen.bare_stall = Math.max(seen.bare_stall, stall);
      lastFrame = now;
      wasShowing = showsProgress();
      seen.progress ||= wasShowing;
      const hasAnswered =
        !wasShowing && (window.answered || (message() !== "" && message() !== before));
      if (!hasAnswered) seen.total = 0;
      else if (!seen.total) Object.assign(seen, { total: now - start, message: message() });
      if (hasAnswered && now - start - seen.total > QUIET_MS) resolve(seen);
      else requestAnimationFrame(frame);
    }

    function begin() {
      if (start !== undefined) return;
      start = lastFrame = performance.now();
      requestAnimationFrame(frame);
    }
    for (const input of ["click", "change", "paste"]) addEventListener(input, begin, true);
  });
};

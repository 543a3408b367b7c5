// Seeded random keys, taps and undos, sent from inside the page because that is far quicker.
async ({ seed, steps, home, words }) => {
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const pick = (items) => items[random(items.length)];
  const pause = () => new Promise((done) => setTimeout(done));
  const press = (key, more = {}) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, ...more }),
    );
  const KEYS = ["Enter", "Backspace", "Backspace", "Escape", "Delete", " ", "1", "2", "3", "?"];
  const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
  // Downloads, file choosers, reloads and other documents are no part of a screen.
  const CHOOSERS = "[data-action=cue][data-args*=click], [type=file]";
  const RELOADS = "[data-change=choose-language]";
  const LEAVING = `${CHOOSERS}, ${RELOADS}, [data-action=export], [href='licences.txt'], [target]`;
  const screen = document.documentElement.dataset.showing;

  function tap() {
    const scope = document.querySelector("dialog[open]") ?? document;
    const controls = scope.querySelectorAll("[data-action], a, button, select, summary, input");
    const control = pick([...controls].filter((c) => c.checkVisibility() && !c.matches(LEAVING)));
    if (control.matches("a") && random(8)) return; // Mostly stay on the screen under test.
    control.focus();
    if (control.matches("select")) {
      control.selectedIndex = random(control.length);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.matches("input:not([type=checkbox])")) {
      control.value = pick(["", "3", "40", "-1", "<b>", "crane"]);
    } else if (!control.matches("[data-part=all]")) {
      control.click();
    }
  }

  // A key costs the solver time for every row of every board, and left alone the monkey piles up
  // dozens of each. Clearing the sheet now and then bounds what a step can cost.
  const STEPS_A_SHEET = 50;
  function clearSheet() {
    const boards = document.querySelector("[data-change=boards]");
    boards.selectedIndex = 0;
    boards.dispatchEvent(new Event("change", { bubbles: true }));
    document.querySelector("[data-action=start-over]").click();
  }

  for (let step = 0; step < steps; step++) {
    const isSolving = document.documentElement.dataset.showing === "solve";
    if (isSolving && step % STEPS_A_SHEET === STEPS_A_SHEET - 1) clearSheet();
    const roll = random(100);
    if (roll < 25) press(String.fromCharCode(97 + random(26)));
    else if (roll < 45) press(pick(KEYS));
    else if (roll < 55) press(pick(ARROWS));
    else if (roll < 63) press("z", { ctrlKey: true, shiftKey: random(3) === 0 });
    else if (roll < 66)
      [...Array(5).fill("Backspace"), ...pick(words), "Enter"].forEach((k) => press(k));
    else tap();
    if (roll >= 66 || step % 10 === 0) await pause();
    if (document.documentElement.dataset.showing !== screen) {
      location.hash = home;
      await pause();
    }
  }
};

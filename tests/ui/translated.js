// What test_translated.py reads from a screen: all its text, and the text that does not fit.
() => {
  const LABELS = ["aria-label", "placeholder", "title", "alt", "label", "data-note"];
  const SLACK = 1.5;
  const ARROW = 16; // what the browser keeps of a menu's width for its arrow
  const root = document.documentElement;

  const nodes = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);

  const isOurs = (element) =>
    element.translate !== false &&
    element.closest("[lang]") === root &&
    !element.closest("script, noscript, py-config, textarea");
  const texts = [
    document.title,
    ...nodes.filter((node) => isOurs(node.parentElement)).map((node) => node.data),
    ...LABELS.flatMap((name) =>
      [...document.body.querySelectorAll(`[${name}]`)].map((one) => one.getAttribute(name)),
    ),
  ];

  // A row of things that is meant to scroll sideways, such as the solver's tabs.
  function isStrip(box) {
    const { display, flexDirection, overflowX } = getComputedStyle(box);
    return overflowX === "auto" && display === "flex" && flexDirection === "row";
  }

  // Whether text reaches past the side of a box that it is in, or past the foot of one that clips.
  function spills(node) {
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const middle = (text.top + text.bottom) / 2;
    let scrollsDown = false;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      if (["inline", "contents"].includes(style.display)) continue;
      if (edge.width <= 1) return false; // It is for screen readers alone.
      if (isStrip(box)) return false;
      if (text.left < edge.left - SLACK || text.right > edge.right + SLACK) {
        const isPlacedOutside = getComputedStyle(node.parentElement).position === "absolute";
        if (!isPlacedOutside || style.overflowX !== "visible") return true;
      }
      scrollsDown ||= ["auto", "scroll"].includes(style.overflowY);
      const holds = style.overflowY === "hidden" || box.matches("button, a");
      const lastLine = Math.max(middle, text.bottom - parseFloat(style.fontSize) / 2);
      if (holds && !scrollsDown && lastLine > edge.bottom) return true;
      if (box.matches("dialog")) break;
    }
    return false;
  }

  // A menu cuts its choice short without overflowing, as a field does its placeholder.
  function isCutShort(text, control) {
    const style = getComputedStyle(control);
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = style.font;
    const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
    const room = control.clientWidth - padding - (control.matches("select") ? ARROW : 0);
    const isTooWide = control.getBoundingClientRect().right > root.clientWidth;
    return isTooWide || pen.measureText(text).width > room + SLACK;
  }

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const misfits = [
    ...nodes
      .filter((node) => /\p{L}{2}/u.test(node.data) && isShown(node.parentElement) && spills(node))
      .map((node) => node.data.trim()),
    ...[...document.querySelectorAll("option")]
      .map((option) => [option.text, option.closest("select")])
      .concat(
        [...document.querySelectorAll("input[placeholder]")].map((one) => [one.placeholder, one]),
      )
      .filter(([text, control]) => isShown(control) && isCutShort(text, control))
      .map(([text]) => text),
    // What a stylesheet writes has no node to measure, but widens the element that shows it.
    ...[...document.body.querySelectorAll("*")]
      .filter((one) => isShown(one) && one.scrollWidth > one.clientWidth + SLACK)
      .flatMap((one) => ["::before", "::after"].map((part) => getComputedStyle(one, part).content))
      .filter((content) => /^".*\p{L}{2}/u.test(content)),
  ];
  if (root.scrollWidth > root.clientWidth) misfits.push("The page scrolls sideways.");
  return { texts, misfits };
};

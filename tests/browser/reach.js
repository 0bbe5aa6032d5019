// What stops a mouse from using the controls in `root`, as a list of sentences.
async (root) => {
  // A slide is fitted some frames after it changes.
  if (root.matches(".db-slide")) for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const controls = [...root.querySelectorAll("button, input, select, textarea, summary, a, .db-label")].filter(
    // The label of a blank in a diagram is only for a screen reader.
    (each) => each.checkVisibility() && !each.matches(".db-blanks .db-label"),
  );
  const name = (each) => `${each.localName} “${each.dataset.name ?? each.textContent.trim().slice(0, 30)}”`;
  const faults = controls.length ? [] : ["there are no controls"];

  const boxes = controls.map((each) => [...each.getClientRects()]);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  for (const [n, one] of controls.entries()) {
    for (const [m, other] of controls.slice(0, n).entries()) {
      if (!other.contains(one) && boxes[n].some((a) => boxes[m].some((b) => overlap(a, b))))
        faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }

  // scrollIntoView would also move a box that hides its overflow, which a reader cannot do.
  const scrollTo = (control) => {
    for (let box = control.parentElement; box; box = box.parentElement) {
      const isPage = box === document.documentElement;
      const moves = (overflow) => /auto|scroll/.test(overflow) || (isPage && overflow === "visible");
      const { overflowX, overflowY } = getComputedStyle(box);
      const frame = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect();
      const at = control.getClientRects()[0];
      box.scrollBy({
        left: moves(overflowX) ? at.x + at.width / 2 - frame.x - frame.width / 2 : 0,
        top: moves(overflowY) ? at.y + at.height / 2 - frame.y - frame.height / 2 : 0,
        behavior: "instant",
      });
    }
  };
  for (const control of controls.filter((each) => !each.matches(".db-label"))) {
    scrollTo(control);
    const { x, y, width, height } = control.getClientRects()[0];
    const hits = [0.25, 0.5, 0.75].map((part) => document.elementFromPoint(x + part * width, y + part * height));
    const missed = hits.filter((hit) => !control.contains(hit));
    const narrowest = control.matches("select, textarea, [type=range]") ? 60 : 14;
    if (width < narrowest || height < 14) faults.push(`${name(control)} is only ${width} by ${height}`);
    else if (missed.length) faults.push(`${name(control)} is ${missed[0] ? `under ${name(missed[0])}` : "off screen"}`);
  }
  return faults;
};

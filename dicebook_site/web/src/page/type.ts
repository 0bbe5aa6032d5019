// The book's type, on a first visit. Once a device has it, pages/static/guard.js sets it before a page is drawn.

const FACES = ["1em Literata", "bold 1em Literata", "italic 1em Literata", "1em Figtree"];
/** After this many milliseconds the reader has settled, and the lines are left where they are. */
const TOO_LATE = 4000;

/** The faces are set together, since each change of type makes the browser lay out the whole page. */
export async function setType(): Promise<void> {
  const { dataset } = document.documentElement;
  if ("type" in dataset) return;
  try {
    await Promise.all(FACES.map((face) => document.fonts.load(face)));
    if (performance.now() < TOO_LATE) dataset.type = "";
    localStorage.setItem("dicebook-type", "kept");
  } catch {
    // The device's own type stays.
  }
}

// Make a slide as large as the screen allows. Its words are scaled, and its pictures get the room that is left.

/** A picture's type matches the words around it at this width. */
const FULL_PICTURE = 400;
const NARROWEST_WORDS = 220;
const NARROWEST_CONTROL = 100;
/** How much the words of each kind of step may grow at 1280×720. The pooled chart matters more than its keys. */
const LARGEST = [
  [".db-exercise", 2.2],
  [".db-task", 2.4],
  ["h1", 1.7],
  [".db-tally", 1.25],
  [".db-panel", 1.5],
] as const;
const LAYOUTS = ["below", "beside", "beside stacked"];

/** Scale `slide` inside its parent, and scroll only if even small type will not fit. */
export function fit(slide: HTMLElement): void {
  const screen = slide.parentElement as HTMLElement;
  const { offsetWidth: width, offsetHeight: height } = screen;
  const unit = Math.max(Math.min(width / 1232, height / 644), 0.6);
  const stage = prepare(slide);
  const smallest = Math.max(0.9 * unit, 0.9);
  let scale = unit * (LARGEST.find(([kind]) => slide.querySelector(kind))?.[1] ?? 3);
  for (; ; scale *= 0.95) {
    scale = Math.max(scale, smallest);
    slide.style.width = `${width / scale}px`;
    const picture = stage ? arrange(slide, stage, height / scale) : FULL_PICTURE;
    const isLargeEnough = picture >= FULL_PICTURE * (scale > 1.3 * unit ? 1 : 0.6);
    if (scale === smallest || (isLargeEnough && fits(slide, height / scale))) break;
  }
  // A question sits high, which leaves room for its verdict.
  const top =
    Math.max(height - slide.offsetHeight * scale, 0) / (slide.querySelector(".db-exercise") ? 5 : 2);
  slide.style.transform = `translateY(${top}px) scale(${scale})`;
}

/** Find the slide's pictures. Of a question and its variant, only the variant is shown. */
function prepare(slide: HTMLElement): HTMLElement | null {
  const variant = slide.querySelector(".db-variant > .db-panel");
  if (variant) slide.querySelector(".output > .db-panel")?.remove();
  const pictures = slide.querySelector(".db-question > .db-pictures");
  pictures?.classList.add("db-stage");
  pictures?.parentElement?.after(pictures);
  slide.querySelector(".db-blanks, .db-cells")?.classList.add("db-stage");
  const stage = slide.querySelector<HTMLElement>(".db-stage");
  slide.dataset.layout = "below";
  slide.style.removeProperty("--db-stage");
  return stage;
}

function fits(slide: HTMLElement, height: number): boolean {
  const boxes = [slide, ...slide.querySelectorAll(".db-stage, .db-table, .db-desk, .db-hands, pre")];
  return slide.offsetHeight <= height && boxes.every((box) => box.scrollWidth <= box.clientWidth + 1);
}

function isSqueezed(slide: HTMLElement): boolean {
  const controls = slide.querySelectorAll<HTMLElement>(".db-reply input, [type=range], select");
  return [...controls].some((each) => each.offsetParent && each.offsetWidth < NARROWEST_CONTROL);
}

/** Take the layout in which the pictures are widest, and return the width of the narrowest of them. */
function arrange(slide: HTMLElement, stage: HTMLElement, height: number): number {
  const use = (layout: string, width: number) => {
    slide.dataset.layout = layout;
    slide.style.setProperty("--db-stage", `${width}px`);
  };
  let best = { layout: "below", width: slide.offsetWidth, picture: 0 };
  for (const layout of stage.previousElementSibling ? LAYOUTS : ["below"]) {
    let [low, high] = [200, slide.offsetWidth - (layout === "below" ? 0 : NARROWEST_WORDS)];
    if (high < low) continue;
    while (high - low > 4) {
      const middle = (low + high) / 2;
      use(layout, middle);
      if (slide.offsetHeight <= height && (layout === "below" || !isSqueezed(slide))) low = middle;
      else high = middle;
    }
    use(layout, low);
    const widths = [...stage.querySelectorAll("svg[role], img")].map((each) => each.clientWidth);
    const picture = Math.min(...widths.filter(Boolean), low);
    if (fits(slide, height) && picture > best.picture) best = { layout, width: low, picture };
  }
  use(best.layout, best.width);
  return best.picture;
}

/** Fit again when the screen changes, or when the slide outgrows it or shrinks a good deal. */
export function keepFitted(slide: HTMLElement): () => void {
  const screen = slide.parentElement as HTMLElement;
  let fitted = 0;
  const refit = () => {
    if (slide.offsetParent) fit(slide);
    fitted = slide.offsetHeight;
  };
  const check = () => {
    const isCut = slide.getBoundingClientRect().bottom > screen.getBoundingClientRect().bottom + 1;
    const hasChanged = slide.offsetHeight !== fitted && (isCut || slide.offsetHeight < 0.8 * fitted);
    if (
      hasChanged ||
      slide.querySelector(".db-question > .db-pictures") ||
      slide.querySelectorAll(".db-panel")[1]
    )
      refit();
  };
  new ResizeObserver(() => requestAnimationFrame(check)).observe(slide);
  addEventListener("resize", refit);
  return refit;
}

// Runs before any other script, in a form that an old browser can read too.
// The theme's scripts stop at the first storage error, and its menus stop with them. Where storage is off or
// full they get one that forgets, and the real one is set aside for the reader's work.
for (const name of ["localStorage", "sessionStorage"]) {
  let real = null;
  try {
    // A file that asks for storage before Chromium has registered the page gets an empty one, which keeps
    // nothing. Reading the cookies, though the book has none, waits until it has.
    if (location.protocol === "file:") void document.cookie;
    real = window[name];
    real.setItem("dicebook", "");
    real.removeItem("dicebook");
  } catch (_) {
    if (name === "localStorage") window.realStorage = real;
    Object.defineProperty(window, name, { value: { getItem: () => null, setItem() {}, removeItem() {} } });
  }
}
// The theme works this out only after the page is drawn, and then has to draw it all again.
if ((localStorage.getItem("mode") || "auto") === "auto") {
  try {
    localStorage.setItem("theme", matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  } catch (_) {}
}
// The code switch: a teacher's link sets it, and it is remembered. See web/src/page/cells/switch.ts.
{
  const url = new URL(location.href);
  const asked = /^(hide|show)$/.exec(url.searchParams.get("code"));
  try {
    if (asked) localStorage.setItem("dicebook-code", asked[0]);
    url.searchParams.delete("code"); // or a reload would undo the reader's next choice
    if (asked && localStorage.getItem("dicebook-code")) history.replaceState(null, "", url);
  } catch (_) {}
  const choice = asked ? asked[0] : localStorage.getItem("dicebook-code");
  if (choice && !("showsCode" in document.documentElement.dataset))
    document.documentElement.dataset.code = choice;
}
// The chapters that a teacher's link hides are remembered for this site. See web/src/page/hidden.ts.
{
  const { dataset } = document.documentElement;
  const url = new URL(location.href);
  const key = `dicebook-hide:${new URL(dataset.content_root, url).pathname}`;
  const asked = url.searchParams.getAll("hide").join().toLowerCase();
  const isFit = /^(none|\d[\d ,;]*)$/.test(asked);
  const chosen = isFit ? (asked.match(/\d+/g) || []).join() : localStorage.getItem(key);
  try {
    if (isFit) localStorage.setItem(key, chosen);
    url.searchParams.delete("hide");
    if (isFit && localStorage.getItem(key) === chosen) history.replaceState(null, "", url);
  } catch (_) {}
  if (asked && !isFit) dataset.badHide = "";
  if (chosen) dataset.hide = dataset.hiding = chosen;
}
// The book's type is set at once if this device has it. See web/src/page/type.ts.
if (localStorage.getItem("dicebook-type")) document.documentElement.dataset.type = "";
// The calculator's built answer is not the one that this address asks for.
if (/[?&](roll|total|show)=/.test(location.search)) document.documentElement.dataset.asked = "";
// The page may show answers, so it stays out of sight until Present mode has started.
if (/[?&]present\b/.test(location.search)) document.documentElement.dataset.present = "";
// What is done to a question or an explorer before the page's own script arrives is noted, and carried out
// then. See web/src/page/panels/early.ts.
window.earlyEvents = [];
for (const type of ["input", "change", "keydown", "click"]) {
  const note = (event) => {
    const isWaiting = window.earlyEvents && document.querySelector("#db-no-script[hidden]");
    if (!isWaiting || (type === "keydown" && event.key !== "Enter")) return;
    const control = type === "click" ? "button, summary" : "input, select, textarea";
    const target = event.target.closest(control);
    if (!target?.matches(".db-panel *, .db-reveal > summary")) return;
    const { value, checked, parentElement } = target;
    window.earlyEvents.push({ type, target, value, checked, wasOpen: parentElement.open });
    if (target.matches(".db-cell"))
      target.setAttribute("aria-pressed", target.getAttribute("aria-pressed") !== "true");
    else if (type === "keydown" || target.matches("button")) document.documentElement.dataset.early = "";
  };
  addEventListener(type, note, true);
}
// If the page's own script has not run by now, its controls do nothing. Figures have waited for that script.
addEventListener("load", () => {
  if (!document.querySelector(".db-present")) delete document.documentElement.dataset.present;
  delete document.documentElement.dataset.early;
  delete document.documentElement.dataset.hiding;
  for (const figure of document.images) figure.loading = "eager";
  const notice = document.getElementById("db-no-script");
  if (notice && !document.documentElement.dataset.python) notice.hidden = false;
});

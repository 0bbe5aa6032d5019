// The switch that hides or shows all code. static/guard.js sets `<html data-code>` before the page is drawn.
import { siteBase } from "../data";
import { make } from "../dom";

const KEY = "dicebook-code";
const root = document.documentElement;

/** A page that teaches code, or is for writing it, shows it whatever the switch says elsewhere. */
export const showsCode = "showsCode" in root.dataset;

export function isCodeHidden(): boolean {
  return root.dataset.code === "hide";
}

/** Change this page alone. The window hears a "code" event. */
export function setCode(choice: string): void {
  if (showsCode || choice === (root.dataset.code ?? "show")) return;
  root.dataset.code = choice;
  dispatchEvent(new Event("code"));
}

function withChoice(address: string): string {
  const url = new URL(address);
  url.searchParams.set("code", root.dataset.code ?? "show");
  return url.href;
}

function remember(choice: string): void {
  try {
    localStorage.setItem(KEY, choice);
  } catch {}
  if (localStorage.getItem(KEY) !== choice) history.replaceState(null, "", withChoice(location.href));
}

export function codeSwitch(): HTMLElement[] {
  if (showsCode) return [];
  const control = make("button", { type: "button", className: "db-code-switch" }, "Code");
  control.title = "Show or hide the Python code, which you can run and change";
  control.setAttribute("role", "switch");
  const update = () => control.setAttribute("aria-checked", String(!isCodeHidden()));
  control.onclick = () => {
    const choice = isCodeHidden() ? "show" : "hide";
    setCode(choice);
    remember(choice);
  };
  addEventListener("code", update);
  update();
  return [control];
}

/** Follow the choice that other tabs make. Where storage is off, links carry it, and any hidden chapters. */
export function shareChoices(): void {
  const follow = () => setCode(localStorage.getItem(KEY) ?? root.dataset.code ?? "show");
  addEventListener("storage", ({ key }) => key === KEY && follow());
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
  addEventListener("click", ({ target }) => {
    const link = (target as Element).closest?.<HTMLAnchorElement>("a[href*='.html']");
    if (!link?.href.startsWith(siteBase)) return;
    if (root.dataset.code && !localStorage.getItem(KEY)) link.href = withChoice(link.href);
    const hide = new URLSearchParams(location.search).get("hide");
    if (root.dataset.hide && hide && !link.search.includes("hide="))
      link.search += `${link.search ? "&" : ""}hide=${root.dataset.hide}`;
  });
}

// Form controls that the apps share.
import { make } from "../page/dom";
import "./controls.css";

/** A message that stays at the foot of the screen, until it is pressed or Escape is. */
export function problemBox(): HTMLElement {
  const box = make("p", { className: "db-notice db-problem", role: "alert" });
  box.onclick = ({ target }) => target === box && box.replaceChildren();
  addEventListener("keydown", ({ key }) => key === "Escape" && box.replaceChildren());
  return box;
}

/** A group of tick boxes or radio buttons. `picked` gives the places of those that are on. */
export function choices(title: string, type: "checkbox" | "radio", labels: string[], on: number[]) {
  const inputs = labels.map(() => make("input", { type, name: title, autocomplete: "off" }));
  const rows = inputs.map((input, place) => make("label", {}, input, labels[place] ?? ""));
  const legend = make("legend", {}, title);
  const element = make("fieldset", { className: "db-choices" }, legend, make("div", {}, ...rows));
  const pick = (places: number[]) => {
    for (const [place, input] of inputs.entries()) input.checked = places.includes(place);
  };
  pick(on);
  return { element, pick, picked: () => inputs.flatMap((input, place) => (input.checked ? place : [])) };
}

// A show of hands for a guess: a count for each option or called-out number, drawn as bars.
import { type Marking, mark } from "../../marker";
import { read } from "../../marker/reading";
import { button, counted, div, make } from "../dom";
import type { Hands } from "./kept-hands";

const MOST = 999;
const MOST_ROWS = 7;

/** Nothing here depends on which answer is right. A form with no options or number has no counter. */
export function showOfHands(marking: Marking, hands: Hands): HTMLElement | undefined {
  if (marking.form !== "choice" && marking.form !== "number") return undefined;
  const inRows = marking.form === "choice" && marking.options.length <= MOST_ROWS;
  const chart = div(`db-votes db-${inRows ? "choice" : "number"}-votes`);
  chart.classList.toggle("db-one-line", marking.form === "choice" && !inRows);
  const total = make("span", { role: "status" });
  hands.load();
  const size = (text: string) => {
    const [top, bottom] = (marking.form === "number" && read(text, marking.ownWords)[0]?.[0]?.value) || [
      0, 1,
    ];
    return Number(top) / Number(bottom);
  };
  const update = () => {
    const counts = [...hands.values()];
    const sum = counts.reduce((one, other) => one + other, 0);
    chart.style.setProperty("--db-most", String(Math.max(5, ...counts)));
    total.textContent = counted(sum, "hand") + (sum ? `, at ${hands.time}` : "");
  };
  const draw = () => {
    const options = marking.form === "choice" && [...marking.options];
    const names = options || [...hands.keys()].filter((name) => hands.get(name));
    names.sort((one, other) => size(one) - size(other));
    chart.replaceChildren(...names.map((name) => counter(name, hands, update)));
    update();
  };
  const add = (text: string) => {
    const name = [...hands.keys()].find((each) => size(each) === size(text)) ?? text;
    hands.count(name, Math.min((hands.get(name) ?? 0) + 1, MOST));
    draw();
  };
  const clear = button("Clear hands", () => {
    hands.forget();
    draw();
  });
  draw();
  const entry = marking.form === "number" ? callOut(marking, add) : [];
  const foot = div("db-hands-foot", ...entry, total, clear);
  return div("db-hands", chart, foot);
}

function counter(name: string, hands: Hands, changed: () => void): HTMLElement {
  const box = make("input", { className: "db-field", type: "number", min: "0", max: `${MOST}` });
  box.ariaLabel = `Hands for ${name}`;
  const set = (wanted: number) => {
    const count = Math.min(Math.max(Math.floor(wanted) || 0, 0), MOST);
    hands.count(name, count);
    if (box.value || document.activeElement !== box) box.value = String(count);
    vote.style.setProperty("--db-count", String(count));
    changed();
  };
  const step = (change: number) => () => set((hands.get(name) ?? 0) + change);
  const key = (label: string, change: number, words: string) =>
    Object.assign(button(label, step(change)), { ariaLabel: `One ${words} for ${name}` });
  const keys = make("span", { className: "db-count" }, key("−", -1, "fewer"), box, key("+", 1, "more"));
  const bar = make("span", { className: "db-bar" });
  const vote = div("db-vote", make("span", {}, name), keys, bar);
  box.oninput = () => set(box.valueAsNumber);
  box.onfocus = () => box.select();
  set(hands.get(name) ?? 0);
  return vote;
}

function callOut(marking: Marking, add: (text: string) => void): HTMLElement[] {
  const box = make("input", { className: "db-field", type: "text", autocomplete: "off", maxLength: 20 });
  const problem = make("div", { className: "db-hands-problem", role: "status" });
  const press = button("Add", () => {
    const { status, html } = mark(marking, box.value);
    problem.innerHTML = status === "unreadable" ? html : "";
    if (status === "unreadable") return;
    add(box.value.trim());
    box.value = "";
  });
  box.onkeydown = ({ key }) => void (key === "Enter" && press.click());
  return [make("label", {}, "A number called out", box), press, problem];
}

// The rolling explorer before Python has arrived. The page picks throws at random, and lowers the bars of a
// chart that Python drew. Its states are Python's own, so Python carries on from any of them.
import type { Drawn, PanelEvent, PanelState } from "../../protocol";
import { make } from "../dom";

type Tray = { tray: string; dice: string };
type Values = { counts: number[]; latest: number[]; last: number[] | null };

/** Written by dicebook_site/pages/rolling.py. A bar is known by its place in `totals`. */
export interface Dice {
  roll: string;
  /** How many rolls each button makes. */
  batches: Record<string, number>;
  words: Record<"one" | "many" | "news" | "lead" | "tie" | "share", string>;
  totals: number[];
  likeliest: number;
  throws: { faces: number[]; ways: number; bar: number; alone: Tray; last: Tray }[];
  /** From the lowest axis to the highest, each with every bar at its `top`. */
  charts: { top: [number, number]; plain: string; landing: string[] }[];
}

const fill = (text: string, parts: Record<string, unknown>) =>
  text.replace(/\{(\w+)\}/g, (hole, name) => String(parts[name] ?? hole));

/** The state and view after some events. A button that makes no rolls is the one that starts again. */
export function rollOn(dice: Dice, empty: Drawn, from: PanelState, events: PanelEvent[]): Drawn {
  let { values, seeds_used = 0 } = from;
  for (const [name] of events) {
    const times = dice.batches[name];
    values = times ? rolled(dice, values as Values, times) : empty.state.values;
    if (times) seeds_used++;
  }
  const html = values?.last ? draw(dice, empty.html, values as Values) : empty.html;
  return { state: { ...from, values, seeds_used }, html };
}

function rolled({ throws, totals }: Dice, before: Values, times: number): Values {
  const cup = throws.flatMap((each) => Array<typeof each>(each.ways).fill(each));
  const thrown = Array.from({ length: times }, () => cup[Math.floor(Math.random() * cup.length)]);
  return {
    counts: before.counts.map((count, bar) => count + thrown.filter((each) => each?.bar === bar).length),
    latest: times === 1 ? [totals[thrown[0]?.bar ?? 0] ?? 0] : [],
    last: thrown.pop()?.faces ?? null,
  };
}

/** The panel after at least one throw. */
function draw(dice: Dice, empty: string, { counts, latest, last }: Values): string {
  const { words, totals } = dice;
  const rolls = counts.reduce((sum, count) => sum + count);
  const most = Math.max(...counts);
  const landed = totals.indexOf(latest[0] ?? Number.NaN);
  const chart = dice.charts.find(({ top }) => most * top[1] <= rolls * top[0]) as Dice["charts"][0];
  const thrown = dice.throws.find(({ faces }) => String(faces) === String(last));
  const top = totals.filter((_, bar) => counts[bar] === most);
  const lead = fill(top.length > 1 ? words.tie : words.lead, { top, tied: top.length });
  const title = fill(rolls > 1 ? words.many : words.one, { ...dice, rolls: rolls.toLocaleString("en") });

  const panel = make("div", { innerHTML: empty });
  const all = (parts: string) => [...panel.querySelectorAll<SVGElement>(parts)];
  const parts = { title, lead, ...(latest.length ? thrown?.alone : thrown?.last) };
  for (const picture of all("svg")) picture.outerHTML = fill(chart.landing[landed] ?? chart.plain, parts);
  for (const { dataset } of all("[data-key]")) dataset.key = dataset.key?.replace(/\d+$/, String(rolls));

  // A roll that is landing is not yet on its bar, but on a marked bar in front of it.
  const fraction = (count = 0) => (count * chart.top[1]) / (rolls * chart.top[0]);
  for (const [bar, shape] of all("[data-part=bar]").entries())
    lower(shape, fraction((counts[bar] ?? 0) - Number(bar === landed)));
  for (const shape of all("[data-part=marked-bar]")) {
    const y = lower(shape, fraction(counts[landed]));
    all("[data-part=dropping]")[0]?.style.setProperty("--db-down", `${y}px`);
  }

  const tenths = (count = 0) => Math.round((1000 * count) / rolls) / 10;
  const figures = all("[data-part=value]"); // of every bar if they fit, or else of the marked one
  for (const [bar, figure] of figures.entries())
    figure.textContent = `${tenths(counts[figures.length < counts.length ? landed : bar]).toFixed(1)}%`;
  const count = counts[dice.likeliest] ?? 0;
  const chance = (1000 * count) % rolls ? `≈ ${tenths(count).toFixed(1)}` : `= ${tenths(count)}`;
  const news = latest.map((total) => fill(words.news, { total }));
  const share = fill(words.share, { chance: `${count}/${rolls} ${chance}%` });
  all(".db-says")[0]?.replaceChildren([...news, lead, share].join(" "));
  return panel.innerHTML;
}

/** Bring a bar down to a fraction of its height, and say where its top now is. */
function lower(bar: Element, fraction: number): string {
  const [y, height] = [Number(bar.getAttribute("y")), Number(bar.getAttribute("height"))];
  const top = (y + height * (1 - fraction)).toFixed(1);
  bar.setAttribute("y", top);
  bar.setAttribute("height", (height * fraction).toFixed(1));
  return top;
}

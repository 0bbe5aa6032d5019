// The states of an explorer that the build drew, so that it can move before Python has arrived.
import type { Drawn, PanelEvent, PanelState } from "../../protocol";
import { same } from "../dom";
import { type Dice, rollOn } from "./rolling";

/** Written by dicebook_site/pages/recording.py. The first state is the opening one. */
export interface Recording {
  states: (Drawn & { moves: [name: string, value: unknown, to: number][] })[];
  /** Controls that do nothing but set their own value. */
  plain: string[];
  /** Controls that also roll dice. Their moves show only the part that is the same for every reader. */
  rolling: string[];
  /** If the page can roll the dice itself. The only other state is then the one with no rolls. */
  dice: Dice | null;
}

/** How far the recording can carry out some events: how many, the state after them, and what to show. */
export function follow(recording: Recording, from: PanelState | undefined, events: PanelEvent[]) {
  const { states, plain, rolling, dice } = recording;
  const [opening, empty] = states;
  if (dice && opening && empty)
    return { done: events.length, now: rollOn(dice, empty, from ?? opening.state, events) };
  let now = from ? states.find(({ state }) => same(state, from)) : opening;
  let preview: Drawn | undefined;
  let done = 0;
  for (const [name, value] of events) {
    const next = states[now?.moves.find((move) => move[0] === name && move[1] === value)?.[2] ?? -1];
    if (next && rolling.includes(name) && done === events.length - 1) preview = next;
    if (!next || rolling.includes(name)) break;
    now = next;
    done++;
  }
  // A path that left the recording may have come back to it.
  const rest = events.slice(done);
  if (now && rest.length && rest.every(([name]) => plain.includes(name))) {
    const values = { ...now.state.values, ...Object.fromEntries(rest) };
    const wanted = { ...now.state, values };
    const found = states.find(({ state }) => same(state, wanted));
    if (found) return { done: events.length, now: found };
  }
  return { done, now, preview };
}

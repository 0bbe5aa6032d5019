// Two records of one tally, as one. Part of the rule in merge.ts. docs/tallies.md has their format.
import { isRecord, same } from "../dom";

interface Group {
  name: string;
  counts: Record<string, number>;
}

function isGroup(value: unknown): value is Group {
  if (!isRecord(value) || typeof value.name !== "string" || !isRecord(value.counts)) return false;
  return Object.values(value.counts).every(Number.isInteger);
}

/** A score sheet is one group with no name. Anything damaged, or of a later version, has none. */
function groupsOf(saved: Record<string, unknown>): Group[] | undefined {
  const groups = saved.groups ?? [{ name: "", counts: { zero: saved.zero, scored: saved.scored } }];
  return saved.version === 1 && Array.isArray(groups) && groups.every(isGroup) ? groups : undefined;
}

/** For how many totals `one` has more rolls than `other`. */
function excess(one: Group, other?: Group): number {
  return Object.entries(one.counts).filter(([total, count]) => count > (other?.counts[total] ?? 0)).length;
}

function namesake(groups: Group[], { name }: Group): Group | undefined {
  return groups.find((each) => each.name.toLowerCase() === name.toLowerCase());
}

/** Every group of both. `dropped` names those whose older counts gave way to different ones. */
export function mergeTallies(older: unknown, newer: unknown): { tally: unknown; dropped: string[] } {
  if (older === undefined || newer === undefined || same(older, newer))
    return { tally: newer ?? older, dropped: [] };
  if (!isRecord(older) || !isRecord(newer)) return { tally: newer, dropped: [""] };
  const [before, after] = [groupsOf(older), groupsOf(newer)];
  if (!before || !after || older.roll !== newer.roll) return { tally: newer, dropped: [""] };

  const groups = [...after];
  const dropped: string[] = [];
  for (const group of before.filter((each) => excess(each))) {
    // A group may have been given a name of its own since.
    const isRenamed = (each: Group) =>
      !namesake(before, each) &&
      !excess(group, each) &&
      (/^Group \d+$/.test(group.name) || !excess(each, group));
    const twin = namesake(after, group) ?? after.find(isRenamed);
    if (!twin) groups.push(group);
    else if (!excess(group, twin)) continue;
    // Fewer rolls of several totals are an earlier stage. Fewer of just one are a correction.
    else if (!excess(twin) || (!excess(twin, group) && excess(group, twin) > 1))
      groups[after.indexOf(twin)] = group;
    else dropped.push(group.name);
  }
  return { tally: { ...newer, ...(newer.groups ? { groups } : groups[0]?.counts) }, dropped };
}

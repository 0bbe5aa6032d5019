// Which questions a paper has. `faults` says what makes a paper good, and the rest searches for one.
import { codesIn, type Item, type Paper, totalOf } from "./bank";

const TRIES = 3000;
const HIGHER_SHARE = 0.55;
/** The codes of questions that any test should have: a tree and its use, and sets or a condition on them. */
const STAPLES = { foundation: [/P8 P6/, /^P6$/], higher: [/P8 P6/, /^P9 P6/] };

type Random = () => number;

const isOpener = ({ marks, higher, question: { rank, form } }: Item) =>
  marks <= 2 && !higher && rank <= 1 && form !== "blanks" && form !== "why";

/** An opener from early in the book comes first of all. Pupils find a written reason harder than its marks. */
function hardness(item: Item): number {
  const { rank, form } = item.question;
  if (isOpener(item)) return -1 / (1 + item.chapter.place);
  return 1 + rank + item.marks / 2 + (item.higher ? 2 : 0) + (form === "why" ? 2 : 0);
}

/** What it costs to have these two on one paper. */
function likeness(one: Item, other: Item): number {
  const [mine, theirs] = [one, other].map(({ question }) => question.syllabus?.slice(0, 2));
  const areReasons = one.question.form === "why" && other.question.form === "why";
  return 1.5 * Number(one.chapter === other.chapter) + 1.5 * Number(mine === theirs) + 6 * Number(areReasons);
}

/** What not even a swap may spoil: every code that there is room for, an easy start, and no skill twice. */
function gaps(items: Item[], total: number): number {
  const repeats = items.length - new Set(items.map(({ question }) => question)).size;
  const openers = Math.min(items.filter(isOpener).length, 2);
  return 50 * repeats - 100 * codesIn(items).length * Math.min(total / 20, 1) ** 4 - 40 * openers;
}

/** Lower is better. `luck` is fixed for each question during a search, so that each search ends elsewhere. */
function faults({ kind, isHigher, items }: Paper, total: number, luck: (item: Item) => number): number {
  const offShare = (share: number, has: (item: Item) => boolean) =>
    Math.max(Math.abs(totalOf(items.filter(has)) - share * total) - 2, 0);
  const each = items.map((item, place) => {
    const { form, syllabus } = item.question;
    const alike = items.slice(0, place).reduce((sum, other) => sum + likeness(item, other), 0);
    // A diagram that is filled in and never used makes a poor question, as does one that is not probability.
    const isWeak = form === "blanks" || !syllabus?.includes("P") || (isHigher && item.marks === 1);
    return alike + 8 * Number(isWeak) + luck(item);
  });
  const inParts = items.filter(({ question }) => question.form === "parts");
  const staples = STAPLES[isHigher ? "higher" : "foundation"].filter((codes) =>
    inParts.some(({ question }) => codes.test(question.syllabus ?? "")),
  );
  const [first = 0, second = 0] = items.map((item) => Math.min(hardness(item), 0)).sort((a, b) => a - b);
  return (
    1000 * Math.abs(total - totalOf(items)) +
    gaps(items, total) +
    (20 * first + 10 * second) -
    40 * kind.inParts * staples.length +
    4 * offShare(kind.inParts, (item) => inParts.includes(item)) +
    3 * offShare(isHigher ? HIGHER_SHARE : 0, ({ higher }) => higher) +
    each.reduce((sum, cost) => sum + cost, 0)
  );
}

function lucky(pool: Item[], random: Random): (item: Item) => number {
  const byRecipe = new Map(pool.map(({ question }) => [question, 5 * random()]));
  const byKey = new Map(pool.map(({ key, question }) => [key, (byRecipe.get(question) ?? 0) + random()]));
  return ({ key }) => byKey.get(key) ?? 0;
}

const without = (pool: Item[], items: Item[]) =>
  pool.filter(({ key }) => items.every((each) => each.key !== key));

/** The paper with questions added until it comes to the total, or as near as the pool allows. */
export function filled(paper: Paper, pool: Item[], total: number, random: Random = Math.random): Paper {
  const luck = lucky(pool, random);
  const spare = without(pool, paper.items);
  const any = (items: Item[]) => items[Math.floor(random() * items.length)];
  let best = { added: [] as Item[], cost: Infinity };
  for (let turn = 0; turn < TRIES; turn++) {
    const dropped = Array.from({ length: 1 + (turn % 3) }, () => any(best.added));
    const added = best.added.filter((each) => !dropped.includes(each));
    const fitting = () => {
      const room = total - totalOf(paper.items) - totalOf(added);
      return spare.filter((each) => each.marks <= room && !added.includes(each));
    };
    for (let next = any(fitting()); next; next = any(fitting())) added.push(next);
    const cost = faults({ ...paper, items: [...paper.items, ...added] }, total, luck);
    if (cost < best.cost) best = { added, cost };
  }
  return {
    ...paper,
    items: [...paper.items, ...best.added].sort((one, other) => hardness(one) - hardness(other)),
  };
}

/** The paper with another question of the same marks in one place, if there is one. `seen` were swapped out. */
export function swapped(
  paper: Paper,
  place: number,
  pool: Item[],
  seen: Item[],
  random: Random = Math.random,
) {
  const old = paper.items[place] as Item;
  const luck = lucky(pool, random);
  const options = without(pool, paper.items)
    .filter(({ marks }) => marks === old.marks)
    .map((item) => {
      const items = paper.items.toSpliced(place, 1, item);
      const turns =
        item.question === old.question
          ? 1000
          : seen.filter(({ question }) => question === item.question).length;
      const cost =
        faults({ ...paper, items }, totalOf(items), luck) + 3 * Math.abs(hardness(item) - hardness(old));
      return { items, gaps: gaps(items, totalOf(items)), turns, cost };
    });
  const [first] = options.sort(
    (one, other) => one.gaps - other.gaps || one.turns - other.turns || one.cost - other.cost,
  );
  return first && { ...paper, items: first.items };
}

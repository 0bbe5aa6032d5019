// The practice page: sets of five variants from the chapters that the pupil picks.

import { type Course, loadVariants, type Question } from "../../course";
import { siteBase } from "../../page/data";
import { button, div, line, make } from "../../page/dom";
import { NOT_ARRIVED } from "../../page/load";
import { isTried, nextVariant, showVariant, type Variant } from "../../page/panels/another";
import type { ExerciseForm } from "../../page/panels/exercise";
import { savedAnswer } from "../../page/work/answers";
import { Store } from "../../page/work/store";
import { chooser } from "../chooser";
import { choices } from "../controls";
import { showMenu } from "../menu";
import { start } from "../start";
import { type Attempt, attempts, chooseSet, SECURE, standing } from "./skills";
import "./practice.css";

/** The set in hand. It is kept with the page's place in the history, so Back and a reload return to it. */
interface Sitting {
  /** Whose it is; see `Store.owner`. */
  turn?: string;
  /** Places in `skills`, and the fingerprints of the variants that have been shown. */
  set: number[];
  shown: string[];
}

start<Course>((course, root) => {
  const store = new Store(course.book, "");
  showMenu(store);

  const questions = course.chapters.flatMap((chapter) =>
    chapter.questions.map((question) => ({ question, chapter, keeper: store.of(chapter.name) })),
  );
  const skills = questions.filter(({ question }) => question.variants);
  const chapters = course.chapters.filter((chapter) => skills.some((skill) => skill.chapter === chapter));
  const loaded = new Map<Question, Variant[]>();

  const picker = chooser("Chapters", skills);
  const tier = choices("Level", "checkbox", ["Include Higher questions"], []);
  const note = make("p", { role: "status" });
  const stage = div("db-stage");
  const table = make("div");
  const begin = button("Start a set of five", () => newSet(), "db-run");
  const next = button("", () => advance(), "db-run");
  const setUp = make("div", {}, picker.element, tier.element, begin);
  let sitting: Sitting | undefined;
  let form: ExerciseForm | undefined;
  let variant: Variant | undefined;
  let isBusy = false;
  /** Whether the pupil has changed the ticks. Until then they follow the pupil's work. */
  let isChosen = false;
  /** Whether the page has moved on since the pointer was first pressed. */
  let hasMoved = false;

  const suits = ({ higher }: { higher?: boolean }) => !higher || tier.picked().length > 0;
  const picked = () =>
    chapters
      .map((each) => picker.picked().filter(({ chapter }) => chapter === each))
      .filter(({ length }) => length);
  const inHand = () => skills[sitting?.set[sitting.shown.length - 1] ?? -1];

  function allAttempts(): Attempt[] {
    const all = questions.flatMap(({ question, keeper }) =>
      attempts(question, loaded.get(question) ?? [], keeper),
    );
    return all.sort((one, other) => one.at - other.at);
  }

  /** Tick whatever has been practised or missed; or else the chapters that are begun; or else the first. */
  function suggest(): void {
    if (isChosen) return;
    const due = allAttempts().filter(({ isPractice, isClean }) => isPractice || !isClean);
    const needed = chapters.filter(({ questions }) =>
      due.some(({ question }) => questions.includes(question)),
    );
    const begun = chapters.filter(({ name }) => Object.keys(store.read(name).answers).length > 0);
    const suggested = [needed, begun].find(({ length }) => length) ?? chapters.slice(0, 1);
    picker.pick(({ chapter }) => suggested.includes(chapter));
    tier.pick(due.some(({ isHigher }) => isHigher) ? [0] : []);
  }

  /** A paper's mark scheme links to one skill, as practice.html#bus-ratio. */
  function followLink(): void {
    const tail = `/${location.hash.slice(1)}`;
    const named = skills.find(({ chapter, question }) => `${chapter.name}/${question.id}`.endsWith(tail));
    if (!named) return;
    picker.pick((skill) => skill === named);
    tier.pick(named.question.higher ? [0] : []);
    isChosen = true;
    sitting = undefined;
    newSet();
  }

  /** Fetch the variants of these skills and of all that have been practised. */
  async function fetchVariants(wanted: number[] = []): Promise<boolean> {
    const needed = skills.filter(
      ({ question, keeper }, place) =>
        !loaded.has(question) &&
        (wanted.includes(place) ||
          Object.keys(keeper.read().practice).some((key) => key.startsWith(`${question.id} `))),
    );
    const arrivals = needed.map(async (skill) => loaded.set(skill.question, await loadVariants(skill)));
    const arrived = (await Promise.allSettled(arrivals)).every(({ status }) => status === "fulfilled");
    if (!arrived) note.textContent = NOT_ARRIVED;
    return arrived;
  }

  async function newSet(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    const { turn } = store.owner;
    const isReady = await fetchVariants();
    suggest();
    const pool = picked().map((group) => group.map(({ question }) => question).filter(suits));
    const set = chooseSet(pool, allAttempts()).map((each) =>
      skills.findIndex(({ question }) => question === each),
    );
    if (!set.length)
      note.textContent = pool.length ? "Those skills have only Higher questions." : "Tick a chapter first.";
    else if (isReady && (await fetchVariants(set)) && turn === store.owner.turn) {
      sitting = { turn, set, shown: [] };
      advance();
    }
    isBusy = false;
  }

  function advance(): void {
    if (!sitting) return;
    hasMoved = true;
    const skill = skills[sitting.set[sitting.shown.length] ?? -1];
    if (skill) {
      const variants = loaded.get(skill.question) ?? [];
      const chosen = nextVariant(variants.some(suits) ? variants.filter(suits) : variants, skill.keeper);
      sitting.shown.push(chosen?.fingerprint ?? "");
      show();
      stage.querySelector<HTMLElement>("input, button")?.focus();
    } else {
      const results = sitting.set.map((place, turn) => {
        const { question, keeper } = skills[place] as (typeof skills)[number];
        const shown =
          loaded.get(question)?.filter(({ fingerprint }) => fingerprint === sitting?.shown[turn]) ?? [];
        return attempts(question, shown, keeper).some((each) => each.isPractice && each.isClean);
      });
      sitting = undefined;
      show(`You got ${results.filter(Boolean).length} of ${results.length} right first time.`);
      begin.focus();
    }
  }

  function show(news = ""): void {
    const ticked = picker.picked().map(({ question }) => question.variants);
    history.replaceState({ sitting, isChosen, ticked, tier: tier.picked() }, "");
    note.textContent = news;
    form?.remove();
    const skill = inHand();
    variant =
      skill && loaded.get(skill.question)?.find(({ fingerprint }) => fingerprint === sitting?.shown.at(-1));
    setUp.hidden = Boolean(variant);
    stage.replaceChildren();
    if (sitting && skill && variant) {
      const [number, all] = [sitting.shown.length, sitting.set.length];
      const source = make("a", { href: `${siteBase}${skill.chapter.name}.html` }, skill.chapter.title);
      stage.append(line(make("b", {}, `Question ${number} of ${all}`), " · from ", source));
      form = showVariant(variant, stage, skill.keeper);
      next.textContent = number < all ? "Next question" : "Finish";
      const leave = () => {
        hasMoved = true;
        sitting = undefined;
        show();
      };
      stage.append(make("p", { className: "db-onward" }, next, button("Leave this set", leave)));
    }
    update();
  }

  function update(): void {
    if (!sitting) suggest();
    const skill = inHand();
    next.hidden = !(skill && variant && isTried(savedAnswer(skill.keeper, variant)));
    const all = allAttempts();
    const groups = picked().map((group) => {
      const items = group
        .filter(({ question }) => suits(question))
        .map(({ question }) => {
          const { streak, isMissed } = standing(question, all);
          const dots = make("span", { ariaHidden: "true" }, "●".repeat(streak).padEnd(SECURE, "○"));
          const state = streak === SECURE ? "Secure" : isMissed ? "Try again" : `${streak} of ${SECURE}`;
          const className = streak === SECURE ? "db-secure" : "";
          const name = make("span", {}, question.skill ?? "");
          return make("li", { className }, dots, name, make("b", {}, state));
        });
      const title = make("h3", {}, group[0]?.chapter.title ?? "");
      return items.length ? [title, make("ul", { className: "db-skills list-unstyled" }, ...items)] : [];
    });
    table.replaceChildren(make("h2", {}, "Your skills"), ...groups.flat());
  }

  root.append(note, setUp, stage, table);
  setUp.addEventListener("change", () => {
    isChosen = true;
    show();
  });
  // The second half of a double click would land on whatever has taken the button's place. Unlike
  // `ignoreSecondClicks`, this also keeps it from ticking an option, opening a fold or taking the focus.
  const dropSecondClick = (event: MouseEvent) => {
    if (event.detail < 2) hasMoved = false;
    if (!hasMoved) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["mousedown", "click"] as const) addEventListener(type, dropSecondClick, true);
  store.addEventListener("change", () => fetchVariants().then(update));
  store.addEventListener("replace", () => {
    sitting = undefined;
    isChosen = false;
    show();
  });
  const before = history.state;
  if (before?.ticked) {
    picker.pick(({ question }) => before.ticked.includes(question.variants));
    tier.pick(before.tier);
    isChosen = before.isChosen;
    if (before.sitting?.turn === store.owner.turn) sitting = before.sitting;
  }
  if (!before) followLink();
  addEventListener("hashchange", () => followLink());
  if (!sitting) suggest();
  fetchVariants(sitting?.set).then((arrived) => show(arrived ? "" : NOT_ARRIVED));
});

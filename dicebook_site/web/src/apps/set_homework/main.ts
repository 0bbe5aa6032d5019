// The page on which a teacher sets a homework. Its address holds the homework, so a reload or a bookmark keeps it.

import { type Course, type Skill, skillsOf } from "../../course";
import { itemOf, skillFor } from "../../homework/items";
import {
  type FromBook,
  type Homework,
  isFromBook,
  type Linked,
  LONGEST_TITLE,
  MOST_QUESTIONS,
  type Own,
  readCode,
  writeCode,
} from "../../homework/link";
import { Memory } from "../../homework/memory";
import type { Player } from "../../homework/scorm/package";
import { type Item, showNumbered } from "../../homework/sheet";
import { siteBase } from "../../page/data";
import { button, div, ignoreSecondClicks, line, make } from "../../page/dom";
import { NOT_ARRIVED } from "../../page/load";
import { chooser } from "../chooser";
import { problemBox } from "../controls";
import { start } from "../start";
import { OwnForm } from "./own-form";
import { sharing } from "./sharing";
import "./set-homework.css";

type Question = FromBook | Own;
const FOR_PRACTICE = 5;
const TOO_MANY = `A homework holds up to ${MOST_QUESTIONS} questions. Remove some first.`;

const fromBook = ({ chapter, question }: Skill): FromBook => [
  chapter.name,
  question.id,
  question.edition ?? "",
];
const today = () => new Date().toLocaleDateString("sv"); // which writes 2027-01-31

/** For "Set practice on this": questions that can show a mistake, from a chapter or the nearest before it. */
function practiceOn(query: URLSearchParams, course: Course): Skill[] {
  const all = skillsOf(course).filter(({ question }) =>
    question.mistakes.includes(query.get("mistake") ?? ""),
  );
  const reached = course.chapters.findIndex(({ name }) => name === query.get("chapter"));
  const nearest = all.findLast(({ chapter }) => course.chapters.indexOf(chapter) <= reached) ?? all[0];
  const near = all.filter(({ chapter }) => chapter === nearest?.chapter);
  const easier = near.filter(({ question }) => !question.higher);
  const pool = easier.length ? easier : near;
  return Array.from({ length: FOR_PRACTICE }, (_, place) => pool[place % pool.length] ?? []).flat();
}

start<{ course: Course; page: string | null; player: Player }>(async ({ course, page, player }, root) => {
  if (!page) return root.append(line("This copy of the book has no page for pupils to do a homework on."));
  let questions: Question[] = [];
  /** The question that the form is open on. */
  let editing: Own | undefined;
  let turn = 0;
  let code = "";
  const skills = chooser("1. Tick the skills", skillsOf(course), true);
  const problem = problemBox();
  const list = make("ol", { className: "db-sheet list-unstyled" });
  const addOwn = button("Add a question of your own", () => openForm());
  const form = new OwnForm((own) => {
    if (
      own &&
      !change(questions.includes(editing as Own) ? replaced(editing as Own, own) : [...questions, own])
    )
      return;
    form.element.hidden = true;
    editing = undefined;
    addOwn.hidden = false;
    addOwn.focus();
    keepForm();
  });
  const title = make("input", { type: "text", className: "db-field", maxLength: LONGEST_TITLE });
  const shared = div("db-sharing");
  const skillOf = (question: Question) => (isFromBook(question) ? skillFor(question, course) : undefined);
  const isSkill = (question: Question, skill: Skill) => skillOf(question)?.question === skill.question;
  const replaced = (old: Question, ...now: Question[]) =>
    questions.flatMap((each) => (each === old ? now : [each]));

  function openForm(own?: Own): void {
    const isBusy = !form.element.hidden && form.typed.ask;
    problem.textContent = isBusy ? "Keep or cancel the question that you are typing first." : "";
    if (isBusy) return;
    editing = own;
    addOwn.hidden = true;
    form.open(own);
  }

  /** What is half typed stays with this page's place in the history. */
  function keepForm(): void {
    const draft = form.element.hidden ? undefined : form.typed;
    history.replaceState({ draft, place: questions.indexOf(editing as Own) }, "");
  }

  /** Returns whether the change was allowed. */
  function change(wanted: Question[]): boolean {
    const isAllowed = wanted.length <= MOST_QUESTIONS;
    problem.textContent = isAllowed ? "" : TOO_MANY;
    const typed = questions.find((each) => !isFromBook(each) && each !== editing && !wanted.includes(each));
    if (typed)
      problem.append(
        "Your question is removed. ",
        button("Put it back", () => change([...questions, typed])),
      );
    if (isAllowed) questions = wanted;
    showQuestions();
    if (isAllowed) share();
    return isAllowed;
  }

  function card(question: Question, place: number, item: Promise<Item>): HTMLElement {
    const act = (label: string, wanted: () => Question[], to = place) => {
      const made = button(label, () => {
        change(wanted());
        const buttons = [...(list.children[to]?.querySelectorAll<HTMLElement>(".db-quiet") ?? [])];
        (buttons.find(({ textContent }) => textContent === label) ?? buttons[0] ?? addOwn).focus();
      });
      return Object.assign(made, { className: "db-action db-quiet", ariaLabel: `${label}: Q${place + 1}` });
    };
    const swapped = () => questions.toSpliced(place - 1, 2, question, questions[place - 1] as Question);
    const tools = [
      isFromBook(question)
        ? act("Ask twice", () => replaced(question, question, [...question]))
        : button("Edit", () => openForm(question), "db-quiet"),
      ...(place ? [act("Move up", swapped, place - 1)] : []),
      act("Remove", () => replaced(question)),
    ];
    const name = isFromBook(question) ? skillOf(question)?.question.skill : "Your own question";
    const element = make("li", {}, div("db-buttons", make("b", {}, name ?? ""), ...tools));
    const repeats = questions
      .slice(0, place)
      .filter((each) => skillOf(each)?.question === skillOf(question)?.question);
    item.then(
      ({ variants, notice }) => {
        const example = variants[repeats.length % variants.length];
        if (notice) element.append(div("db-notice", notice));
        if (example) showNumbered(example, element, new Memory());
      },
      () => element.append(div("db-notice", NOT_ARRIVED)),
    );
    return element;
  }

  function showQuestions(): void {
    skills.pick((skill) => questions.some((each) => isSkill(each, skill)));
    list.style.minHeight = `${list.offsetHeight}px`; // so that the page stays still while the panels arrive
    const arriving = items();
    list.replaceChildren(...arriving.map((item, place) => card(questions[place] as Question, place, item)));
    Promise.allSettled(arriving).then(() => list.style.removeProperty("min-height"));
  }

  const items = () => questions.map((each, place) => itemOf(each, place, course));

  /** `given` is a link that has not been changed here, and so is still the same homework. */
  async function share(given?: Linked): Promise<void> {
    const mine = ++turn;
    const current = questions.map((each) => {
      const skill = skillOf(each);
      return skill ? fromBook(skill) : each;
    });
    const homework: Homework = { title: title.value.trim(), set: today(), questions: current };
    const linked = given ?? (await writeCode(homework));
    if (mine !== turn) return;
    code = linked.code;
    history.replaceState(history.state, "", `${location.pathname}#${code}`);
    const missing = questions.length ? "Name it, and its link appears here." : "Its link will appear here.";
    const parts = () => sharing(linked, `${siteBase}${page}.html`, () => Promise.all(items()), player);
    shared.replaceChildren(...(homework.title && questions.length ? parts() : [line(missing)]));
  }

  skills.element.addEventListener("change", () => {
    const ticked = skills.picked();
    const kept = questions.filter((each) => !skillOf(each) || ticked.some((skill) => isSkill(each, skill)));
    const added = ticked.filter((skill) => !questions.some((each) => isSkill(each, skill)));
    change([...kept, ...added.map(fromBook)]);
  });
  title.oninput = () => share();
  form.element.addEventListener("input", keepForm);
  ignoreSecondClicks(list);
  addEventListener("hashchange", () => {
    const isPlace = document.getElementById(location.hash.slice(1));
    isPlace ? history.replaceState(history.state, "", `#${code}`) : location.reload();
  });
  root.append(
    skills.element,
    make("h2", {}, "2. Check the questions"),
    line("Each pupil gets numbers of their own in the book’s questions. These are examples."),
    list,
    form.element,
    addOwn,
    make("h2", {}, "3. Name it, and send the link"),
    make("label", { className: "db-title-field" }, "Name of the homework", title),
    shared,
    problem,
  );

  const given = await readCode(location.hash).catch(({ message }) => void problem.append(message));
  const practice = practiceOn(new URLSearchParams(location.search), course);
  const named = practice[0] ? `Practice: ${practice[0].question.skill}`.slice(0, LONGEST_TITLE) : "";
  title.value = given?.homework.title ?? named;
  questions = given?.homework.questions ?? practice.map(fromBook);
  showQuestions();
  if (history.state?.draft) {
    openForm(questions[history.state.place] as Own);
    form.open(history.state.draft);
  }
  if (given || questions.length) await share(given);
  else shared.append(line("Its link will appear here."));
});

// The script on every page. It marks answers and saves work by itself, and brings Python for the rest.
import "./print-light";
import { bookCells } from "./cells/book-cell";
import { wakeOwnWidgets } from "./cells/own-widgets";
import { Runner } from "./cells/runner";
import { offerToSend } from "./cells/send";
import { codeSwitch, shareChoices } from "./cells/switch";
import { type Exercise, elementOf, type PageData, readPage } from "./data";
import { div, drawn, whenWanted } from "./dom";
import { hideChapters } from "./hidden";
import { typeset } from "./load";
import { keepThisPage } from "./offline";
import { offerAnother } from "./panels/another";
import { rewindEarlyEvents } from "./panels/early";
import { Engine } from "./panels/engine";
import { ExerciseForm } from "./panels/exercise";
import { Panel } from "./panels/panel";
import { Presenter } from "./present/presenter";
import { stepsOf } from "./present/steps";
import { noPython } from "./python";
import { findTheWay } from "./search";
import { notify, setState, showStatus } from "./status";
import { setType } from "./type";
import { explainWords } from "./words";
import { watchHelp } from "./work/answers";
import { askToKeep } from "./work/lasting";
import { WorkMenu } from "./work/menu";
import { progressBar, unfoldResults } from "./work/progress";
import { Store } from "./work/store";

/** Settles when all that the page fetches unasked has arrived. */
async function wake(page: PageData): Promise<void> {
  const steps = stepsOf(page);
  const store = new Store(page.book, page.chapter);
  const menu = new WorkMenu(store, page);
  await menu.ready; // so that nothing is shown to, or saved for, the wrong pupil
  const replay = rewindEarlyEvents();
  const engine = new Engine(page.runtime);
  const panels: Panel[] = [];
  for (const cell of page.cells) {
    const element = elementOf(cell);
    const panel = element?.querySelector<HTMLElement>(".db-panel");
    if (!element || !panel) continue;
    if (cell.exercise) {
      if (cell.exercise.form === "function") watchHelp(panel, store, cell.exercise);
      else new ExerciseForm(cell.exercise, panel, store);
      if (cell.exercise.variants) offerAnother(cell.exercise, cell.exercise.variants, panel, store);
      element.dataset.awake = "true";
    } else if (cell.kind === "explorer" && cell.sources) panels.push(new Panel(cell, element, store, engine));
  }
  const exercises = page.cells.flatMap((cell) => cell.exercise ?? []);
  const aboutCode = page.cells.filter((cell) => elementOf(cell)?.matches(".tag_about-code"));
  unfoldResults(page.cells, store);
  const needsCode = (exercise: Exercise) => aboutCode.some((cell) => cell.exercise === exercise);
  const progress = exercises.length ? [progressBar(exercises, needsCode, store)] : [];
  const present = progress.length && steps.length ? [new Presenter(steps, page.title).control] : [];
  const tools = div("db-header", ...progress, ...codeSwitch(), ...present, menu.element);
  document.querySelector(".header-article-items__end")?.prepend(tools);
  askToKeep(store);
  await replay();

  if (noPython) {
    setState(page, "failed");
    const text = `Questions work here. Code, tallies and most simulations do not, because ${noPython}.`;
    notify("python", { text, action: menu.toOwnTab });
    // It would cover an explorer, and one that needs Python says so itself.
    if (!menu.toOwnTab)
      for (const each of document.querySelectorAll(".db-cell-explorer"))
        each.addEventListener("click", () => notify("python"));
    return;
  }
  const runner = new Runner(page, store);
  runner.arrange(bookCells(page, store, runner));
  offerToSend(page, store);
  wakeOwnWidgets(page, store);
  await drawn; // unless a panel needs Python sooner
  if (!panels.length) return;
  await engine.want();
  await new Promise((done) => setTimeout(done, 500)); // so that Python's first drawing has the processor
}

showStatus();
shareChoices();
const page = hideChapters() ? null : readPage();
const fetched = page ? wake(page) : drawn;
fetched.then(() => keepThisPage(page?.runtime));
findTheWay();
if ("badHide" in document.documentElement.dataset)
  notify("hide", {
    text: "This link cannot hide that. Give chapter numbers, as in ?hide=5,6, or ?hide=none.",
  });
for (const formula of document.querySelectorAll<HTMLElement>(".math"))
  whenWanted(formula, () => typeset(document.body));
drawn.then(async () => {
  // A reader who is already waiting for Python needs the line and the processor for that.
  if (document.documentElement.dataset.python === "loading") await fetched;
  setType();
  typeset(document.body);
  explainWords(Boolean(page));
});

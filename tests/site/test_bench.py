"""The workbench as it is saved: what Undo, a merge and the class page make of it."""

from random import Random

from dicebook_site.marks.workbench import cells_in
from tests import node

DRIVER = """
Object.assign(globalThis, { window: {}, addEventListener() {} });
const { Bench } = require("./src/page/work/bench");
const { merge } = require("./src/page/work/merge");
let clock = 1e12;
Date.now = () => (clock += 1000);
const copy = (value) => JSON.parse(JSON.stringify(value));
const answer = (stories) => stories.map((story) => {
  let work = { cells: {}, aside: {} }, file = work;
  const update = ({ cells, aside }) => {
    work = copy({ cells: { ...work.cells, ...cells }, aside: { ...work.aside, ...aside } });
  };
  const bench = new Bench({ read: () => work, update });
  const id = (place) => bench.cells[place % bench.cells.length]?.id;
  const folder = (each) => ({ name: "", chapters: { workbench: each } });
  const code = (place) => bench.cells.slice(0, place % bench.cells.length + 1).map((c) => c.source).join(";");
  const acts = {
    add: (source, place) => bench.add([{ kind: "code", source }], place),
    type: (source, place) => bench.write(id(place), source),
    run: (_, place) => bench.keepOutput(id(place), code(place)),
    remove: (_, place) => bench.remove(id(place)),
    up: (_, place) => bench.move(id(place), -1),
    undo: () => bench.travel("undo"),
    redo: () => bench.travel("redo"),
    download: () => (file = { ...work, aside: {} }),
    swap: () => ([work, file] = [file, { ...work, aside: {} }]),
    load: () => (work = copy(merge(folder(work), folder(file)).merged.chapters.workbench)),
  };
  for (const [act, ...given] of story) acts[act](...given);
  return [bench.cells.map(({ kind, source, output = "" }) => ({ kind, source, output })), work.cells];
});
"""
ABC = [["add", letter] for letter in "abc"]
STORIES = [
    ([*ABC, ["up", "", 2], ["remove", "", 0], ["type", "B", 1], ["undo"], ["undo"]], "aBc"),
    ([["add", ""], ["type", "a", 0], ["undo"], ["add", "b"], ["undo"], ["undo"]], "a"),
    ([*ABC, ["download"], ["add", "x", 0], ["add", "y", 0], ["remove", "", 3], ["load"]], "yxac"),
    ([*ABC, ["swap"], ["add", "x"], ["add", "y"], ["load"]], "abcxy"),
    ([*ABC, ["swap"], ["add", "x"], ["load"], ["undo"]], "abc"),
]


def test_no_cell_is_lost_or_put_out_of_order(tmp_path):
    ends = node.run(DRIVER, [story for story, _ in STORIES], tmp_path)
    assert ["".join(cell["source"] for cell in cells) for cells, _ in ends] == [end for _, end in STORIES]


def test_an_output_is_shown_only_under_the_code_that_gave_it_to_pupil_and_teacher_alike(tmp_path):
    random = Random(22)
    acts = [
        "add",
        "add",
        "type",
        "run",
        "run",
        "run",
        "remove",
        "up",
        "undo",
        "redo",
        "download",
        "swap",
        "load",
    ]
    stories = [
        [[random.choice(acts), random.choice("ab🎲"), random.randrange(3)] for _ in range(20)]
        for _ in range(500)
    ]
    shown = 0
    for cells, shelf in node.run(DRIVER, stories, tmp_path):
        assert [*cells_in(shelf)] == cells
        for place, cell in enumerate(cells, 1):
            assert cell["output"] in ("", ";".join(each["source"] for each in cells[:place]))
            shown += bool(cell["output"])
    assert shown > 100
